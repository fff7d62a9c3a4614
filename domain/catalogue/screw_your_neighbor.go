package catalogue

import "houserules/domain/rules"

var lives = number("lives", "Lives", 3, 1, 5)

var screwYourNeighbor = Game{
	ID: "screw-your-neighbor", Name: "Screw Your Neighbor", Family: Unusual, Aliases: []string{"Chase the Ace"}, Varies: true,
	Summary: "One card each, and swaps; the lowest loses a life.",
	Options: []Option{lives},
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats:   rules.MaxSeats,
			Steps:   steps{down(1), {Do: rules.LoseLife, Lives: c.number(lives)}, {Do: rules.Again}},
			Judging: rules.Judging{Halves: []rules.Half{{Name: "low", Goal: rules.Low, Lowball: rules.AceToFive}}},
		}
	},
}
