package catalogue

import "houserules/domain/rules"

var daofWilds = toggle("daof-wilds", "Deuces, aces and one-eyed faces are wild too")

var anacondaDirectorsCut = Game{
	ID: "anaconda-directors-cut", Name: "Anaconda, Director's Cut", Family: Draw,
	Summary: "High-low Anaconda: your lowest card is wild for high, your highest for low.",
	Options: []Option{daofWilds, lastBet, low, declare, bothTies, wildTies},
	build: func(c chosen) rules.Rules {
		lowHalf := c.lowHalf()
		lowHalf.Wilds = []rules.Wild{{Kind: rules.HighestHeld}}
		j := rules.Judging{
			Halves:  []rules.Half{high(rules.Wild{Kind: rules.LowestHeld}), lowHalf},
			Showing: rules.Showing{NoWilds: true},
		}
		if c.on(daofWilds) {
			j.Wilds = deucesAcesOneEyedFaces()
		}
		return rules.Rules{Seats: 7, Steps: anaconda(c), Judging: j}
	},
}
