package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

var (
	fourPrice    = price("four", "Price of a card for an up four", 50)
	rollStreets  = oneOf("roll", "Roll your own", "off", "first", "all")
	littleLeague = toggle("little-league", "Little League: up threes go to the centre")
	homeRun      = toggle("home-run", "Home run: 2-3-4-5 wins outright")
	stealBase    = toggle("steal", "Steal a card on 3-4 or 4-5")
)

var baseball = Game{
	ID: "baseball", Name: "Baseball", Family: Stud,
	Summary: "Threes and nines are wild; an up three costs the pot, an up four buys a card.",
	Options: []Option{
		matchCap.needs("little-league", "off"), fourPrice, rollStreets, littleLeague, homeRun, stealBase, wildTies,
	},
	build: func(c chosen) rules.Rules {
		three := rules.Trigger{Rank: cards.Three, Effect: rules.MatchOrFold, Cap: c.amount(matchCap)}
		if c.on(littleLeague) {
			three = rules.Trigger{Rank: cards.Three, Effect: rules.ToCentre}
		}
		four := rules.Trigger{Rank: cards.Four, Effect: rules.Buy, Price: c.amount(fourPrice)}
		r := stud(forHigh(wildRanks(cards.Three, cards.Nine)), three, four)

		for i, step := range r.Steps {
			r.Steps[i].Roll = step.Up > 0 && (c.is(rollStreets, "all") || c.is(rollStreets, "first") && i == 0)
		}
		if c.on(homeRun) {
			r.Judging.Scoop = rules.Holding{Name: "home-run", Ranks: []cards.Rank{cards.Two, cards.Three, cards.Four, cards.Five}}
		}
		if c.on(stealBase) {
			r.Triggers = append(r.Triggers,
				rules.Trigger{Rank: cards.Four, After: cards.Three, Effect: rules.Steal, Optional: true},
				rules.Trigger{Rank: cards.Five, After: cards.Four, Effect: rules.Steal, Optional: true},
			)
		}
		return r
	},
}
