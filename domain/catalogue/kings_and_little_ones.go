package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var kingsAndLittleOnes = Game{
	ID: "kings-and-little-ones", Name: "Kings and Little Ones", Family: Stud, Varies: true,
	Summary: "Kings are wild, and so is your lowest hole card.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return stud(forHigh(wildRanks(cards.King), rules.Wild{Kind: rules.LowestDown}))
	},
}
