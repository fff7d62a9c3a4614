package ranking

import (
	"math/bits"

	"houserules/domain/cards"
	"houserules/domain/rules"
)

// Part is one card of a hand as it is played.
type Part struct {
	// Cards is one card, or a group of eleven.
	Cards Set
	// As is the card that a wild became, or Unseen for a card played as itself.
	As cards.Card
}

// Play shows how the pool makes h, which must be its Best hand in that order,
// with as few wilds as it can. A wild that plays as itself is not counted.
func (p Pool) Play(o Order, h Hand) (parts []Part, wilds int) {
	suits := []cards.Suit{0}
	if h.Category().Suited() {
		suits = []cards.Suit{cards.Spades, cards.Hearts, cards.Diamonds, cards.Clubs}
	}
	for wilds = range h.Len() + 1 {
		// Each bit of places marks a card of the hand that a wild stands for, the last cards first.
		for places := 1<<h.Len() - 1; places >= 0; places-- {
			if bits.OnesCount(uint(places)) == wilds {
				for _, suit := range suits {
					if parts, ok := p.lay(o, h, uint(places), suit); ok {
						return parts, wilds
					}
				}
			}
		}
	}
	return nil, 0
}

// lay tries to make the hand with wilds in exactly those places, and in one suit if that is given.
func (p Pool) lay(o Order, h Hand, places uint, suit cards.Suit) ([]Part, bool) {
	var laid [Size]Part
	var used Set
	for i := range h.Len() {
		if places>>i&1 == 1 {
			continue
		}
		fits := OfRank(h.rank(i)) & (p.Naturals | p.Wilds) &^ used
		if suit != 0 {
			fits &= OfSuit(suit)
		}
		if fits&p.Naturals != 0 {
			fits &= p.Naturals
		}
		if fits == 0 {
			return nil, false
		}
		laid[i].Cards = fits & -fits
		used |= laid[i].Cards
	}
	flushCounts := o.Low != "" && o.Low != rules.AceToFive
	if flushCounts && suit == 0 && isFlush(used) && !p.breakFlush(&laid) {
		return nil, false
	}
	places, used = p.layBugs(&laid, o, h, places, suit, used)
	wilds, ok := p.spareWilds(used, bits.OnesCount(places))
	if !ok {
		return nil, false
	}
	for i := range h.Len() {
		if places>>i&1 == 1 {
			as := disguise(h.rank(i), suit, used, p.Naturals|p.Wilds)
			laid[i], wilds = Part{Cards: wilds[0], As: as}, wilds[1:]
			used |= SetOf(as)
		}
	}
	return append([]Part(nil), laid[:h.Len()]...), true
}

// layBugs fills those places of wilds that a bug can take. It returns the places that are left, and the cards that now play.
func (p Pool) layBugs(laid *[Size]Part, o Order, h Hand, places uint, suit cards.Suit, used Set) (uint, Set) {
	anyCard := o.Low != "" || h.Category().Suited() || h.Category() == Straight
	for i, bugs := 0, p.Bugs; i < h.Len() && bugs != 0; i++ {
		if places>>i&1 == 1 && (anyCard || h.rank(i) == cards.Ace) {
			laid[i] = Part{Cards: bugs & -bugs, As: disguise(h.rank(i), suit, used, p.Cards())}
			places, bugs, used = places&^(1<<i), bugs&(bugs-1), used|SetOf(laid[i].As)&^p.Cards()
		}
	}
	return places, used
}

func isFlush(s Set) bool { return (s & OfSuit(s.First().Suit())).Len() == Size }

// breakFlush swaps one card for another of its rank, if the pool has one.
func (p Pool) breakFlush(laid *[Size]Part) bool {
	for i, part := range laid {
		if other := (p.Naturals | p.Wilds) & OfRank(part.Cards.First().Rank()) &^ part.Cards; other != 0 {
			laid[i].Cards = other & -other
			return true
		}
	}
	return false
}

// spareWilds finds n wilds among the cards not used: wild cards first, then groups of eleven.
func (p Pool) spareWilds(used Set, n int) (wilds []Set, ok bool) {
	single, naturals := p.Wilds&^used, p.Naturals&^used
	var groups []pips
	if short := n - single.Len(); short > 0 {
		if !p.Elevens {
			return nil, false
		}
		groups, ok = findElevens(pipsOf(naturals), short, elevens)
		if !ok {
			return nil, false
		}
	}
	for ; single != 0; single &= single - 1 {
		wilds = append(wilds, single&-single)
	}
	for _, group := range groups {
		left := (pipsOf(naturals) - group).keep(naturals, 0)
		wilds, naturals = append(wilds, naturals&^left), left
	}
	return wilds, true
}

// disguise picks the card that a wild stands for. Outside a flush any suit
// would do, so it takes the one least likely to confuse: not a card already
// there, and never the fifth of a suit.
func disguise(r cards.Rank, suit cards.Suit, played, pool Set) cards.Card {
	if suit != 0 {
		return cards.New(r, suit)
	}
	for _, taken := range []Set{played | pool, played} {
		for _, s := range []cards.Suit{cards.Spades, cards.Diamonds, cards.Clubs, cards.Hearts} {
			if c := cards.New(r, s); !taken.Has(c) && (played&OfSuit(s)).Len() < Size-1 {
				return c
			}
		}
	}
	return cards.New(r, cards.Spades)
}
