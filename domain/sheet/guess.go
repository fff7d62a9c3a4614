package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"houserules/domain/club"
	"houserules/domain/money"
)

// lookAhead is how many rows below a header may pass before the first result, and sampled how many show a column's shape.
const lookAhead, sampled = 6, 200

// shape counts what the first cells of a column hold.
type shape struct {
	amounts, dates int
	words          []string
	// losses and digits count the amounts that are below zero, and that could be a number of buy-ins.
	losses, digits int
}

func (s shape) empty() bool   { return s.amounts+s.dates+len(s.words) == 0 }
func (s shape) figures() bool { return s.amounts > 0 && s.amounts >= s.dates+len(s.words) }
func (s shape) names() bool   { return len(s.words) > s.amounts+s.dates }
func (s shape) counts() bool  { return s.figures() && s.digits == s.amounts }

func (s shape) distinct() int { return len(slices.Compact(slices.Sorted(slices.Values(s.words)))) }

func (t *table) sample() []row {
	return slices.DeleteFunc(slices.Clone(t.body[:min(len(t.body), sampled)]), func(r row) bool {
		return len(r.filled()) < 2 || isSummary(r.filled()[0])
	})
}

func (t *table) measure() {
	t.shapes = make([]shape, len(t.labels))
	for _, r := range t.sample() {
		for column, text := range r.cells[:min(len(r.cells), len(t.shapes))] {
			s := &t.shapes[column]
			if isAbsence(text) {
				continue
			}
			switch a, ok := scanAmount(text); {
			case ok && a.negative:
				s.amounts, s.losses = s.amounts+1, s.losses+1
			case ok && likelyCount.MatchString(text):
				s.amounts, s.digits = s.amounts+1, s.digits+1
			case ok:
				s.amounts++
			case isFullDate(text):
				s.dates++
			default:
				s.words = append(s.words, text)
			}
		}
	}
}

// guess reads a table by its headings, of which the host's choices are the surest, and failing that by its shape.
func (t *table) guess() {
	t.measure()
	top := t.header
	top.cells = make([]string, len(t.labels))
	if !t.bare {
		copy(top.cells, t.header.cells)
	}
	beside, shapes := t.totalsBeside(), slices.Clone(t.shapes)
	for _, column := range beside {
		top.cells[column], t.shapes[column] = "", shape{}
	}
	h := headerOf(top)
	noMoney := !slices.ContainsFunc(h, func(m meaning) bool { return m.role.isMoney() && m.role != vagueNetRole })
	for column, role := range t.chosen {
		if role == playerRole && noMoney && t.shapes[column].figures() { // in a grid, the heading is the player
			role, t.chosen[column] = netRole, netRole
		}
		switch guessed := h.find(buyInRole); {
		case role == unknown || role == buyInRole && (column == guessed || h[column].role == totalBuyInRole):
		case role == buyInRole && guessed >= 0: // it adds to that one, and does not take its place
			h[column] = meaning{ignoreRole, -1}
		default:
			h[column] = meaning{role, -1}
		}
	}
	if t.under.line != 0 {
		t.reading = lanedGrid(t.header, t.under, t.body)
	} else {
		t.reading = byWords(top, h, t.body)
	}
	switch grid := gridOfPlayers(top, h, t.body); {
	case t.layout == listLayout && t.numbered() && grid.layout != "" && t.rowsBalance(grid): // "Players" is their number
		t.reading = grid
	case t.layout == playersAcross && t.isSplitwise():
		t.layout = splitwiseLayout
		t.set(splitwiseCost, ignoreRole)
	case t.layout == "" || t.layout == playersAcross && t.under.line == 0 && t.runsLikeAList():
		t.reading = t.byShape(h)
	}
	t.roles = append(t.roles, newReading("", len(t.labels)-len(t.roles)).roles...)
	t.beside, t.shapes = beside, shapes
}

func byWords(top row, h header, below []row) reading {
	for _, guess := range []func(row, header, []row) reading{gridOfDates, listUnder, gridOfPlayers} {
		if rd := guess(top, h, below); rd.layout != "" {
			return rd
		}
	}
	return reading{}
}

// pickMoney gives roles to those of some columns that make a result, and reports whether they are enough for one.
func (rd *reading) pickMoney(h header, from, to int, body []row) bool {
	h = slices.Concat(make(header, from), h[from:to])
	bought := h.has(totalBuyInRole) || h.has(buyInRole) || h.has(buyInCountRole)
	if total := h.find(totalBuyInRole); total >= 0 {
		rd.set(total, buyInRole)
	} else {
		rd.set(h.find(buyInRole), buyInRole)
		for column, m := range h {
			if m.role == rebuyRole {
				rd.set(column, rebuyRole)
			}
		}
	}
	rd.set(h.find(cashOutRole), cashOutRole)
	if !h.has(cashOutRole) || h.has(startRole) {
		rd.set(h.find(stackRole), cashOutRole)
	}
	rd.set(h.find(netRole), netRole)
	if h.has(netRole) || bought && (h.has(cashOutRole) || h.has(stackRole)) {
		return true
	}
	net, lost := h.find(wonRole), h.find(lostRole)
	if net < 0 {
		net, lost = h.find(vagueNetRole), -1
	}
	rd.set(net, netRole)
	rd.set(lost, lostRole)
	if net >= 0 && bought && lost < 0 && !slices.ContainsFunc(body, func(r row) bool { return isLoss(r.at(net).text) }) {
		rd.set(net, cashOutRole)
		rd.remark = fmt.Sprintf("Column %d is taken for the cash-out, as none of it is below zero.", net+1)
	}
	return net >= 0
}

func isLoss(text string) bool {
	a, ok := scanAmount(text)
	return ok && a.negative
}

func listUnder(top row, h header, below []row) reading {
	rd, who := newReading(listLayout, len(h)), h.find(playerRole)
	if who < 0 || !rd.pickMoney(h, 0, len(h), below) {
		return reading{}
	}
	rd.set(who, playerRole)
	if h.has(accountRole) && h.has(startRole) || squash(top.cells[who]) == "playernickname" {
		rd.layout = pokerNowLayout
		rd.set(h.find(accountRole), accountRole)
		rd.set(h.find(startRole), dateRole)
		rd.set(h.find(endRole), dateRole)
		return rd
	}
	rd.pickNight(top, h, below)
	return rd
}

// pickNight finds a list's dates, under another heading such as "Night" if none are under "Date".
func (rd reading) pickNight(top row, h header, below []row) {
	date, night := h.find(dateRole), h.find(nightRole)
	rd.set(night, nightRole)
	rd.set(h.find(currencyRole), currencyRole)
	for _, r := range below[:min(len(below), headerWithin)] {
		if hasDigit(r.at(date).text) {
			break
		}
		found := rd.where(func(column int) bool {
			text := r.at(column).text
			return (rd.roles[column] == ignoreRole && isFullDate(text) || column == night && isDate(text)) && h[column].rank >= 0 &&
				len(r.filled()) > 1 && !aboutTheFile.MatchString(top.at(column).text)
		})
		if len(found) > 0 {
			date = found[0]
			break
		}
	}
	rd.set(date, dateRole)
}

// byShape reads a list whose headings do not say enough.
func (t *table) byShape(h header) reading {
	rd := newReading(listLayout, len(h))
	enough := rd.pickMoney(h, 0, len(h), t.body)
	rd.set(h.find(playerRole), playerRole)
	rd.pickNight(t.header, h, t.body)
	free := func(is func(shape) bool) []int {
		return rd.where(func(c int) bool { return rd.roles[c] == ignoreRole && h[c].role == unknown && is(t.shapes[c]) })
	}
	take := func(column int, role Role, sure bool) {
		rd.set(column, role)
		if !sure {
			rd.unsure = append(rd.unsure, column)
		}
	}
	if names := free(shape.names); len(names) > 0 && !h.has(playerRole) {
		variety := func(c int) int { return len(slices.Compact(slices.Clone(t.shapes[c].words))) }
		take(slices.MaxFunc(names, func(a, b int) int { return cmp.Compare(variety(a), variety(b)) }), playerRole, len(names) == 1)
	}
	figures := free(shape.figures)
	signed := slices.IndexFunc(figures, func(c int) bool { return 0 < t.shapes[c].losses && t.shapes[c].losses < t.shapes[c].amounts })
	in, out := rd.column(buyInRole) >= 0 || h.has(buyInCountRole), rd.column(cashOutRole) >= 0
	switch {
	case enough || len(figures) == 0 || h.has(rebuyCountRole) && out:
	case len(figures) == 1 && !in && !out:
		take(figures[0], netRole, len(h) == 3)
		rd.remark = "No heading says what the amounts are, so they are taken for each player's net."
	case signed >= 0:
		take(figures[signed], netRole, false)
	default:
		if !in && t.shapes[figures[0]].counts() {
			take(figures[0], buyInCountRole, false)
		} else if !in {
			take(figures[0], buyInRole, false)
		}
		if !out {
			take(figures[len(figures)-1], cashOutRole, false)
		}
	}
	return rd
}

// runsLikeAList reports whether what looks like a grid of players is a list with unknown headings:
// it has a column of names, and its rows are not nights, since they do not balance and share their dates.
func (t *table) runsLikeAList() bool {
	if !slices.ContainsFunc(t.shapes, shape.names) || len(t.where(func(c int) bool { return t.chosen[c] == netRole })) > 1 {
		return false
	}
	rows, dates := t.sample(), map[string]bool{}
	for _, r := range rows {
		dates[r.at(t.column(dateRole)).text] = true
	}
	delete(dates, "")
	return slices.Contains(t.chosen, playerRole) || len(t.columns(netRole)) < 2 || !t.rowsBalance(t.reading) && len(dates)*3 <= len(rows)*2
}

// rowsBalance reports whether at least half the rows are near to summing to zero, as the nights of a grid.
func (t *table) rowsBalance(grid reading) bool {
	rows, nets, even := t.sample(), grid.columns(netRole), 0
	for _, r := range rows {
		if !r.balance(nets).far() {
			even++
		}
	}
	return even*2 >= len(rows)
}

// numbered reports whether the column that is guessed to hold the players holds numbers, and not as Writer.Text marks them.
func (t *table) numbered() bool {
	who := t.column(playerRole)
	return who >= 0 && t.chosen[who] == unknown && t.shapes[who].figures() && !strings.HasPrefix(t.body[0].at(who).text, "'")
}

// valueOf is the amount in a cell, read on its own, or 0.
func valueOf(c cell) money.Cents {
	if c.blank() {
		return 0
	}
	value, err := notation{}.cents(c)
	if err != nil {
		return 0
	}
	return value
}

// totalsBeside finds the columns of a second table, which names the players of the first once each and has no dates.
func (t *table) totalsBeside() (columns []int) {
	gap := func(c int) bool { return c < 0 || c >= len(t.shapes) || t.header.at(c).blank() && t.shapes[c].empty() }
	for column, s := range slices.Backward(t.shapes) {
		if !s.names() || s.distinct() < max(len(s.words), 2) || t.chosen[column] != unknown {
			continue
		}
		from, to := column, column+1
		for !gap(to) {
			to++
		}
		for !gap(from - 1) {
			from--
		}
		dated := func(c int) bool { return t.shapes[c].dates > 0 || isFullDate(t.header.at(c).text) }
		alone := !slices.ContainsFunc(count(from, to), dated)
		if !alone {
			from = column
		}
		if slices.ContainsFunc(count(from, to), dated) || !alone && meaningOf(t.header.at(column).text).role != playerRole {
			continue
		}
		elsewhere := map[string]bool{}
		for _, c := range slices.Concat(count(0, from), count(to, len(t.shapes))) {
			elsewhere[club.NameKey(t.header.at(c).text)] = true
			for _, word := range t.shapes[c].words {
				elsewhere[club.NameKey(word)] = elsewhere[club.NameKey(word)] || alone && t.shapes[c].names()
			}
		}
		named := slices.DeleteFunc(slices.Clone(s.words), func(name string) bool { return !elsewhere[club.NameKey(name)] })
		heads := func(c int) bool { return slices.Contains(s.words, t.header.at(c).text) }
		if len(named)*2 > len(s.words) && !slices.ContainsFunc(count(from, to), heads) {
			return count(from, to)
		}
	}
	return nil
}

// count lists the columns from one up to another.
func count(from, to int) (columns []int) {
	for column := from; column < to; column++ {
		columns = append(columns, column)
	}
	return columns
}
