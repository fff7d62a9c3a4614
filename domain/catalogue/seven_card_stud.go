package catalogue

import "houserules/domain/rules"

var sevenCardStud = Game{
	ID: "seven-card-stud", Name: "Seven-Card Stud", Family: Stud, Aliases: []string{"7-card stud"},
	Summary: "Two down, four up and one down, for high, low or both.",
	Options: baseOptions,
	build:   func(c chosen) rules.Rules { return stud(c.studJudging()) },
}

// studJudging is what baseOptions ask for in a game with up cards: played for low, the best low showing opens.
func (c chosen) studJudging() rules.Judging {
	j := c.judging(rules.Board{})
	if c.is(goal, "low") {
		j.Showing.By = rules.ByLow
	}
	return j
}
