package catalogue

import "houserules/domain/rules"

var drawHalf = oneOf("draw-half", "Your own five play for", "high", string(rules.DeuceToSeven), string(rules.Badugi))

var drawmaha = Game{
	ID: "drawmaha", Name: "Drawmaha", Family: SharedCards, Aliases: []string{"Dramaha"}, Varies: true,
	Summary: "Half goes to the best Omaha hand, and half to the best five after a draw.",
	Options: []Option{drawHalf, wildTies},
	build: func(c chosen) rules.Rules {
		own := rules.Half{Name: "draw", Goal: rules.Goal(c[drawHalf.Name]), OwnOnly: true}
		if c.is(drawHalf, string(rules.DeuceToSeven)) {
			own.Goal, own.Lowball = rules.Low, rules.DeuceToSeven
		}
		return rules.Rules{
			Seats: 6,
			Steps: steps{down(5), bet, share(3), bet, draw(3)}.times(2, share(1), bet).then(showdown),
			Judging: rules.Judging{
				Board:  rules.Board{Shape: rules.Row, Cards: 5, Own: 2},
				Halves: []rules.Half{{Name: "omaha", Goal: rules.High}, own},
			},
		}
	},
}
