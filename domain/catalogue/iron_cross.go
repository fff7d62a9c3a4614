package catalogue

import "houserules/domain/rules"

var ironCross = Game{
	ID: "iron-cross", Name: "Iron Cross", Family: SharedCards, Aliases: []string{"Criss-Cross"},
	Summary: "Play the row or the column; the centre card is wild.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return rules.Rules{
			Seats:   11,
			Steps:   steps{down(4), lay}.times(5, share(1), bet).then(showdown),
			Judging: onBoard(rules.Cross, 5, rules.Wild{Kind: rules.CentreRank}),
		}
	},
}
