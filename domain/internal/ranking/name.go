package ranking

import (
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// Name says the hand aloud: "a full house, kings over fives", or for a low "8-6-4-2-A".
func (o Order) Name(h Hand) string {
	deciders := h.Deciders()
	switch c := h.Category(); {
	case len(deciders) == 0:
		return "no cards"
	case o.Low != "" && h.Len() == 1:
		return words.A(deciders[0].Name())
	case o.Low != "" && c == HighCard:
		return Dashed(deciders)
	case o == Order{} && c == StraightFlush && deciders[0] == cards.Ace:
		return "a royal flush"
	default:
		return c.Say(deciders[:min(len(deciders), c.Headline())])
	}
}

// Headline returns how many ranks are said in naming a hand; the rest are kickers.
func (c Category) Headline() int {
	if c == TwoPair || c == FullHouse {
		return 2
	}
	return 1
}

// Say names a hand by one or more of its deciding ranks: "two pair, nines and fours".
func (c Category) Say(deciders []cards.Rank) string {
	first := deciders[0]
	var name string
	switch c {
	case HighCard:
		name = first.Name() + " high"
	case Pair:
		name = "a pair of " + first.Plural()
	case ThreeOfAKind, FourOfAKind, FiveOfAKind:
		name = words.Number(c.Shape()[0]) + " " + first.Plural()
	case TwoPair, FullHouse:
		name = c.Name() + ", " + first.Plural()
	case Straight, Flush, StraightFlush:
		name = c.Name() + ", " + first.Name() + " high"
	}
	if len(deciders) > 1 && c == TwoPair {
		name += " and " + deciders[1].Plural()
	}
	if len(deciders) > 1 && c == FullHouse {
		name += " over " + deciders[1].Plural()
	}
	if len(deciders) > c.Headline() {
		name += " with " + Dashed(deciders[c.Headline():])
	}
	return name
}

// Dashed writes ranks as a low is called: "10-6-4-2-A".
func Dashed(ranks []cards.Rank) string { return strings.Join(list.Map(ranks, cards.Rank.Label), "-") }
