package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var heartsAreForSharing = Game{
	ID: "hearts-are-for-sharing", Name: "Hearts Are for Sharing", Family: Stud, Inventor: ironphoenix,
	Summary: "Hearts are wild, and an up heart makes you pass a card.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return stud(
			forHigh(rules.Wild{Kind: rules.WildSuit, Suit: cards.Hearts}),
			rules.Trigger{Suit: cards.Hearts, Passed: true, Effect: rules.PassLeft},
		)
	},
}
