package sheet

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/refusal"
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
	// table is the key of its headings.
	table string

	// The rest is set by dateEntries. A monthly entry has no day.
	monthly bool
	date    calendar.Date
	instant time.Time
}

// table is a header with the rows below it.
type table struct {
	header row
	// under is a second header row, with In and Out under each date or player.
	under row
	// bare is set when there is no header, and header is the first row of results.
	bare bool
	body []row

	// The rest is set by reader.settle.
	reading
	// labels name the columns, each differently, and key stands for them all.
	labels []string
	key    string
	// chosen has the roles that the host gave, now or for an earlier file.
	chosen []Role
	shapes []shape
}

// tableAt returns the table whose header starts at a row, going by its words, and how many rows the header takes.
// Only a file's first table may do without one.
func tableAt(rows []row, i int, first bool) (*table, int) {
	t := &table{header: rows[i], body: rows[i+1:]}
	switch {
	case len(t.header.cells) < 2:
		return nil, 0
	case slices.ContainsFunc(t.header.cells, func(text string) bool { return isAmount(text) && !isYearOrDate(text, first) }):
		if t.bare = first && isBareResult(t.header); t.bare {
			return t, 0
		}
		return nil, 0
	case len(t.body) > 0 && lanedGrid(t.header, t.body[0], t.body[1:]).layout != "":
		t.under = t.body[0]
		return t, 2
	case byWords(t.header, headerOf(t.header), t.body).layout != "",
		first && len(t.body) > 0 && isBareResult(t.body[0]) && len(t.header.cells) == 3 && headsResults(t.header, t.body):
		return t, 1
	}
	return nil, 0
}

// isBareResult reports whether a row is a date, a name and an amount, in any order.
func isBareResult(r row) bool {
	who := slices.IndexFunc(r.cells, isWords)
	return len(r.cells) == 3 && who >= 0 && slices.ContainsFunc(r.cells, isFullDate) && slices.ContainsFunc(r.cells, isAmount) &&
		!aboutTheFile.MatchString(r.cells[who])
}

// headsResults reports whether a row of words, in any language, stands right above a name and an amount.
func headsResults(top row, below []row) bool {
	i := slices.IndexFunc(below[:min(len(below), 2)], func(r row) bool { return len(r.filled()) > 1 })
	headed := func(is func(string) bool) bool {
		column := slices.IndexFunc(below[i].cells, is)
		return !top.at(column).blank() && len(top.filled()) >= len(below[i].filled())
	}
	return i >= 0 && !slices.ContainsFunc(top.filled(), func(text string) bool { return isAmount(text) || isFullDate(text) }) &&
		headed(isWords) && headed(isAmount)
}

// firstHeader finds the first header by its words, which is sure, or else by its shape. It gives -1 if there is none.
func firstHeader(rows []row) (index int, sure bool) {
	index = -1
	for i := range min(len(rows), headerWithin) {
		if t, _ := tableAt(rows, i, true); t != nil {
			return i, true
		}
		if headsResults(rows[i], rows[i+1:]) && (index < 0 || len(rows[i].cells) > len(rows[index].cells)) {
			index = i
		}
	}
	return index, false
}

var yearInTitle = regexp.MustCompile(`\b(19[5-9]|20[0-9])[0-9]\b`)

// isYearOrDate reports whether a number can stand in a header. Further down a file it is likelier an amount.
func isYearOrDate(text string, first bool) bool {
	return first && (len(text) == 4 && yearInTitle.MatchString(text) || isDate(text))
}

// findTables finds each table in the rows, as some hosts start one for every night or year, and gives each its reading.
func (r *reader) findTables() {
	first, _ := firstHeader(r.rows)
	start := 0
	for i := first; first >= 0 && i < len(r.rows); i++ {
		next, height := tableAt(r.rows, i, i == first)
		if next == nil && slices.Equal(r.rows[i].cells, r.rows[first].cells) && (i == first || !r.tables[0].bare) {
			next, height = &table{header: r.rows[i]}, 1
		}
		if next == nil {
			continue
		}
		if i > first {
			r.tables[len(r.tables)-1].body = r.rows[start:i]
		}
		start = i + height
		next.body, r.tables = r.rows[start:], append(r.tables, next)
		i += max(height-1, 0)
	}
	for _, t := range r.tables {
		r.settle(t)
	}
}

// readTables turns the tables' rows into entries.
func (r *reader) readTables() error {
	if r.title != "" {
		r.takeTitle(row{cells: []string{r.title}})
	}
	above := slices.IndexFunc(r.rows, func(row row) bool { return row.line == r.tables[0].header.line })
	if err := r.asides(r.rows[:above]); err != nil {
		return err
	}
	for _, t := range r.tables {
		if err := t.checkReading(); err != nil {
			return err
		}
		read := r.readGrid
		switch t.layout {
		case listLayout:
			read = r.readList
		case pokerNowLayout:
			read = r.readPokerNow
		}
		first := len(r.entries)
		if err := read(t); err != nil {
			return err
		}
		for i := range r.entries[first:] {
			r.entries[first+i].table = t.key
		}
	}
	if len(r.entries) == 0 {
		return errNoResults
	}
	return nil
}

// asides takes the rows above the first header.
func (r *reader) asides(rows []row) error {
	for _, row := range rows {
		if isBareResult(row) {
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
	r.takeTitle(row)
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

func (r *reader) takeTitle(row row) {
	text := row.whole().text
	if year := yearInTitle.FindAllString(text, 2); len(year) == 1 && !aboutTheFile.MatchString(text) {
		r.titleYear = number(year[0])
	}
	r.heading = dateInTitle(row)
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

var errTooManyResults = refusal.New(refusal.TooLarge, "There are more than %d results. Import them in parts.", maxResults)

// add takes the entries of a row, unless the host has left out their players, or rows with another of its words.
func (r *reader) add(from row, entries ...entry) error {
	if len(r.included) > 0 && slices.ContainsFunc(from.filled(), func(text string) bool { return r.leftOut(text) && !r.names[writtenKey(text)] }) {
		return nil
	}
	for _, e := range entries {
		if len(r.included) > 0 && r.included[writtenKey(e.who.text)] == "no" {
			continue
		}
		e.titleYear = r.titleYear
		r.entries = append(r.entries, e)
	}
	if r.results+len(r.entries) > maxResults {
		return errTooManyResults
	}
	return nil
}

// fits refuses a row with figures beyond its header, as an unquoted "11,50" among commas leaves.
func fits(body row, width int) error {
	for column := width; column < len(body.cells); column++ {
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

// noteLeftOut notes the headed columns that are not read.
func (r *reader) noteLeftOut(t *table) {
	for column, text := range t.header.cells {
		if text != "" && t.roles[column] == ignoreRole && t.chosen[column] == unknown && !isTotal(text) {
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
