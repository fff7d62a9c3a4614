package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var clubbedToDeath = Game{
	ID: "clubbed-to-death", Name: "Clubbed to Death", Family: Draw, Inventor: ironphoenix,
	Summary: "One club is wild; three are fatal.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		j := forHigh(rules.Wild{Kind: rules.LoneOfSuit, Suit: cards.Clubs})
		j.Glut = rules.Glut{Suit: cards.Clubs, Cards: 3}
		return rules.Rules{Seats: fullTable, Steps: drawRounds().then(showdown), Judging: j}
	},
}
