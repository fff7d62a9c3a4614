package odds

import (
	"fmt"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// goal is how the winners of one goal are charted, and how a simulated player plays for it. Only kind is needed.
type goal struct {
	// kind is the bar of the chart that an ordinary winning hand belongs in.
	kind func(rules.Half, showdown.Rating) Win
	// promise stands in for the hand's category in choosing a half to play for.
	promise func(rules.Half, showdown.Rating) int
	// keeps is the cards that he keeps in a draw. Without it, he throws what are at best kickers.
	keeps func(rules.Half, showdown.Rating) ranking.Set
	// hits is whether he takes another card. Without it, he takes five.
	hits func(*player) bool
}

var goals = map[rules.Goal]goal{
	rules.Between: {}, rules.Higher: {}, // nothing is charted for a bet against the pot

	rules.High: {kind: func(_ rules.Half, r showdown.Rating) Win {
		return Win{Hand: words.Capital(r.Hand.Category().Noun()), order: int(r.Hand.Category())}
	}},
	rules.ThreeCard: {kind: func(_ rules.Half, r showdown.Rating) Win {
		c := r.Hand.Category()
		return Win{Hand: words.Capital(c.Noun()), order: int(ranking.Order{Three: true}.Worth(ranking.Least(c, nil)) >> 24)}
	}},
	rules.Badugi: {
		kind: badugiKind, promise: func(_ rules.Half, r showdown.Rating) int { return r.Cards.Len() },
		keeps: func(_ rules.Half, r showdown.Rating) ranking.Set { return r.Cards },
	},
	rules.Low: {
		kind: lowKind, keeps: lowCards,
		promise: func(half rules.Half, r showdown.Rating) int { return min(lowCards(half, r).Len(), strong) },
	},
	rules.Points: {
		kind: pointsKind, hits: (*player).wantsPoints,
		promise: func(_ rules.Half, r showdown.Rating) int { return strong + nearEnough - r.Miss },
	},
	rules.HoleCard: {kind: func(half rules.Half, r showdown.Rating) Win {
		win := Win{Hand: words.Capital(r.Cards.First().Name()), order: int(r.Cards.First().Rank())}
		if half.Lowest {
			win.order = -win.order
		}
		return win
	}},
}

func badugiKind(_ rules.Half, r showdown.Rating) Win {
	if n := r.Cards.Len(); n < 4 {
		return Win{Hand: words.Capital(words.Count(n, "card")), order: orderUncontested + 1 + n}
	}
	_, top := r.Cards.Ends(true)
	return Win{Hand: words.Capital(top.Name()) + " badugi", order: -int(top)}
}

const (
	// lowEnough is the highest card that a player keeps for a low.
	lowEnough = 8
	// nearEnough is how many half points from a target a player stands.
	nearEnough = 2
)

func lowKind(half rules.Half, r showdown.Rating) Win {
	if r.Hand.Category() != ranking.HighCard || r.Hand.Len() == 0 {
		return Win{Hand: "Pair or worse", order: orderUncontested + 1}
	}
	top := r.Hand.Ranks()[0]
	return Win{Hand: words.Capital(top.Name()) + " low", order: -lowNumber(half, top)}
}

// lowCards returns a hand's wilds, and one card of each rank that is low enough.
func lowCards(half rules.Half, r showdown.Rating) ranking.Set {
	keep := r.Wilds
	for rank := cards.Two; rank <= cards.Ace; rank++ {
		if same := r.Cards &^ r.Wilds & ranking.OfRank(rank); lowNumber(half, rank) <= lowEnough {
			keep |= same & -same
		}
	}
	return keep
}

func lowNumber(half rules.Half, r cards.Rank) int {
	if half.Lowball == rules.DeuceToSeven {
		return int(r)
	}
	return r.AceLow()
}

// misses names each distance from a target, in half points; the last stands for all that are further.
var misses = []string{"Exactly", "½ off", "1 off", "1½ off", "2 off", "2½ off", "3 or more off"}

func pointsKind(_ rules.Half, r showdown.Rating) Win {
	miss := min(r.Miss, len(misses)-1)
	return Win{Hand: misses[miss], order: -miss}
}

func (p *player) wantsPoints() bool {
	pastAll := true
	for i := range p.halves {
		r := p.rateFor(&p.halves[i], p.own)
		if r.Miss <= nearEnough {
			return false
		}
		pastAll = pastAll && r.Over
	}
	return !pastAll
}

// Kinds of hand are ordered by a number; these lie above and below all the ordinary ones.
const (
	orderSpecial     = 100
	orderUncontested = -100
	orderNobody      = -101
)

// kindOf sorts a winning hand into one bar of its half's chart.
func kindOf(half rules.Half, r showdown.Rating) Win {
	switch {
	case r.Strength == 0:
		return Win{Hand: "Nobody", order: orderNobody}
	case r.Special != "":
		return Win{Hand: words.Capital(r.Special), order: orderSpecial}
	}
	return goals[half.Goal].kind(half, r)
}

func titleOf(game rules.Rules, step int, half rules.Half) string {
	if game.Count(rules.Stay) > 1 {
		round := rules.Rules{Steps: game.Steps[:step+1]}.Count(rules.Stay)
		return fmt.Sprintf("%s round, for %s", words.Capital(words.Ordinal(round)), half.Name)
	}
	if len(game.Judging.Halves) == 1 {
		return ""
	}
	return half.Title()
}
