package rules

import (
	"slices"
	"strconv"
	"strings"

	"houserules/domain/internal/list"
)

// Shape is how the board lies, which decides the pools.
type Shape string

// The shapes, with the order in which each one's cards are listed.
const (
	// Row is shared by all, as in hold'em. Its centre is its middle card.
	Row Shape = "row"
	// Cross is top, right, bottom, left, centre. A pool has the column or the row.
	// The arms turn in any order, and the centre last.
	Cross Shape = "cross"
	// Ring is five cards in ring order. A pool has three neighbours, whose middle one is its centre.
	// The second card turned is not next to the first, nor the third between two up cards.
	Ring Shape = "ring"
	// Groups is listed group by group, and dealt across the groups. A pool has one group.
	Groups Shape = "groups"
	// Lines is listed by the numbers that the board gives its cards. A pool has one line, whose middle card is its centre.
	Lines Shape = "lines"
	// Aside is a row that is in no pool. It matters only through Judging.Signs.
	Aside Shape = "aside"
)

// Board is the shared cards of a game; the zero Board is none. Cards that
// become shared in play, such as the one that serves everybody when the deck
// is short, are not part of it: they join every pool.
type Board struct {
	Shape Shape `json:"shape"`
	// Cards is the size of the whole board.
	Cards  int `json:"cards"`
	Groups int `json:"groups,omitzero"`
	// Own, on a Row or Lines, makes a pool of exactly so many own cards and the rest of five from the board or one line.
	Own int `json:"own,omitzero"`
	// Lines are the sets of cards that play together.
	Lines Places `json:"lines,omitzero"`
	// Layout is the rows in which a board of Lines lies, and Order the order in which it is turned. Without them the numbers run in one row.
	Layout Places `json:"layout,omitzero"`
	Order  Places `json:"order,omitzero"`
}

// Places is rows of the board's cards, which are numbered from 1. A slash ends a row, and a dot is a gap: "1 . 4 / 2 7 5".
type Places string

// Gap stands for a dot, and for anything else that is not a card's number.
const Gap = -1

// Rows returns the cards' positions, counted from 0.
func (p Places) Rows() (rows [][]int) {
	for row := range strings.SplitSeq(string(p), "/") {
		if words := strings.Fields(row); len(words) > 0 {
			rows = append(rows, list.Map(words, func(word string) int {
				n, _ := strconv.Atoi(word)
				return max(n-1, Gap)
			}))
		}
	}
	return rows
}

// Rows lists the board's positions as they lie on the table, with a Gap where there is no card.
// A Cross or a Ring is one row, for whoever draws it to bend.
func (b Board) Rows() [][]int {
	if b.Layout != "" {
		return b.Layout.Rows()
	}
	return slices.Collect(slices.Chunk(b.positions(), max(b.Cards/max(b.Groups, 1), 1)))
}

func (b Board) positions() []int {
	all := make([]int, b.Cards)
	for i := range all {
		all[i] = i
	}
	return all
}

// TurningOrder lists the board's positions in the order in which they usually come.
func (b Board) TurningOrder() []int {
	if b.Order != "" {
		return slices.Concat(b.Order.Rows()...)
	}
	order := b.positions()
	for i := range order {
		switch {
		case b.Shape == Ring && b.Cards%2 == 1:
			order[i] = 2 * i % b.Cards
		case b.Shape == Groups && b.Groups > 0:
			order[i] = i%b.Groups*(b.Cards/b.Groups) + i/b.Groups
		}
	}
	return order
}

// perPool is how many of the board's cards one pool can draw on.
func (b Board) perPool() int {
	switch b.Shape {
	case Cross, Ring:
		return 3
	case Groups:
		return b.Cards / b.Groups
	case Lines:
		return len(b.Lines.Rows()[0])
	case Aside:
		return 0
	case Row:
	}
	return b.Cards
}

// Sign is what turning a card of the board does to the other cards of its rank.
type Sign string

// The signs.
const (
	NoSign    Sign = "nothing"
	MakesWild Sign = "wild"
	MakesDead Sign = "dead" // even a card that is wild
	// MakesFatal puts out whoever has a live up card of the rank as it is turned, unless that is everybody.
	MakesFatal Sign = "fatal"
)

// SignAt returns the sign of the card at a position of the board.
func (j Judging) SignAt(position int) Sign {
	if position < 0 || position >= len(j.Signs) {
		return NoSign
	}
	return j.Signs[position]
}

var boardReads = map[Shape]string{Row: "own", Cross: "", Ring: "", Groups: "groups", Lines: "own lines layout order", Aside: ""}

func (c *checker) checkBoard(b Board) {
	if b == (Board{}) || !needReads(c, "a shape of board", b.Shape, boardReads, "shape cards", b) ||
		!c.needRange("The cards on the board", b.Cards, 1, MaxBoard) {
		return
	}
	switch b.Shape {
	case Cross, Ring:
		c.need(b.Cards == 5, "A %s has five cards, not %d.", b.Shape, b.Cards)
	case Groups:
		if c.needRange("The number of groups", b.Groups, 2, MaxGroups) {
			c.need(b.Cards%b.Groups == 0, "%d cards do not make %d equal groups.", b.Cards, b.Groups)
		}
	case Lines:
		if !c.checkLines(b) {
			return
		}
	case Aside:
		c.need(len(c.Judging.Signs) > 0, "Cards that play in no hand need signs: say what each does to its rank.")
	case Row:
	}
	if b.Own != 0 && (b.Shape == Row || b.Shape == Lines) && c.needRange("The own cards that must play", b.Own, 1, 4) {
		c.need(b.Own+b.perPool() >= 5, "%d own cards and a board of %d do not make five.", b.Own, b.perPool())
	}
}

// maxPlaces is the length of the longest Places, and maxLayout the most rows or columns in a layout.
const (
	maxPlaces = 400
	maxLayout = 6
)

func (c *checker) checkLines(b Board) bool {
	before := len(c.problems)
	if !c.need(max(len(b.Lines), len(b.Layout), len(b.Order)) <= maxPlaces, "The lines, layout and order can each be at most %d characters.", maxPlaces) {
		return false
	}
	lines := b.Lines.Rows()
	c.need(len(lines) >= 1 && len(lines) <= MaxLines, `Give from one to %d lines by the numbers of their cards, like "1 2 3 / 4 5 6".`, MaxLines)
	for _, line := range lines {
		c.need(slices.Min(line) >= 0 && slices.Max(line) < b.Cards && distinct(line), "A line is different numbers from 1 to %d.", b.Cards)
		c.need(len(line) == len(lines[0]), "Every line needs as many cards as the first.")
	}
	eachOnce := func(positions []int) bool {
		return slices.Equal(slices.Sorted(slices.Values(positions)), b.positions())
	}
	c.need(b.Order == "" || eachOnce(b.TurningOrder()), "The order of turning needs each number from 1 to %d once.", b.Cards)
	if rows := b.Layout.Rows(); b.Layout != "" {
		laid := slices.DeleteFunc(slices.Concat(rows...), func(position int) bool { return position == Gap })
		c.need(eachOnce(laid), "The layout needs each number from 1 to %d once, with a dot for a gap.", b.Cards)
		c.need(len(rows) <= maxLayout && !slices.ContainsFunc(rows, func(row []int) bool { return len(row) > maxLayout }),
			"A layout can be at most %d cards wide and %[1]d high.", maxLayout)
	}
	return len(c.problems) == before
}

func (c *checker) checkSigns(j Judging) {
	if len(j.Signs) == 0 || !c.need(len(j.Signs) == j.Board.Cards, "There are %d signs, and the board has %d cards.", len(j.Signs), j.Board.Cards) {
		return
	}
	for _, sign := range j.Signs {
		needWord(c, "a sign", sign, NoSign, MakesWild, MakesDead, MakesFatal)
	}
	c.need(slices.ContainsFunc(j.Signs, func(s Sign) bool { return s != NoSign }), "Every sign does nothing: give one a meaning, or leave them out.")
	c.need(j.Board.Shape != Cross && j.Board.Shape != Ring, "Signs need a board that is turned in a fixed order, and a %s is not.", j.Board.Shape)
}
