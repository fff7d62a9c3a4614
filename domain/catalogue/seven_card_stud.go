package catalogue

import (
	"slices"

	"houserules/domain/rules"
)

var lastCard = extra("buy", "Price of replacing a card at the end")

var sevenCardStud = Game{
	ID: "seven-card-stud", Name: "Seven-Card Stud", Family: Stud, Aliases: []string{"7-card stud"},
	Summary: "Two down, four up and one down, for high, low or both.",
	Options: append(slices.Clip(baseOptions), lastCard),
	build: func(c chosen) rules.Rules {
		return rules.Rules{Seats: fullTable, Steps: c.toShowdown(studStreets()), Judging: c.studJudging()}
	},
}

// studJudging is what baseOptions ask for in a game with up cards: played for low, the best low showing opens.
func (c chosen) studJudging() rules.Judging {
	j := c.judging(rules.Board{})
	if c.is(goal, "low") {
		j.Showing.By = rules.ByLow
	}
	return j
}

// toShowdown ends a stud, with a card to buy and one more bet if that was chosen.
func (c chosen) toShowdown(streets steps) steps {
	price := c.amount(lastCard)
	return streets.when(price > 0, rules.Step{Do: rules.Exchange, Price: price}, bet).then(showdown)
}
