package catalogue

import "houserules/domain/rules"

var holdem = Game{
	ID: "holdem", Name: "Hold'em", Family: SharedCards,
	Summary: "Two down each and five shared.",
	Options: baseOptions,
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats:   10,
			Steps:   steps{down(2), bet, share(3), bet, share(1), bet, share(1), bet, showdown},
			Judging: c.judging(rules.Board{Shape: rules.Row, Cards: 5}),
		}
	},
}
