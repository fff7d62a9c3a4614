package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var (
	legs      = number("legs", "Legs to win", 2, 1, 5)
	fine      = price("fine", "Fine when nobody stays, for each deal", 10)
	lowRounds = Option{Name: "low-rounds", Label: "Rounds played for low", Kind: AnyOf, Default: None, Values: []string{"3", "5", "7"}}
)

var threeFiveSeven = Game{
	ID: "three-five-seven", Name: "3-5-7", Family: Guts,
	Summary: "Three rounds of guts a deal, played for legs.",
	Options: []Option{legs, lossCap, fine, lowRounds, low.needs("low-rounds", "3", "5", "7", "3 5", "3 7", "5 7", "3 5 7"), wildTies},
	build: func(c chosen) rules.Rules {
		round := func(wildRank cards.Rank) rules.Step {
			half := high()
			if c.has(lowRounds, wildRank.String()) {
				half = c.lowHalf()
			}
			half.Wilds = []rules.Wild{wildRanks(wildRank)}
			guts := rules.Guts{Alone: rules.GetsLeg, Several: rules.PayWinner, Cap: c.amount(lossCap)}
			return rules.Step{Do: rules.Stay, Guts: guts, Halves: []rules.Half{half}}
		}
		threes, fives, sevens := round(cards.Three), round(cards.Five), round(cards.Seven)
		if threes.Halves[0].Goal == rules.High {
			threes.Halves[0].Beats = rules.Holding{Name: "three-five-seven", Ranks: []cards.Rank{cards.Three, cards.Five, cards.Seven}}
		}
		threes.Guts.Private, fives.Guts.Private = true, true
		sevens.Guts.Fine = c.amount(fine)
		return rules.Rules{
			Seats:   7,
			Steps:   steps{down(3), threes, down(2), fives, down(2), sevens, {Do: rules.Again, Legs: c.number(legs)}},
			Judging: rules.Judging{Halves: sevens.Halves},
		}
	},
}
