package catalogue

import "houserules/domain/rules"

var longGame = toggle("long", "Long game: the board plays too")

var triplets = Game{
	ID: "triplets", Name: "Triplets", Family: SharedCards,
	Summary: "Your three and one of three groups, high and low, a share to each winner.",
	Options: []Option{longGame, lastBet, low, declare, bothTies, wildTies},
	build: func(c chosen) rules.Rules {
		return rules.Rules{
			Seats: 13,
			Steps: steps{down(3), bet, share(3), bet, share(3), bet, share(3)}.when(c.on(lastBet), bet).then(showdown),
			Judging: rules.Judging{
				Board:       rules.Board{Shape: rules.Groups, Cards: 9, Groups: 3},
				Halves:      []rules.Half{high(), c.lowHalf()},
				EqualShares: true,
				BoardPlays:  c.on(longGame),
			},
		}
	},
}
