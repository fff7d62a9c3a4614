package catalogue

import "houserules/domain/rules"

var tripleDraw = Game{
	ID: "triple-draw", Name: "Triple Draw", Family: Draw, Aliases: []string{"lowball", "Deuce-to-Seven", "2-7"}, Varies: true,
	Summary: "Three draws for the best low, in which aces, straights and flushes are bad.",
	Options: wildOptions,
	build:   fiveCardDraw.with(rules.Options{"goal": "low", "low": "deuce-to-seven", "draws": "3", "draw": "5"}),
}
