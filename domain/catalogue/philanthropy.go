package catalogue

import "houserules/domain/rules"

var philanthropy = Game{
	ID: "philanthropy", Name: "Philanthropy", Family: Stud, Inventor: ironphoenix,
	Summary: "On every street the best hand showing gives a card to the worst.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		give := rules.Step{Do: rules.Give}
		return rules.Rules{
			Seats:   fullTable,
			Steps:   steps{thirdStreet, give, bet}.times(3, oneUp, give, bet).then(down(1), give, bet, showdown),
			Judging: forHigh(),
		}
	},
}
