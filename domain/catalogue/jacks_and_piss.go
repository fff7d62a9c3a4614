package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var (
	dummyCap = ceiling("dummy-cap", "Most that losing to the dummy costs", None)
	rePiss   = toggle("re-piss", "Re-piss: the last deal's centre is wild in place of jacks")
)

var jacksAndPiss = Game{
	ID: "jacks-and-piss", Name: "Jacks & Piss", Family: Guts,
	Summary: "Guts with a draw and a dummy; jacks and the centre card are wild.",
	Options: []Option{lossCap, dummyCap, rePiss, wildTies},
	build: func(c chosen) rules.Rules {
		jacks := wildRanks(cards.Jack)
		if c.on(rePiss) {
			jacks.Kind = rules.PreviousCentre
		}
		guts := rules.Guts{
			Draw:    4,
			Several: rules.PayWinner, Cap: c.amount(lossCap),
			Alone: rules.MeetsDummy, DummyCap: c.amount(dummyCap),
		}
		return rules.Rules{
			Seats:   10,
			Steps:   steps{down(4), share(1), {Do: rules.Stay, Guts: guts}, {Do: rules.Again}},
			Judging: onBoard(rules.Row, 1, jacks, rules.Wild{Kind: rules.CentreRank}),
		}
	},
}
