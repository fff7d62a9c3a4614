package sheet

import (
	"cmp"
	"slices"
	"strings"

	"houserules/domain/calendar"
)

// rowList is a table with a row for each player and night.
type rowList struct {
	header           row
	date, night, who int
	result           resultColumns
	// bare is set when there is no header, and header is the first row of results.
	bare bool
}

func listUnder(top row, _ []row) (table, bool) {
	h := headerOf(top)
	columns, ok := h.resultColumns()
	t := rowList{header: top, date: h.find(dateRole), night: h.find(nightRole), who: h.find(playerRole), result: columns}
	if !ok || t.who < 0 {
		return nil, false
	}
	if h.find(accountRole) >= 0 && h.find(startRole) >= 0 || squash(top.cells[t.who]) == "playernickname" {
		return pokerNow{rowList: t, account: h.find(accountRole), start: h.find(startRole), end: h.find(endRole)}, true
	}
	return t, true
}

// bareList takes a row of a date, a name and an amount, in any order, for the start of a list with no header.
func bareList(top row) (table, bool) {
	t := rowList{header: top, night: -1, bare: true}
	t.date = slices.IndexFunc(top.cells, isFullDate)
	t.who = slices.IndexFunc(top.cells, func(text string) bool { return !isFullDate(text) && !isAmount(text) && !isAbsence(text) })
	t.result = netColumn(slices.IndexFunc(top.cells, isAmount))
	return t, len(top.cells) == 3 && t.date >= 0 && t.who >= 0 && t.result.net >= 0 && !aboutTheFile.MatchString(top.cells[t.who])
}

func (rowList) layout() string { return "a row per player and night" }

func (t rowList) read(r *reader, body []row) error {
	currency := slices.IndexFunc(t.header.cells, func(text string) bool { return squash(text) == "currency" })
	if t.bare {
		r.notes.add("There is no header, so the amounts are taken for each player's net.")
	} else {
		t.findDates(body)
		r.leaveOut(t.header, append(t.result.all(), t.date, t.night, t.who, currency))
	}
	t.result = t.result.settled(body)
	if t.result.grossOrNet && t.result.net < 0 {
		r.notes.add("The column %.40q is taken for the cash-out, as none of it is below zero.", t.header.cells[t.result.cashOut])
	}
	if given := r.answers[Date]; given != "" && t.date < 0 && len(r.entries) == 0 {
		if _, err := calendar.ParseDate(given); err != nil {
			return r.answers.wrong(Date)
		}
		r.heading = cell{text: given, line: t.header.line}
	}
	inCents, night, apart := mentionsCents(t.header, t.result.all()), "", false
	for _, row := range body {
		if err := fits(row, t.header); err != nil {
			return err
		}
		who, when, figures := row.at(t.who), row.at(t.date), t.result.read(row)
		if isDitto(when.text) {
			when.text = ""
		}
		switch {
		case isSummary(who.text) || isSummary(when.text) || who.blank() && isSummary(row.filled()[0]):
			r.notAPlayer(who)
			// A total ends its night, unless it stands on top with the date.
			r.heading = (cell{})
			if isDate(when.text) {
				r.heading = when
			}
			continue
		case who.blank() && isFullDate(when.text) && figures.absent():
			r.heading, night, apart = when, row.at(t.night).text, false
			continue
		case t.isAside(row, figures):
			inCents = inCents || mentionsCents(row, t.result.all())
			if err := t.aside(r, row); err != nil {
				return err
			}
			apart = false
			continue
		}
		apart = apart || row.afterGap
		if !when.blank() {
			if when.text != r.heading.text {
				night = ""
			}
			r.heading, apart = when, false
		}
		night = cmp.Or(row.at(t.night).text, night)
		r.add(entry{who: who, when: r.heading, night: night, figures: figures, inCents: inCents, apart: apart, currency: row.at(currency)})
	}
	if n := len(r.entries); n > 0 && r.entries[n-1].when == r.heading {
		r.heading = cell{} // a date is not inherited across a header
	}
	return nil
}

// findDates looks for dates under another heading, such as "Night", when none says "Date".
func (t *rowList) findDates(body []row) {
	for _, row := range body[:min(len(body), headerWithin)] {
		if t.date >= 0 && hasDigit(row.at(t.date).text) {
			return
		}
		for column, text := range row.cells {
			if column != t.who && len(row.filled()) > 1 && !slices.Contains(t.result.all(), column) &&
				(isFullDate(text) || column == t.night && isDate(text)) && !isFullDate(row.at(t.date).text) &&
				!aboutTheFile.MatchString(t.header.at(column).text) {
				t.date = column
				return
			}
		}
	}
}

// isAside reports whether a row has neither a player nor money, or is a date on its own.
func (t rowList) isAside(row row, f figures) bool {
	if filled := row.filled(); len(filled) == 1 && (hasDigit(filled[0]) && t.date < 0 || !dateInTitle(row).blank() ||
		strings.HasPrefix(filled[0], "#") || strings.ContainsAny(filled[0], ",;\t|")) {
		return !isAmount(filled[0])
	}
	return row.at(t.who).blank() && !slices.ContainsFunc(f.all(), func(c cell) bool { return hasDigit(c.text) })
}

// aside lets a remark beside the table pass without ending the night.
func (t rowList) aside(r *reader, row row) error {
	before := r.heading
	err := r.aside(row)
	if r.heading.blank() && row.at(t.date).blank() && (t.date >= 0 || !hasDigit(row.whole().text)) {
		r.heading = before
	}
	return err
}

func isDitto(text string) bool {
	return slices.Contains([]string{`"`, `''`, "”", "〃", "ditto", "same", "-"}, strings.ToLower(text))
}
