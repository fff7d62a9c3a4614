package catalogue

import "houserules/domain/rules"

var striptease = Game{
	ID: "striptease", Name: "Striptease", Family: Draw, Inventor: ironphoenix,
	Summary: "Draw, then show your cards one bet at a time.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return rules.Rules{
			Seats:   fullTable,
			Steps:   drawRounds().times(4, revealOne, bet).then(showdown),
			Judging: forHigh(),
		}
	},
}
