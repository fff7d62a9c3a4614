package readaloud

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// This file tells a board of lines by where its cards lie, as far as that can be said, and otherwise by their numbers.

// spot is a card's row and column in the layout.
type spot struct{ row, column int }

// spots finds some of the board's positions in its layout.
func (t *teller) spots(positions []int) (spots []spot) {
	for r, row := range t.Judging.Board.Rows() {
		for c, position := range row {
			if position != rules.Gap && slices.Contains(positions, position) {
				spots = append(spots, spot{r, c})
			}
		}
	}
	return spots
}

func every(spots []spot, is func(spot) bool) bool {
	return len(spots) > 0 && !slices.ContainsFunc(spots, func(s spot) bool { return !is(s) })
}

// last is the spot of the bottom right corner.
func (t *teller) last() spot {
	rows := t.Judging.Board.Rows()
	if len(rows) == 0 {
		return spot{}
	}
	return spot{len(rows) - 1, len(rows[0]) - 1}
}

// place names some cards that are turned together, or is empty if they lie in no pattern.
func (t *teller) place(spots []spot) string {
	last := t.last()
	endRow, endColumn := func(s spot) bool { return s.row%max(last.row, 1) == 0 }, func(s spot) bool { return s.column%max(last.column, 1) == 0 }
	switch n := len(spots); {
	case n == 0:
	case n == 1 && spots[0].row*2 == last.row && spots[0].column*2 == last.column:
		return "the middle card"
	case n == 2 && spots[0].row == spots[1].row && every(spots, endColumn):
		return "the two ends of the " + words.Ordinal(spots[0].row+1) + " row"
	case n == 4 && every(spots, endRow) && every(spots, endColumn):
		return "the four corners"
	case n == 4 && last == spot{2, 2} && every(spots, func(s spot) bool { return endRow(s) != endColumn(s) }):
		return "the four sides"
	case last.row > 0 && n%(last.row+1) == 0 && every(spots, func(s spot) bool { return s.column-spots[0].column < n/(last.row+1) && s.column >= spots[0].column }):
		return words.Count(n/(last.row+1), "card") + " in each row"
	}
	return ""
}

func (t *teller) shareOfLines(positions []int) string {
	if place := t.place(t.spots(positions)); place != "" {
		return "Turn " + place + "."
	}
	return "Turn shared " + words.Agree(len(positions), "card ", "cards ") + cmp.Or(numbered(positions), "nothing") + "."
}

// lines names what a pool takes from the board.
func (t *teller) lines() string {
	if !slices.ContainsFunc(t.Judging.Halves, func(h rules.Half) bool { return h.Line == 0 && !h.OwnOnly }) {
		return "a line"
	}
	lines := t.Judging.Board.Lines.Rows()
	var kinds []string
	counts := map[string]int{}
	for _, line := range lines {
		kind := t.lineKind(t.spots(line))
		if counts[kind]++; counts[kind] == 1 {
			kinds = append(kinds, kind)
		}
	}
	last := t.last()
	whole := map[string]int{"row": last.row + 1, "column": last.column + 1, "diagonal": 2}
	switch {
	case len(lines) == last.row+1 && !slices.ContainsFunc(lines, func(line []int) bool { return !t.endsAndMiddle(line) }):
		return "the middle card and the two ends of any one row"
	case len(kinds) > 0 && !slices.ContainsFunc(kinds, func(kind string) bool { return counts[kind] != whole[kind] }):
		return "any one " + words.Or(kinds)
	}
	return "any one line (" + words.Or(list.Map(lines, numbered)) + ")"
}

// lineKind is "row", "column" or "diagonal" for a line that runs right across the layout.
func (t *teller) lineKind(spots []spot) string {
	last := t.last()
	switch n := len(spots); {
	case n == last.column+1 && every(spots, func(s spot) bool { return s.row == spots[0].row }):
		return "row"
	case n != last.row+1:
	case every(spots, func(s spot) bool { return s.column == spots[0].column }):
		return "column"
	case last.row == last.column && (every(spots, func(s spot) bool { return s.row == s.column }) || every(spots, func(s spot) bool { return s.row+s.column == last.row })):
		return "diagonal"
	}
	return ""
}

func (t *teller) endsAndMiddle(line []int) bool {
	return len(line) == 3 && t.place(t.spots(line[1:2])) == "the middle card" && strings.HasPrefix(t.place(t.spots([]int{line[0], line[2]})), "the two ends")
}

// numbered names cards of the board by their numbers: "1-7-4".
func numbered(positions []int) string {
	return strings.Join(list.Map(positions, func(p int) string { return strconv.Itoa(p + 1) }), "-")
}
