package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var followTheQueen = Game{
	ID: "follow-the-queen", Name: "Follow the Queen", Family: Stud,
	Summary: "Queens are wild, and so is whatever follows the latest one.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return stud(forHigh(
			wildRanks(cards.Queen),
			rules.Wild{Kind: rules.Follows, Ranks: []cards.Rank{cards.Queen}},
		))
	},
}
