package catalogue

import "houserules/domain/rules"

var fiveCardStud = Game{
	ID: "five-card-stud", Name: "Five-Card Stud", Family: Stud, Aliases: []string{"5-card stud"}, Varies: true,
	Summary: "One down and four up.",
	Options: sevenCardStud.Options,
	build: func(c chosen) rules.Rules {
		return rules.Rules{Seats: 10, Steps: c.toShowdown(fiveStreets(oneUp)), Judging: c.studJudging()}
	},
}

// fiveStreets is five-card stud as far as its last bet, with each up card coming as a step says.
func fiveStreets(up rules.Step) steps { return steps{afterDown(1, up), bet}.times(3, up, bet) }
