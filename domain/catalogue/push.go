package catalogue

import "houserules/domain/rules"

var pushPrice = price("push", "Price of pushing a card", 25)

var push = Game{
	ID: "push", Name: "Push", Family: Stud, Aliases: []string{"shove"}, Varies: true,
	Summary: "Five-card stud, high-low: keep each up card, or pay to push it along.",
	Options: append([]Option{pushPrice}, splitOptions...),
	build: func(c chosen) rules.Rules {
		c[goal.Name] = "high-low"
		up := rules.Step{Do: rules.Push, Price: c.amount(pushPrice)}
		return rules.Rules{Seats: 7, Steps: steps{down(1)}.times(4, up, bet).then(showdown), Judging: c.studJudging()}
	},
}
