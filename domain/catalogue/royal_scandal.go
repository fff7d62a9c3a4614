package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var caught = oneOf("caught", "A scandal is caught at", "showdown", "showing")

var royalScandal = Game{
	ID: "royal-scandal", Name: "Royal Scandal", Family: Stud, Inventor: ironphoenix,
	Summary: "Queens are wild, but one seen with the wrong king kills the hand.",
	Options: []Option{caught, wildTies},
	build: func(c chosen) rules.Rules {
		j := forHigh(wildRanks(cards.Queen))
		j.Scandal = rules.Scandal{First: cards.King, Second: cards.Queen, AtOnce: c.is(caught, "showing")}
		return stud(j)
	},
}
