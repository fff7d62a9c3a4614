package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var mustWin = oneOf("must-win", "Of the best hand and the best spade, it takes", "either", "both")

var blackMariah = Game{
	ID: "black-mariah", Name: "Black Mariah", Family: Stud, Aliases: []string{"Black Maria"}, Varies: true,
	Summary: "Chicago, but the queen of spades face up ends the deal.",
	Options: append([]Option{mustWin}, chicago.Options...),
	build: func(c chosen) rules.Rules {
		j := c.withSpade()
		j.WinBoth = c.is(mustWin, "both")
		return stud(j, rules.Trigger{Rank: cards.Queen, Suit: cards.Spades, Effect: rules.EndDeal})
	},
}
