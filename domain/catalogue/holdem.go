package catalogue

import (
	"slices"

	"houserules/domain/internal/layout"
	"houserules/domain/rules"
)

var (
	boards = number("boards", "Number of boards", 1, 1, 2).needs("goal", "high")
	bomb   = extra("bomb", "Bomb pot: what everybody antes")
)

var holdem = Game{
	ID: "holdem", Name: "Hold'em", Family: SharedCards, Aliases: []string{"Texas"},
	Summary: "Two down each and five shared.",
	Options: append(slices.Clip(baseOptions), boards, bomb),
	build:   func(c chosen) rules.Rules { return c.flopGame(2, 0) },
}

// flopGame deals so many cards each, of which exactly own must play unless that is 0, and then a flop, a turn and a river.
func (c chosen) flopGame(each, own int) rules.Rules {
	n, j := c.number(boards), c.judging(rules.Board{Shape: rules.Row, Cards: 5, Own: own})
	if n == 2 {
		j.Board = layout.TwoBoards
		j.Board.Own = own
		j.Halves = layout.HalfEach()
	}
	return rules.Rules{
		Seats:   min(10, (j.DeckSize()-j.Board.Cards)/each),
		Ante:    c.amount(bomb),
		Steps:   steps{down(each)}.when(c.is(bomb, Off), bet).then(share(3*n), bet).times(2, share(n), bet).then(showdown),
		Judging: j,
	}
}
