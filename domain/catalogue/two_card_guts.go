package catalogue

import "houserules/domain/rules"

var twoCardGuts = Game{
	ID: "two-card-guts", Name: "Two-Card Guts", Family: Guts,
	Summary: "Two cards, in or out; the losers match the pot.",
	Options: []Option{matchCap, wildTies},
	build: func(c chosen) rules.Rules {
		guts := rules.Guts{Alone: rules.TakesPot, Several: rules.MatchPot, Cap: c.amount(matchCap)}
		return rules.Rules{
			Seats:   rules.MaxSeats,
			Steps:   steps{down(2), {Do: rules.Stay, Guts: guts}, {Do: rules.Again}},
			Judging: forHigh(),
		}
	},
}
