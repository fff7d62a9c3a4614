package catalogue

import "houserules/domain/rules"

var omaha = Game{
	ID: "omaha", Name: "Omaha", Family: SharedCards,
	Summary: "Four down each and five shared; exactly two of your own play.",
	Options: baseOptions,
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats:   10,
			Steps:   steps{down(4), bet, share(3), bet, share(1), bet, share(1), bet, showdown},
			Judging: c.judging(rules.Board{Shape: rules.Row, Cards: 5, Own: 2}),
		}
	},
}
