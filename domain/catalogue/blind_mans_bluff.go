package catalogue

import "houserules/domain/rules"

var blindMansBluff = Game{
	ID: "blind-mans-bluff", Name: "Blind Man's Bluff", Family: Unusual, Aliases: []string{"Indian poker"}, Varies: true,
	Summary: "One card each, held on your forehead for everybody else to see.",
	build: func(chosen) rules.Rules {
		return rules.Rules{Seats: rules.MaxSeats, Steps: steps{down(1), bet, showdown}, Judging: forHigh()}
	},
}
