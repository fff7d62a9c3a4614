package catalogue

import "houserules/domain/rules"

var steelPentagon = Game{
	ID: "steel-pentagon", Name: "Steel Pentagon", Family: SharedCards,
	Summary: "Play three neighbours of a ring; the middle one is wild.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return rules.Rules{
			Seats:   11,
			Steps:   steps{down(4), lay}.times(5, share(1), bet).then(showdown),
			Judging: onBoard(rules.Ring, 5, rules.Wild{Kind: rules.CentreRank}),
		}
	},
}
