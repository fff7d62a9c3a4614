package ranking

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

// Order is a way to rank hands. The zero Order is high.
type Order struct {
	Low rules.Lowball
	// Three ranks high hands of three cards, in which straights and flushes count.
	Three bool
}

// Worth places a hand in the order: more is better. It is below 1<<28.
func (o Order) Worth(h Hand) uint32 {
	switch {
	case o.Three:
		return threeCardPlaces[h.Category()]<<24 | uint32(h)
	case o.Low == "":
		return uint32(h)
	}
	return uint32(h.Len())<<24 | (1<<24 - 1 - uint32(h))
}

func (o Order) better(a, b Hand) Hand {
	if b != 0 && o.Worth(b) > o.Worth(a) {
		return b
	}
	return a
}

func (o Order) best(naturals Set, wilds, bugs int) Hand {
	switch {
	case o.Low != "":
		return Low(o.Low, naturals, wilds+bugs)
	case bugs > 0:
		return o.withBugs(naturals, wilds, bugs)
	case o.Three:
		return threeCard(naturals, wilds)
	}
	return High(naturals, wilds)
}

// withBugs plays them all as aces, or else as wilds in a straight or flush, which has room for an ace too.
func (o Order) withBugs(naturals Set, wilds, bugs int) Hand {
	aces := naturals
	for range bugs {
		missing := OfRank(cards.Ace) &^ aces
		if missing == 0 && !o.Three {
			return begin(FiveOfAKind).add(int(cards.Ace), Size).hand
		}
		aces |= missing & -missing
	}
	best := o.best(aces, wilds, 0)
	if o.Three {
		return o.better(best, threeInLine(naturals, wilds+bugs))
	}
	if wilds+bugs >= Size {
		return o.better(best, run(StraightFlush, int(cards.Ace)))
	}
	if top := straightTop(naturals.tally()[1], wilds+bugs); top != 0 {
		best = o.better(best, run(Straight, top))
	}
	return o.better(best, bestSuited(naturals, wilds+bugs))
}

// Pool is the cards that one player may use together.
type Pool struct {
	Naturals, Wilds Set
	// Bugs are wild in a low, a straight or a flush, and are otherwise aces.
	Bugs Set
	// Elevens lets natural cards that add up to 11 be traded for one wild.
	Elevens bool
}

// Cards returns all that are in the pool.
func (p Pool) Cards() Set { return p.Naturals | p.Wilds | p.Bugs }

// Best returns the best hand that the pool can make.
func (p Pool) Best(o Order) Hand {
	wilds, bugs := p.Wilds.Len(), p.Bugs.Len()
	best := o.best(p.Naturals, wilds, bugs)
	if !p.Elevens || wilds >= Size {
		return best
	}
	eachTrade(pipsOf(p.Naturals), Size-wilds, func(left pips, groups int) {
		// Which suits are traded away matters only to a flush, so it is enough to spare each suit in turn.
		for suit := cards.Clubs; suit <= cards.Spades; suit++ {
			best = o.better(best, o.best(left.keep(p.Naturals, suit), wilds+groups, bugs))
		}
	})
	return best
}
