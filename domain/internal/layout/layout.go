// Package layout has the boards of lines that both a game of the catalogue and a preset of the builder lay.
package layout

import "houserules/domain/rules"

const twoRows = "1 2 3 4 5 / 6 7 8 9 10"

// The boards. None says how many of a player's own cards must play.
var (
	TwoBoards = rules.Board{Shape: rules.Lines, Cards: 10, Layout: twoRows, Lines: twoRows, Order: "1 2 3 6 7 8 4 9 5 10"}
	Elevator  = rules.Board{
		Shape: rules.Lines, Cards: 7,
		Layout: "1 . 4 / 2 7 5 / 3 . 6", Lines: "1 7 4 / 2 7 5 / 3 7 6", Order: "1 4 2 5 3 6 7",
	}
	Square = rules.Board{
		Shape: rules.Lines, Cards: 9,
		Layout: "1 2 3 / 4 5 6 / 7 8 9", Order: "1 3 7 9 2 4 6 8 5",
		Lines: "1 2 3 / 4 5 6 / 7 8 9 / 1 4 7 / 2 5 8 / 3 6 9 / 1 5 9 / 3 5 7",
	}
)

// HalfEach returns the halves of a pot that is split between TwoBoards.
func HalfEach() []rules.Half {
	return []rules.Half{{Name: "first", Goal: rules.High, Line: 1}, {Name: "second", Goal: rules.High, Line: 2}}
}
