package catalogue

import "houserules/domain/rules"

var designReview = Game{
	ID: "design-review", Name: "Design Review", Family: Stud, Inventor: ironphoenix,
	Summary: "At the end your neighbour has one or two of your cards replaced.",
	Options: []Option{lastBet, wildTies},
	build: func(c chosen) rules.Rules {
		review := rules.Step{Do: rules.Replace, Cards: 2}
		return rules.Rules{
			Seats:   fullTable,
			Steps:   studStreets().then(review).when(c.on(lastBet), bet).then(showdown),
			Judging: forHigh(),
		}
	},
}
