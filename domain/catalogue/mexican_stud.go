package catalogue

import "houserules/domain/rules"

var mexicanStud = Game{
	ID: "mexican-stud", Name: "Mexican Stud", Family: Stud, Varies: true,
	Summary: "Five-card stud: you choose which card stays down, and its rank is wild for you.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return rules.Rules{
			Seats:   10,
			Steps:   fiveStreets(rules.Step{Do: rules.Deal, Up: 1, Roll: true}).then(showdown),
			Judging: forHigh(rules.Wild{Kind: rules.LowestDown}),
		}
	},
}
