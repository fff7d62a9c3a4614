package catalogue

import (
	"slices"

	"houserules/domain/rules"
)

var omahaCards = number("cards", "Cards each", 4, 4, 6)

var omaha = Game{
	ID: "omaha", Name: "Omaha", Family: SharedCards, Aliases: []string{"PLO"},
	Summary: "Four down each and five shared; exactly two of your own play.",
	Options: append(slices.Clip(holdem.Options), omahaCards),
	build:   func(c chosen) rules.Rules { return c.flopGame(c.number(omahaCards), 2) },
}
