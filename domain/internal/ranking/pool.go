package ranking

import (
	"houserules/domain/cards"
	"houserules/domain/rules"
)

// Order is a way to rank hands. The zero Order is high.
type Order struct {
	Low rules.Lowball
}

// Worth places a hand in the order: more is better. It is below 1<<28.
func (o Order) Worth(h Hand) uint32 {
	if o.Low == "" {
		return uint32(h)
	}
	return uint32(h.Len())<<24 | (1<<24 - 1 - uint32(h))
}

func (o Order) best(naturals Set, wilds int) Hand {
	if o.Low == "" {
		return High(naturals, wilds)
	}
	return Low(o.Low, naturals, wilds)
}

// Pool is the cards that one player may use together.
type Pool struct {
	Naturals, Wilds Set
	// Elevens lets natural cards that add up to 11 be traded for one wild.
	Elevens bool
}

// Best returns the best hand that the pool can make.
func (p Pool) Best(o Order) Hand {
	wilds := p.Wilds.Len()
	best := o.best(p.Naturals, wilds)
	if !p.Elevens || wilds >= Size {
		return best
	}
	eachTrade(pipsOf(p.Naturals), Size-wilds, func(left pips, groups int) {
		// Which suits are traded away matters only to a flush, so it is enough to spare each suit in turn.
		for suit := cards.Clubs; suit <= cards.Spades; suit++ {
			if h := o.best(left.keep(p.Naturals, suit), wilds+groups); o.Worth(h) > o.Worth(best) {
				best = h
			}
		}
	})
	return best
}
