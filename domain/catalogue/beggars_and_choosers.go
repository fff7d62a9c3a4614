package catalogue

import "houserules/domain/rules"

var beggarsAndChoosers = Game{
	ID: "beggars-and-choosers", Name: "Beggars & Choosers", Family: Stud,
	Summary: "Half goes to low hole card wild, half to the best natural hand.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return stud(rules.Judging{
			Halves: []rules.Half{
				{Name: "wild", Goal: rules.High, Wilds: []rules.Wild{{Kind: rules.LowestDown}}},
				{Name: "natural", Goal: rules.High, Natural: true},
			},
			Showing: rules.Showing{NoWilds: true},
		})
	},
}
