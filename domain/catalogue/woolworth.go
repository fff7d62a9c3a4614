package catalogue

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/rules"
)

var (
	fivePrice = price("five", "Price of an up five", 25)
	tenPrice  = price("ten", "Price of an up ten", 50)
)

var woolworth = Game{
	ID: "woolworth", Name: "Woolworth", Family: Stud, Aliases: []string{"five and dime"}, Varies: true,
	Summary: "Fives and tens are wild, and an up one must be paid for.",
	Options: []Option{fivePrice, tenPrice, wildTies},
	build: func(c chosen) rules.Rules {
		return stud(forHigh(wildRanks(cards.Five, cards.Ten)), slices.Concat(c.fee(cards.Five, fivePrice), c.fee(cards.Ten, tenPrice))...)
	},
}

// fee charges for an up card of a rank, unless it is free.
func (c chosen) fee(rank cards.Rank, price Option) []rules.Trigger {
	if c.amount(price) == 0 {
		return nil
	}
	return []rules.Trigger{{Rank: rank, Effect: rules.PayOrFold, Price: c.amount(price)}}
}
