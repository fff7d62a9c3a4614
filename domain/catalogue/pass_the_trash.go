package catalogue

import "houserules/domain/rules"

var passTheTrash = Game{
	ID: "pass-the-trash", Name: "Pass the Trash", Family: Draw, Aliases: []string{"Anaconda"}, Varies: true,
	Summary: "Pass three, two and one, keep five and roll them, for high and low.",
	Options: []Option{lastBet, low, declare, bothTies, wildTies},
	build: func(c chosen) rules.Rules {
		pass := func(n int) rules.Step { return rules.Step{Do: rules.Pass, Left: n} }
		return rules.Rules{
			Seats:   7,
			Steps:   steps{down(7), bet, pass(3), bet, pass(2), bet, pass(1), bet}.then(stackAndRoll(c)...),
			Judging: rules.Judging{Halves: []rules.Half{high(), c.lowHalf()}},
		}
	},
}
