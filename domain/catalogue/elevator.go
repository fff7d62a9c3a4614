package catalogue

import (
	"houserules/domain/internal/layout"
	"houserules/domain/rules"
)

var middle = oneOf("middle", "The middle card's rank is", "plain", "wild")

var elevator = Game{
	ID: "elevator", Name: "Elevator", Family: SharedCards, Varies: true,
	Summary: "Two columns of three; the card between them rides to any floor.",
	Options: []Option{middle, wildTies},
	build: func(c chosen) rules.Rules {
		j := forHigh()
		j.Board = layout.Elevator
		if c.is(middle, "wild") {
			j.Wilds = []rules.Wild{{Kind: rules.CentreRank}}
		}
		return rules.Rules{Seats: 11, Steps: steps{down(4), lay}.times(3, share(2), bet).then(share(1), bet, showdown), Judging: j}
	},
}
