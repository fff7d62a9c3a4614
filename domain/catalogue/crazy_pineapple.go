package catalogue

import "houserules/domain/rules"

var crazyPineapple = Game{
	ID: "crazy-pineapple", Name: "Crazy Pineapple", Family: SharedCards,
	Summary: "Hold'em with three down, one of them thrown after the flop.",
	Options: baseOptions,
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats: 10,
			Steps: steps{
				down(3), bet,
				share(3), bet, {Do: rules.Discard, Cards: 1},
				share(1), bet,
				share(1), bet,
				showdown,
			},
			Judging: c.judging(rules.Board{Shape: rules.Row, Cards: 5}),
		}
	},
}
