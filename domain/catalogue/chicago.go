package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var spade = oneOf("spade", "The spade that takes half", "high", "low")

var chicago = Game{
	ID: "chicago", Name: "Chicago", Family: Stud,
	Summary: "The highest spade in the hole takes half.",
	Options: append([]Option{spade}, wildOptions...),
	build:   func(c chosen) rules.Rules { return stud(c.withSpade()) },
}

// withSpade splits the pot between the best high hand and a spade in the hole.
func (c chosen) withSpade() rules.Judging {
	j := c.judging(rules.Board{})
	j.Halves = append(j.Halves, rules.Half{Name: "spade", Goal: rules.HoleCard, Suit: cards.Spades, Lowest: c.is(spade, "low")})
	return j
}
