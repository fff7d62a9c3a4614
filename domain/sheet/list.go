package sheet

import (
	"cmp"
	"slices"
	"strings"

	"houserules/domain/calendar"
)

// readList reads a table with a row for each player and night.
func (r *reader) readList(t *table) error {
	r.noteLeftOut(t)
	if t.remark != "" {
		r.notes.add("%s", t.remark)
	}
	date, names, money := t.column(dateRole), t.columns(playerRole), t.moneyColumns(0, len(t.roles))
	if date < 0 && len(r.entries) == 0 {
		if err := r.takeGivenDate(t); err != nil {
			return err
		}
	}
	inCents, night, apart := mentionsCents(t.header, money), "", false
	for _, row := range t.body {
		if err := fits(row, t.header.width); err != nil {
			return err
		}
		who, when, label, figures := row.joined(names), row.at(date), row.joined(t.columns(nightRole)).text, t.figures(row, money)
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
			r.heading, night, apart = when, label, false
			continue
		case isAsideInList(row, who, figures, date):
			inCents = inCents || mentionsCents(row, money)
			if err := r.asideInList(row, date); err != nil {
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
		night = cmp.Or(label, night)
		e := entry{who: who, when: r.heading, night: night, figures: figures, inCents: inCents, apart: apart, currency: row.at(t.column(currencyRole))}
		if err := r.add(row, e); err != nil {
			return err
		}
	}
	if n := len(r.entries); n > 0 && r.entries[n-1].when == r.heading {
		r.heading = cell{} // a date is not inherited across a header
	}
	return nil
}

// takeGivenDate dates the rows of a table that has no dates by the host's answer, if there is one.
func (r *reader) takeGivenDate(t *table) error {
	given := r.answers[Date]
	if given == "" {
		return nil
	}
	if _, err := calendar.ParseDate(given); err != nil {
		return r.answers.wrong(Date)
	}
	r.heading, r.tookDate = cell{text: given, line: t.header.line}, true
	return nil
}

// isAsideInList reports whether a row has neither a player nor money, or is a date on its own.
func isAsideInList(row row, who cell, f figures, date int) bool {
	if filled := row.filled(); len(filled) == 1 && (hasDigit(filled[0]) && date < 0 || !dateInTitle(row).blank() ||
		strings.HasPrefix(filled[0], "#") || strings.ContainsAny(filled[0], ",;\t|")) {
		return !isAmount(filled[0])
	}
	return who.blank() && !f.hasDigit()
}

// asideInList lets a remark beside the table pass without ending the night.
func (r *reader) asideInList(row row, date int) error {
	before := r.heading
	err := r.aside(row)
	if r.heading.blank() && row.at(date).blank() && (date >= 0 || !hasDigit(row.whole().text)) {
		r.heading = before
	}
	return err
}

func isDitto(text string) bool {
	return slices.Contains([]string{`"`, `''`, "”", "〃", "ditto", "same", "-"}, strings.ToLower(text))
}
