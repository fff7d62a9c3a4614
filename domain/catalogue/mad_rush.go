package catalogue

import "houserules/domain/rules"

var ogif = toggle("ogif", "OGIF: turn up four cards, a bet after each")

var madRush = Game{
	ID: "mad-rush", Name: "Mad Rush", Family: Draw, Inventor: ironphoenix,
	Summary: "A bet after every card, a draw and two passes.",
	Options: []Option{ogif, wildTies},
	build: func(c chosen) rules.Rules {
		play := steps{}.times(5, down(1), bet).then(
			draw(3), bet,
			rules.Step{Do: rules.Pass, Left: 1}, bet,
			rules.Step{Do: rules.Pass, Right: 1}, bet,
		)
		if c.on(ogif) {
			play = play.times(4, revealOne, bet)
		}
		return rules.Rules{Seats: fullTable, Steps: play.then(showdown), Judging: forHigh()}
	},
}
