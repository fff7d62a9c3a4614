package catalogue

import "houserules/domain/rules"

var ticTacToe = Game{
	ID: "tic-tac-toe", Name: "Tic-Tac-Toe", Family: SharedCards, Aliases: []string{"Noughts and Crosses"}, Varies: true,
	Summary: "Two of your own with any row, column or diagonal of a square.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		j := forHigh()
		j.Board = rules.Board{
			Shape: rules.Lines, Cards: 9, Own: 2,
			Layout: "1 2 3 / 4 5 6 / 7 8 9", Order: "1 3 7 9 2 4 6 8 5",
			Lines: "1 2 3 / 4 5 6 / 7 8 9 / 1 4 7 / 2 5 8 / 3 6 9 / 1 5 9 / 3 5 7",
		}
		return rules.Rules{Seats: 10, Steps: steps{down(4), lay, bet}.times(2, share(4), bet).then(share(1), bet, showdown), Judging: j}
	},
}
