package catalogue

import "houserules/domain/rules"

var badugi = Game{
	ID: "badugi", Name: "Badugi", Family: Draw, Varies: true,
	Summary: "Three draws for the lowest four cards of different ranks and suits.",
	build: func(chosen) rules.Rules {
		return rules.Rules{
			Seats:   8,
			Steps:   steps{down(4), bet}.times(3, draw(4), bet).then(showdown),
			Judging: rules.Judging{Halves: []rules.Half{{Name: "low", Goal: rules.Badugi}}},
		}
	},
}
