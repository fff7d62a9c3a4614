package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var hiJack = Game{
	ID: "hi-jack", Name: "Hi, Jack!", Family: Stud, Inventor: ironphoenix,
	Summary: "An up jack steals a card.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		return stud(forHigh(), rules.Trigger{Rank: cards.Jack, Effect: rules.Steal})
	},
}
