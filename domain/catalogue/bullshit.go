package catalogue

import "houserules/domain/rules"

var bullshit = Game{
	ID: "bullshit", Name: "Bullshit", Family: Unusual, Inventor: ironphoenix,
	Summary: "Claim ever better hands from everybody's cards until somebody calls.",
	build: func(chosen) rules.Rules {
		deal := down(2)
		deal.FewSeats = []rules.FewSeats{{Seats: 4, Down: 3}, {Seats: 3, Down: 4}, {Seats: 2, Down: 5}}
		return rules.Rules{Seats: 10, Steps: steps{deal, {Do: rules.Claim}}, Judging: forHigh()}
	},
}
