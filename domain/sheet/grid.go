package sheet

import (
	"slices"
	"strconv"

	"houserules/domain/money"
)

// grid is a table with players along one side and dates along the other.
type grid struct {
	header row
	// side is the column that labels the rows.
	side int
	// datesAcross is set when the header has the dates and the side has the players.
	datesAcross bool
	// under is a second header row, with In and Out under each date or player.
	under    row
	labelled []labelledColumns
}

// labelledColumns is one result's columns under a date or a player.
type labelledColumns struct {
	column int
	result resultColumns
}

// lookAhead is how many rows below a header may pass before the first result.
const lookAhead = 6

func isName(text string) bool {
	return !isAbsence(text) && !isAmount(text) && !isFullDate(text) && !isSummary(text) && meaningOf(text).role == unknown
}

// nameColumn finds where the players are, left of the first date unless a heading says otherwise.
func nameColumn(h header, below []row, before int) int {
	if column := h.find(playerRole); column >= 0 {
		return column
	}
	for _, r := range below[:min(len(below), lookAhead)] {
		if column := slices.IndexFunc(r.cells[:min(before, len(r.cells))], isName); column >= 0 && len(r.filled()) > 1 {
			return column
		}
	}
	return -1
}

// dateColumn finds where the dates are.
func dateColumn(h header, below []row) int {
	for _, r := range below[:min(len(below), lookAhead)] {
		if len(r.filled()) < 2 {
			continue
		}
		if column := slices.IndexFunc(r.cells, isFullDate); column >= 0 {
			return column
		}
		if column := max(h.find(dateRole), 0); isDate(r.at(column).text) {
			return column
		}
	}
	return h.find(dateRole)
}

func datesAcross(top row, below []row) (table, bool) {
	g, h := grid{header: top, datesAcross: true}, headerOf(top)
	for column, text := range top.cells {
		if isDate(text) && h[column].role == unknown {
			g.labelled = append(g.labelled, labelledColumns{column, netColumn(column)})
		}
	}
	// Jan and June may be players: months alone are dates only when no dates stand down the side.
	onlyMonths := !slices.ContainsFunc(g.labelled, func(s labelledColumns) bool { return hasDigit(top.cells[s.column]) })
	if len(g.labelled) == 0 || onlyMonths && dateColumn(h, below) >= 0 {
		return nil, false
	}
	g.side = nameColumn(h, below, g.labelled[0].column)
	return g, g.side >= 0 && g.hasResults(below)
}

func playersAcross(top row, below []row) (table, bool) {
	h := headerOf(top)
	if h.find(buyInRole) >= 0 || h.find(cashOutRole) >= 0 || slices.ContainsFunc(top.cells, isFullDate) {
		return nil, false
	}
	g := grid{header: top, side: dateColumn(h, below)}
	for column, text := range top.cells {
		if column != g.side && isName(text) {
			g.labelled = append(g.labelled, labelledColumns{column, netColumn(column)})
		}
	}
	return g, g.side >= 0 && len(g.labelled) > 1 && g.hasResults(below)
}

// lanedGrid finds a header of two rows: dates or players, each over its own In and Out.
func lanedGrid(top row, below []row) (table, bool) {
	if len(below) == 0 {
		return nil, false
	}
	g, h := grid{header: top, under: below[0]}, headerOf(below[0])
	for column, text := range top.cells {
		end := column + 1
		for end < len(h) && top.at(end).blank() {
			end++
		}
		if !isDate(text) && !isName(text) || column >= len(h) || h[column].role < netRole {
			continue
		}
		if columns, ok := h.only(column, end).resultColumns(); ok {
			g.labelled = append(g.labelled, labelledColumns{column, columns})
		}
	}
	if len(g.labelled) < 2 {
		return nil, false
	}
	g.side = dateColumn(h, below[1:])
	if g.side < 0 || isFullDate(top.cells[g.labelled[0].column]) {
		g.side, g.datesAcross = nameColumn(h, below[1:], g.labelled[0].column), true
	}
	return g, g.side >= 0
}

// hasResults reports whether results follow, and not the real header.
func (g grid) hasResults(below []row) bool {
	for _, r := range below[:min(len(below), lookAhead)] {
		amounts, words := false, false
		for _, s := range g.labelled {
			text := r.at(s.column).text
			amounts = amounts || isAmount(text)
			words = words || !isAmount(text) && !isAbsence(text) && !isCurrency(plain(text))
		}
		h := headerOf(r)
		switch {
		case h.find(playerRole) >= 0 || h.find(dateRole) >= 0:
			return false
		case amounts:
			return g.datesAcross || !r.at(g.side).blank()
		case words && slices.ContainsFunc(r.cells, isFullDate) == g.datesAcross:
			return false
		}
	}
	return false
}

func (g grid) layout() string {
	if g.datesAcross {
		return "a grid with a row per player"
	}
	return "a grid with a row per night"
}

func (g grid) read(r *reader, body []row) error {
	results := slices.DeleteFunc(slices.Clone(body), func(row row) bool { return g.isSummary(row) || g.isAside(row) })
	if !g.datesAcross {
		g.labelled = slices.DeleteFunc(slices.Clone(g.labelled), func(s labelledColumns) bool { return holdsWords(results, s.column) })
	}
	used := []int{g.side}
	for i, s := range g.labelled {
		g.labelled[i].result = s.result.settled(results)
		used = append(append(used, s.column), s.result.all()...)
	}
	if err := g.checkLeftOut(results, used); err != nil {
		return err
	}
	r.leaveOut(g.header, used)
	first := len(r.entries)
	for _, row := range body {
		switch err := fits(row, g.widest()); {
		case err != nil:
			return err
		case g.isSummary(row):
			r.notAPlayer(row.at(g.side))
		case g.isAside(row):
			if row.at(g.side).blank() || len(row.filled()) == 1 && hasDigit(row.whole().text) {
				if err := r.aside(row); err != nil {
					return err
				}
			}
		default:
			g.readRow(r, row)
		}
	}
	r.heading = cell{}
	return g.checkSomebodyLost(r.entries[first:])
}

func (g grid) widest() row { return row{width: max(g.header.width, g.under.width)} }

func (g grid) isSummary(r row) bool {
	label := r.at(g.side).text
	if label == "" {
		label = r.filled()[0]
	}
	return isSummary(label) || meaningOf(label).role != unknown
}

// isAside reports whether a row has no figures: a remark, a row of units, or somebody who never came.
func (g grid) isAside(r row) bool {
	return !slices.ContainsFunc(g.labelled, func(s labelledColumns) bool {
		f := s.result.read(r)
		return !f.absent() && (!r.at(g.side).blank() || slices.ContainsFunc(f.all(), func(c cell) bool { return hasDigit(c.text) }))
	})
}

func (g grid) readRow(r *reader, row row) {
	for _, s := range g.labelled {
		e := entry{who: g.header.at(s.column), when: row.at(g.side), figures: s.result.read(row), night: "line " + strconv.Itoa(row.line)}
		if g.datesAcross {
			e.who, e.when, e.night = e.when, e.who, strconv.Itoa(g.header.line)+" column "+strconv.Itoa(s.column)
		}
		if !e.figures.absent() {
			r.add(e)
		}
	}
}

// holdsWords reports whether a column has text and no amount, as one for the host's name does.
func holdsWords(rows []row, column int) bool {
	words := 0
	for _, r := range rows {
		switch text := r.at(column).text; {
		case isAmount(text) || hasDigit(text) && len(wordsOf(text)) < 3 || len(text) > 1 && text[0] == '#':
			return false
		case !isAbsence(text):
			words++
		}
	}
	return words > 1 || words == 1 && len(rows) == 1
}

// checkLeftOut refuses to drop a column that looks like results under a heading that could not be read.
func (g grid) checkLeftOut(results []row, used []int) error {
	for column := range g.widest().width {
		heading := g.header.at(column)
		if g.under.line != 0 || slices.Contains(used, column) || isSummary(heading.text) || meaningOf(heading.text).role != unknown {
			continue
		}
		var loss cell
		sumsOfRows := true
		for _, r := range results {
			value, err := notation{}.cents(r.at(column))
			if err == nil && value < 0 && loss.blank() {
				loss = r.at(column)
			}
			sumsOfRows = sumsOfRows && value == g.sumOf(r)
		}
		switch {
		case loss.blank() || sumsOfRows:
		case heading.blank():
			return loss.refuse("stands in a column with no heading.")
		case g.datesAcross:
			return heading.refuse("is not a date, but there are results under it. Give it a date, or take the column out.")
		default:
			return heading.refuse("is not a name, but there are results under it.")
		}
	}
	return nil
}

func (g grid) sumOf(r row) (sum money.Cents) {
	for _, s := range g.labelled {
		if value, err := (notation{}).cents(r.at(s.column)); err == nil {
			sum += value
		}
	}
	return sum
}

// checkSomebodyLost refuses a grid of cash-outs, or of anything else that is not nets.
func (g grid) checkSomebodyLost(entries []entry) error {
	var gain cell
	for _, e := range entries {
		a, ok := scanAmount(e.figures.net.text)
		if !ok || a.negative || g.under.line != 0 {
			return nil
		}
		if value, err := (notation{}).cents(e.figures.net); gain.blank() && (err != nil || value != 0) {
			gain = e.figures.net
		}
	}
	if gain.blank() {
		return nil
	}
	return gain.refuse("is read as money won, but nobody in this grid ever loses. A grid must hold each player's net.")
}
