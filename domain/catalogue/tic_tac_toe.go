package catalogue

import (
	"houserules/domain/internal/layout"
	"houserules/domain/rules"
)

var ticTacToe = Game{
	ID: "tic-tac-toe", Name: "Tic-Tac-Toe", Family: SharedCards, Aliases: []string{"Noughts and Crosses"}, Varies: true,
	Summary: "Two of your own with any row, column or diagonal of a square.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		j := forHigh()
		j.Board = layout.Square
		j.Board.Own = 2
		return rules.Rules{Seats: 10, Steps: steps{down(4), lay, bet}.times(2, share(4), bet).then(share(1), bet, showdown), Judging: j}
	},
}
