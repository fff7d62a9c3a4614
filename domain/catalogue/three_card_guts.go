package catalogue

import "houserules/domain/rules"

var threeCardRanking = oneOf("ranking", "Hands rank", "plain", "monte-carlo")

var threeCardGuts = Game{
	ID: "three-card-guts", Name: "Three-Card Guts", Family: Guts, Aliases: []string{"Monte Carlo", "3-card guts"}, Varies: true,
	Summary: "Three cards, in or out; the losers match the pot.",
	Options: []Option{threeCardRanking, matchCap, wildTies},
	build: func(c chosen) rules.Rules {
		r := plainGuts(c, 3)
		if c.is(threeCardRanking, "monte-carlo") {
			r.Judging.Halves[0].Goal = rules.ThreeCard
		}
		return r
	},
}
