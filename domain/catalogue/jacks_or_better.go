package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var toWin = oneOf("to-win", "It takes, to win", "any", "trips")

var jacksOrBetter = Game{
	ID: "jacks-or-better", Name: "Jacks or Better", Family: Draw, Aliases: []string{"jackpots", "trips to win"}, Varies: true,
	Summary: "Five-card draw that takes a pair of jacks to open.",
	Options: append([]Option{toWin}, wildOptions...),
	build: func(c chosen) rules.Rules {
		j := c.judging(rules.Board{})
		if c.is(toWin, "trips") {
			j.Halves[0].AtLeast = "three-of-a-kind"
		}
		return rules.Rules{Seats: fullTable, Steps: steps{down(5), {Do: rules.Bet, OpenWith: cards.Jack}, draw(3), bet, showdown}, Judging: j}
	},
}
