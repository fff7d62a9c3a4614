package catalogue

import "houserules/domain/rules"

var cincinnati = Game{
	ID: "cincinnati", Name: "Cincinnati", Family: SharedCards,
	Summary: "Five down each, and five shared that turn one at a time.",
	Options: baseOptions,
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats:   9,
			Steps:   steps{down(5), lay, bet}.times(5, share(1), bet).then(showdown),
			Judging: c.judging(rules.Board{Shape: rules.Row, Cards: 5}),
		}
	},
}
