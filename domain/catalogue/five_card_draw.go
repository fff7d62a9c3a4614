package catalogue

import "houserules/domain/rules"

var (
	drawSize = number("draw", "Most cards in a draw", 3, 1, 5)
	draws    = number("draws", "Number of draws", 1, 1, 3)
)

var fiveCardDraw = Game{
	ID: "five-card-draw", Name: "Five-Card Draw", Family: Draw, Aliases: []string{"5-card draw"},
	Summary: "Five down, and a chance to change some of them.",
	Options: append([]Option{drawSize, draws}, baseOptions...),
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats:   fullTable,
			Steps:   steps{down(5), bet}.times(c.number(draws), draw(c.number(drawSize)), bet).then(showdown),
			Judging: c.judging(rules.Board{}),
		}
	},
}
