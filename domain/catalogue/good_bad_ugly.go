package catalogue

import "houserules/domain/rules"

var goodBadUgly = Game{
	ID: "good-bad-ugly", Name: "The Good, the Bad and the Ugly", Family: Stud, Varies: true,
	Summary: "Three centre cards make one rank wild, one dead and one fatal.",
	Options: []Option{wildTies},
	build: func(chosen) rules.Rules {
		j := onBoard(rules.Aside, 3)
		j.Signs = []rules.Sign{rules.MakesWild, rules.MakesDead, rules.MakesFatal}
		return rules.Rules{
			Seats:   7,
			Steps:   steps{thirdStreet, lay, bet}.times(3, oneUp, bet, share(1)).then(down(1), bet, showdown),
			Judging: j,
		}
	},
}
