package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var (
	inside      = oneOf("inside", "Totals from 7 to 27 win", string(rules.InsideTiebreak), string(rules.InsideAlways), string(rules.InsideOff))
	rollYourOwn = toggle("roll", "Roll your own")
	specialAces = toggle("special-aces", "An up ace deals everybody a card")
	auction     = toggle("auction", "Auction the hits")
)

var sevenTwentySeven = Game{
	ID: "seven-twenty-seven", Name: "7/27", Family: Unusual,
	Summary: "Hit or stand, to come nearest to 7 or to 27.",
	Options: []Option{inside, rollYourOwn, specialAces, auction, bothTies},
	build: func(c chosen) rules.Rules {
		nearest := func(name rules.HalfName, target int) rules.Half {
			return rules.Half{Name: name, Goal: rules.Points, Target: target, Inside: rules.Inside(c[inside.Name])}
		}
		r := rules.Rules{
			Seats: 10,
			Steps: steps{
				{Do: rules.Deal, Down: 1, Up: 1, Roll: c.on(rollYourOwn)}, bet,
				{Do: rules.Hit, Roll: c.on(rollYourOwn), Auction: c.on(auction)}, bet,
				showdown,
			},
			Judging: rules.Judging{
				Halves:  []rules.Half{nearest("high", 27), nearest("low", 7)},
				Declare: true,
				Showing: rules.Showing{By: rules.ByTotal},
			},
		}
		if c.on(specialAces) {
			r.Triggers = []rules.Trigger{{Rank: cards.Ace, Effect: rules.DealAll}}
		}
		return r
	},
}
