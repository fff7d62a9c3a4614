package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var chicago = Game{
	ID: "chicago", Name: "Chicago", Family: Stud,
	Summary: "The highest spade in the hole takes half.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return stud(rules.Judging{Halves: []rules.Half{
			high(),
			{Name: "spade", Goal: rules.HoleCard, Suit: cards.Spades},
		}})
	},
}
