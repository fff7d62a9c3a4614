package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var threes = oneOf("threes", "A turned three costs", "free", "match")

var nightBaseball = Game{
	ID: "night-baseball", Name: "Night Baseball", Family: Unusual, Aliases: []string{"No Peek", "Midnight Baseball"}, Varies: true,
	Summary: "Nobody looks; turn until you lead. Threes and nines are wild, and a four buys a card.",
	Options: []Option{fourPrice, threes, matchCap.needs("threes", "match"), wildTies},
	build: func(c chosen) rules.Rules {
		r := noPeek(forHigh(wildRanks(cards.Three, cards.Nine)))
		if c.is(threes, "match") {
			r.Triggers = []rules.Trigger{{Rank: cards.Three, Effect: rules.MatchOrFold, Cap: c.amount(matchCap)}}
		}
		r.Triggers = append(r.Triggers, rules.Trigger{Rank: cards.Four, Effect: rules.Buy, Price: c.amount(fourPrice), Blind: true})
		return r
	},
}
