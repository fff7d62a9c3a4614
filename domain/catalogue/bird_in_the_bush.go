package catalogue

import "houserules/domain/rules"

var birdInTheBush = Game{
	ID: "bird-in-the-bush", Name: "Bird in the Bush", Family: Stud, Inventor: ironphoenix,
	Summary: "Trade two up cards for one in the hole.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		trade := rules.Step{Do: rules.Trade, Cards: 2}
		return rules.Rules{
			Seats:   fullTable,
			Steps:   steps{thirdStreet, bet}.times(3, oneUp, trade, bet).then(down(1), bet, showdown),
			Judging: forHigh(),
		}
	},
}
