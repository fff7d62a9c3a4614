package showdown

import (
	"math/bits"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

func init() {
	goals[rules.HoleCard] = &goal{
		rank: rankHoleCard,
		call: func(e *entry) (code, name string) {
			c := e.marked.Naturals.First()
			return "hole-card " + c.Rank().String(), "the " + c.Name() + " in the hole"
		},
		margin: func(_ *referee, half rules.Half, _, _ *entry) string {
			if half.Lowest {
				return "the lower " + half.Suit.Singular() + " wins"
			}
			return "the higher " + half.Suit.Singular() + " wins"
		},
		unclaimed: func(half rules.Half) string { return "Nobody has a " + half.Suit.Singular() + " in the hole." },
	}
}

func rankHoleCard(_ *referee, half *rules.Half, e *entry) bool {
	suited := e.at.down & ranking.OfSuit(half.Suit)
	if suited == 0 {
		return false
	}
	if half.Lowest {
		e.marked = ranking.Pool{Naturals: suited & -suited}
		e.worth = uint32(cards.Ace + 1 - suited.First().Rank())
		return true
	}
	e.marked = ranking.Pool{Naturals: 1 << (bits.Len64(uint64(suited)) - 1)}
	e.worth = uint32(e.marked.Naturals.First().Rank())
	return true
}
