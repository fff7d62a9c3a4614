package catalogue

import "houserules/domain/rules"

var sevenCardStud = Game{
	ID: "seven-card-stud", Name: "Seven-Card Stud", Family: Stud,
	Summary: "Two down, four up and one down, for high, low or both.",
	Options: baseOptions,
	build: func(c chosen) rules.Rules {
		j := c.judging(rules.Board{})
		if c.is(goal, "low") {
			j.Showing.By = rules.ByLow
		}
		return stud(j)
	},
}
