package catalogue

import "houserules/domain/rules"

var redDog = Game{
	ID: "red-dog", Name: "Red Dog", Family: Guts, Aliases: []string{"high card pool"}, Varies: true,
	Summary: "Bet the pot that you can beat the next card in its own suit.",
	Options: []Option{betCap},
	build: func(c chosen) rules.Rules {
		turns := rules.Step{Do: rules.BetHigher, Cap: c.amount(betCap)}
		return rules.Rules{Seats: 10, Steps: steps{down(4), turns, {Do: rules.Again}}, Judging: turns.Do.Wager()}
	},
}
