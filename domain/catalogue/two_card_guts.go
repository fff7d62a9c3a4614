package catalogue

import "houserules/domain/rules"

var twoCardGuts = Game{
	ID: "two-card-guts", Name: "Two-Card Guts", Family: Guts, Aliases: []string{"2-card guts"},
	Summary: "Two cards, in or out; the losers match the pot.",
	Options: []Option{matchCap, wildTies},
	build:   func(c chosen) rules.Rules { return plainGuts(c, 2) },
}

func plainGuts(c chosen, each int) rules.Rules {
	guts := rules.Guts{Alone: rules.TakesPot, Several: rules.MatchPot, Cap: c.amount(matchCap)}
	return rules.Rules{
		Seats:   rules.MaxSeats,
		Steps:   steps{down(each), {Do: rules.Stay, Guts: guts}, {Do: rules.Again}},
		Judging: forHigh(),
	}
}
