package catalogue

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

func anaconda(c chosen) steps {
	return steps{down(7), {Do: rules.Pass, Left: 2, Right: 1}}.then(stackAndRoll(c)...)
}

// stackAndRoll ends a game of seven cards: five are kept, and turned up one at a time.
func stackAndRoll(c chosen) steps {
	return steps{{Do: rules.Discard, Cards: 2, Stack: true}}.
		times(4, revealOne, bet).
		when(c.on(lastBet), revealOne, bet).
		then(showdown)
}

func deucesAcesOneEyedFaces() []rules.Wild {
	return []rules.Wild{
		wildRanks(cards.Two, cards.Ace),
		{Kind: rules.WildCards, Cards: cards.MustParse("Js Jh Kd")},
	}
}

var anacondaDAOF = Game{
	ID: "anaconda-daof", Name: "Anaconda, DAOF", Family: Draw,
	Summary: "Pass three, keep five, roll them; deuces, aces and one-eyed faces are wild.",
	Options: []Option{lastBet, wildTies},
	build: func(c chosen) rules.Rules {
		return rules.Rules{Seats: 7, Steps: anaconda(c), Judging: forHigh(deucesAcesOneEyedFaces()...)}
	},
}
