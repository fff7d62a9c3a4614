package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/money"
)

func isName(text string) bool {
	return isWords(text) && !isSummary(text) && meaningOf(text).role == unknown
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

func gridOfDates(top row, h header, below []row) reading {
	rd := newReading(datesAcross, len(h))
	dates := rd.where(func(column int) bool {
		return isDate(top.cells[column]) && meaningOf(top.cells[column]).role == unknown
	})
	// Jan and June may be players: months alone are dates only when no dates stand down the side.
	onlyMonths := !slices.ContainsFunc(dates, func(column int) bool { return hasDigit(top.cells[column]) })
	if len(dates) == 0 || onlyMonths && dateColumn(h, below) >= 0 {
		return reading{}
	}
	return rd.asGrid(nameColumn(h, below, dates[0]), playerRole, dates, below)
}

func gridOfPlayers(top row, h header, below []row) reading {
	if h.has(buyInRole) || h.has(cashOutRole) || slices.ContainsFunc(top.cells, isFullDate) {
		return reading{}
	}
	rd, side := newReading(playersAcross, len(h)), dateColumn(h, below)
	names := rd.where(func(column int) bool { return column != side && isName(top.cells[column]) })
	if len(names) < 2 {
		return reading{}
	}
	rd = rd.asGrid(side, dateRole, names, below)
	for _, column := range names {
		if rd.layout != "" && holdsWords(below, column) {
			rd.set(column, ignoreRole)
		}
	}
	return rd
}

// asGrid gives a grid its roles if results follow the header, and not the real header.
func (rd reading) asGrid(side int, sideRole Role, nets []int, below []row) reading {
	for _, r := range below[:min(len(below), lookAhead)] {
		amounts, words := false, false
		for _, column := range nets {
			text := r.at(column).text
			amounts = amounts || isAmount(text)
			words = words || !isAmount(text) && !isAbsence(text) && !isCurrency(plain(text))
			rd.set(column, netRole)
		}
		switch h := headerOf(r); {
		case side < 0 || !amounts && (h.has(playerRole) || h.has(dateRole)):
			return reading{}
		case amounts && (rd.layout == datesAcross || !r.at(side).blank()):
			rd.set(side, sideRole)
			return rd
		case amounts || words && slices.ContainsFunc(r.cells, isFullDate) == (rd.layout == datesAcross):
			return reading{}
		}
	}
	return reading{}
}

// lanedGrid reads a header of two rows: dates or players, each over its own In and Out.
func lanedGrid(top, under row, below []row) reading {
	h := headerOf(under)
	rd := newReading(playersAcross, len(h))
	var lanes []int
	for column, text := range top.cells {
		if column >= len(h) || !h[column].role.isMoney() || !isDate(text) && !isName(text) {
			continue
		}
		end := laneEnd(top, column, len(h))
		if rd.pickMoney(h, column, end, below) {
			lanes = append(lanes, column)
		} else {
			copy(rd.roles[column:], newReading("", end-column).roles)
		}
	}
	if len(lanes) < 2 {
		return reading{}
	}
	side, role := dateColumn(h, below), dateRole
	if side < 0 || isFullDate(top.cells[lanes[0]]) {
		side, role, rd.layout = nameColumn(h, below, lanes[0]), playerRole, datesAcross
	}
	if side < 0 {
		return reading{}
	}
	rd.set(side, role)
	return rd
}

func laneEnd(top row, column, width int) int {
	end := column + 1
	for end < width && top.at(end).blank() {
		end++
	}
	return end
}

// holdsWords reports whether a column has text and no amount, as one for the host's name does.
func holdsWords(rows []row, column int) bool {
	words := 0
	for _, r := range rows {
		switch text := r.at(column).text; {
		case isAbsence(text) || isSummary(r.filled()[0]):
		case isAmount(text) || hasDigit(text) && len(wordsOf(text)) < 3 || len(text) > 1 && text[0] == '#':
			return false
		default:
			words++
		}
	}
	return words > 1 || words == 1 && len(rows) == 1
}

// lane is the columns of one result, under the date or the player that heads the first of them.
type lane struct {
	head    cell
	columns []int
}

func (t *table) lanes() (lanes []lane) {
	for column := 0; column < len(t.roles); {
		head, end := t.header.at(column), column+1
		if t.under.line != 0 {
			end = laneEnd(t.header, column, len(t.roles))
		}
		if t.layout != datesAcross && !head.blank() { // a second Mike is somebody else
			head.text = strings.TrimSuffix(t.labels[column], " "+t.under.at(column).text)
		}
		if columns := t.moneyColumns(column, end); columns != nil {
			lanes = append(lanes, lane{head, columns})
		}
		column = end
	}
	return lanes
}

// readGrid reads a table with players along one side and dates along the other.
func (r *reader) readGrid(t *table) error {
	side, lanes := t.column(dateRole), t.lanes()
	if t.layout == datesAcross {
		side = t.column(playerRole)
	}
	r.noteLeftOut(t)
	var results []row
	first, currency := len(r.entries), t.column(currencyRole)
	for _, row := range t.body {
		if err := fits(row, max(t.header.width, t.under.width)); err != nil {
			return err
		}
		label := row.at(side)
		if name := cmp.Or(label.text, row.filled()[0]); (isSummary(name) || meaningOf(name).role != unknown) && !r.kept(name) {
			r.notAPlayer(label)
			continue
		}
		closing := t.layout == splitwiseLayout && row.at(splitwiseCost).blank()
		if closing || t.layout == playersAcross && !label.blank() && !hasDigit(label.text) && !isDate(label.text) && t.addsUp(row, results) {
			continue
		}
		var entries []entry
		for _, l := range lanes {
			f := t.figures(row, l.columns)
			if f.absent() {
				continue
			}
			e := entry{who: l.head, when: label, figures: f, night: "line " + strconv.Itoa(row.line), currency: row.at(currency)}
			if t.layout == datesAcross {
				e.who, e.when, e.night = e.when, e.who, strconv.Itoa(t.header.line)+" column "+strconv.Itoa(l.columns[0])
			}
			entries = append(entries, e)
		}
		// A row with no figures is a remark, a row of units, or somebody who never came.
		if !slices.ContainsFunc(entries, func(e entry) bool { return !label.blank() || e.figures.hasDigit() }) {
			if label.blank() || len(row.filled()) == 1 && hasDigit(row.whole().text) {
				if err := r.aside(row); err != nil {
					return err
				}
			}
			continue
		}
		results = append(results, row)
		if err := r.add(row, entries...); err != nil {
			return err
		}
	}
	r.heading = cell{}
	return cmp.Or(r.checkRows(t, side, results), t.checkLeftOut(results), t.checkSomebodyLost(r.entries[first:]))
}

// addsUp reports whether a row has the totals of some others, whatever it is called.
func (t *table) addsUp(total row, rows []row) bool {
	return len(rows) > 0 && !slices.ContainsFunc(t.moneyColumns(0, len(t.roles)), func(column int) bool {
		return valueOf(total.at(column)) != list.Sum(rows, func(r row) money.Cents { return valueOf(r.at(column)) })
	})
}

// checkRows asks about rows of a grid that may not be what they seem.
func (r *reader) checkRows(t *table, side int, results []row) error {
	lines := map[string]int{}
	for _, row := range results {
		label := row.at(side)
		switch key := club.NameKey(label.text); {
		case t.layout == splitwiseLayout:
			if err := r.checkExpense(row); err != nil {
				return err
			}
		case t.layout == datesAcross && key != "" && lines[key] != 0 && r.included[key] == "":
			return label.ask(Include.Of(label.text), "also has line %d. If they are two people, tell them apart in the file; otherwise both rows can be added up.", lines[key])
		default:
			lines[key] = row.line
		}
	}
	return nil
}

// checkLeftOut will not drop a column that looks like results under a heading that could not be read.
func (t *table) checkLeftOut(results []row) error {
	for _, column := range t.columns(ignoreRole) {
		heading := t.header.at(column)
		if t.under.line != 0 || t.chosen[column] != unknown || slices.Contains(t.beside, column) ||
			isSummary(heading.text) || meaningOf(heading.text).role != unknown {
			continue
		}
		loss, nets := slices.IndexFunc(results, func(r row) bool { return valueOf(r.at(column)) < 0 }), t.columns(netRole)
		noSum := func(r row) bool { return valueOf(r.at(column)) != r.balance(nets).surplus }
		switch flag := Column.Of(t.labels[column]); {
		case loss < 0 || !slices.ContainsFunc(results, noSum):
		case heading.blank():
			return results[loss].at(column).ask(flag, "stands in a column with no heading.")
		case t.layout == datesAcross:
			return heading.ask(flag, "is not a date, but there are results under it. Give it a date, or leave the column out.")
		default:
			return heading.ask(flag, "is not a name, but there are results under it.")
		}
	}
	return nil
}

// checkSomebodyLost refuses a grid of cash-outs, or of anything else that is not nets.
func (t *table) checkSomebodyLost(entries []entry) error {
	var gain cell
	for _, e := range entries {
		net := e.figures.first(netRole)
		if t.under.line != 0 || isLoss(net.text) {
			return nil
		}
		if gain.blank() && valueOf(net) != 0 {
			gain = net
		}
	}
	if gain.blank() {
		return nil
	}
	return gain.refuse("is read as money won, but nobody in this grid ever loses. A grid must hold each player's net.")
}
