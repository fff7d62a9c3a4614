package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"houserules/domain/calendar"
)

// entry is one player's figures for one night, still as they were written.
type entry struct {
	who, when cell
	// night tells two nights of one date apart.
	night   string
	figures figures
	inCents bool
	// currency is blank unless a column gives it.
	currency cell
	// sitting is set for a row of a Poker Now ledger.
	sitting *sitting
	// apart is set where blank lines stand between the entry and the date that it inherits.
	apart     bool
	titleYear int

	// date and instant are set by dateEntries.
	date    calendar.Date
	instant time.Time
}

// table is a header, which knows how to read the rows below it.
type table interface {
	layout() string
	read(r *reader, body []row) error
}

// tableAt returns the table whose header starts at a row, and how many rows the header takes.
// Only a file's first table may do without one.
func tableAt(rows []row, i int, first bool) (table, int) {
	top, below := rows[i], rows[i+1:]
	if len(top.cells) < 2 {
		return nil, 0
	}
	if slices.ContainsFunc(top.cells, func(text string) bool { return isAmount(text) && !isYearOrDate(text, first) }) {
		if t, ok := bareList(top); ok && first {
			return t, 0
		}
		return nil, 0
	}
	if t, ok := lanedGrid(top, below); ok {
		return t, 2
	}
	for _, headed := range []func(row, []row) (table, bool){datesAcross, listUnder, playersAcross} {
		if t, ok := headed(top, below); ok {
			return t, 1
		}
	}
	return nil, 0
}

var yearInTitle = regexp.MustCompile(`\b(19[5-9]|20[0-9])[0-9]\b`)

// isYearOrDate reports whether a number can stand in a header. Further down a file it is likelier an amount.
func isYearOrDate(text string, first bool) bool {
	return first && (len(text) == 4 && yearInTitle.MatchString(text) || isDate(text))
}

// readTables reads each table in the file: some hosts start one for every night or year.
func (r *reader) readTables(rows []row) error {
	r.entries = make([]entry, 0, len(rows))
	var current table
	start := 0
	finish := func(end int) error {
		if current == nil {
			return r.asides(rows[:end])
		}
		r.layout = cmp.Or(r.layout, current.layout())
		return current.read(r, rows[start:end])
	}
	for i := 0; i < len(rows); i++ {
		next, height := tableAt(rows, i, current == nil)
		if next == nil {
			continue
		}
		if err := finish(i); err != nil {
			return err
		}
		current, start = next, i+height
		i += max(height-1, 0)
	}
	if err := finish(len(rows)); err != nil {
		return err
	}
	if len(r.entries) == 0 {
		return errNoResults
	}
	return nil
}

// asides takes the rows above the first header.
func (r *reader) asides(rows []row) error {
	for _, row := range rows {
		if _, isResult := bareList(row); isResult {
			return row.whole().refuse("looks like a result, but stands above the header.")
		}
		if err := r.aside(row); err != nil {
			return err
		}
	}
	return nil
}

var aboutTheFile = regexp.MustCompile(`(?i)export|print|generat|updat|saved|creat|since|as of`)

// aside takes a row that holds no result: a title, a remark, or the date of the rows below it.
func (r *reader) aside(row row) error {
	text := row.whole()
	if year := yearInTitle.FindAllString(text.text, 2); len(year) == 1 && !aboutTheFile.MatchString(text.text) {
		r.titleYear = number(year[0])
	}
	r.heading = dateInTitle(row)
	if !r.heading.blank() {
		return nil
	}
	parts := strings.FieldsFunc(text.text, func(c rune) bool { return slices.Contains(separators, c) })
	if len(row.filled()) == 1 && len(parts) > 2 && isAmount(strings.TrimSpace(parts[len(parts)-1])) {
		return text.refuse("is not separated as the header is.")
	}
	if len(r.entries) > 0 && !isSummary(text.text) {
		r.notes.add("%s", text.says("holds no result and is left out."))
	}
	return nil
}

var titleBreak = regexp.MustCompile(` [-–—] |: | on `)

// dateInTitle finds the one date that a row is, or that is set off within it: "At Bob's - 9 Jan 2026".
func dateInTitle(row row) (date cell) {
	if whole := row.whole(); isFullDate(whole.text) {
		return whole
	} else if aboutTheFile.MatchString(whole.text) {
		return cell{}
	}
	for _, text := range row.filled() {
		for _, part := range titleBreak.Split(text, -1) {
			if w, _ := scanDate(part); !isFullDate(part) || w.day == 0 {
				continue
			} else if !date.blank() {
				return cell{}
			}
			date = cell{text: part, line: row.line}
		}
	}
	return date
}

func (r *reader) add(e entry) {
	e.titleYear = r.titleYear
	r.entries = append(r.entries, e)
}

// fits refuses a row with figures beyond its header, as an unquoted "11,50" among commas leaves.
func fits(body row, header row) error {
	for column := header.width; column < len(body.cells); column++ {
		if c := body.at(column); isAmount(c.text) {
			return c.refuse("stands beyond the last column. If an amount or a name holds the separator, put it in quotation marks.")
		}
	}
	return nil
}

func mentionsCents(r row, columns []int) bool {
	return slices.ContainsFunc(columns, func(column int) bool {
		text := r.at(column).text
		return !hasDigit(text) && centsInHeading.MatchString(text)
	})
}

// leaveOut notes the headed columns that are not read.
func (r *reader) leaveOut(header row, used []int) {
	for column, text := range header.cells {
		if text != "" && !slices.Contains(used, column) && !isTotal(text) {
			r.notes.add("The column %.40q is left out.", text)
		}
	}
}

// notAPlayer notes a row that was passed over for its label, in case somebody is called Best.
func (r *reader) notAPlayer(label cell) {
	if !label.blank() && !isTotal(label.text) {
		r.notes.add("Rows of %.40q are not taken for a player's, and are left out.", label.text)
	}
}

func isTotal(label string) bool { return isSummary(label) && strings.Contains(plain(label), "total") }
