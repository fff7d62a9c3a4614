package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var upCard = price("up-card", "Price of taking the last card up", 100)

var clubYourNeighbor = Game{
	ID: "club-your-neighbor", Name: "Club Your Neighbor", Family: Stud,
	Summary: "An up club lets you swap up cards with anybody.",
	Options: []Option{upCard, wildTies},
	build: func(c chosen) rules.Rules {
		last := rules.Step{Do: rules.Deal, Down: 1, UpChoice: true, UpPrice: c.amount(upCard)}
		return rules.Rules{
			Seats:    fullTable,
			Steps:    steps{thirdStreet, bet}.times(3, oneUp, bet).then(last, bet, showdown),
			Triggers: []rules.Trigger{{Suit: cards.Clubs, Effect: rules.Swap, Optional: true, LowestFirst: true}},
			Judging:  forHigh(),
		}
	},
}
