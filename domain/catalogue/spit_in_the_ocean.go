package catalogue

import "houserules/domain/rules"

var spitInTheOcean = Game{
	ID: "spit-in-the-ocean", Name: "Spit in the Ocean", Family: Draw, Varies: true,
	Summary: "Four down and a draw; the one shared card is wild, with all of its rank.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return rules.Rules{
			Seats:   10,
			Steps:   steps{down(4), share(1), bet, draw(2), bet, showdown},
			Judging: onBoard(rules.Row, 1, rules.Wild{Kind: rules.CentreRank}),
		}
	},
}
