package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var (
	colourHand = oneOf("colour-hand", "Cards needed in a colour", "any", "five")
	handSize   = number("cards", "Cards each", 7, 7, 10)
)

var twoSolitudes = Game{
	ID: "two-solitudes", Name: "Two Solitudes", Family: Stud, Inventor: ironphoenix,
	Summary: "The best red hand splits with the best black hand.",
	Options: []Option{colourHand, handSize, wildTies},
	build: func(c chosen) rules.Rules {
		red := rules.Half{Name: "red", Goal: rules.High, Colour: cards.Red}
		black := rules.Half{Name: "black", Goal: rules.High, Colour: cards.Black}
		if c.is(colourHand, "five") {
			red.MinCards, black.MinCards = 5, 5
		}
		size, seats := c.number(handSize), fullTable
		if size > 7 {
			seats = cards.DeckSize / size
		}
		return rules.Rules{
			Seats:   seats,
			Steps:   steps{thirdStreet, bet}.times(size-4, oneUp, bet).then(down(1), bet, showdown),
			Judging: rules.Judging{Halves: []rules.Half{red, black}, Showing: rules.Showing{By: rules.ByColour}},
		}
	},
}
