// Package ranking finds the best poker hand in a pool of cards, for high or for
// any of the three lows, with wilds and with fewer than five cards.
//
// It knows nothing of games: the caller says which cards are wild.
package ranking

import (
	"math/bits"

	"houserules/domain/cards"
)

// Set is a set of cards: sixteen bits a suit, one for each rank. The jokers have bits that no rank uses.
type Set uint64

// Jokers is both jokers.
const Jokers Set = 1<<(cards.Joker-16) | 1<<(cards.SecondJoker-16)

// rankSet is a set of ranks. Bit 1 stands for an ace that plays low.
type rankSet uint16

const allRanks rankSet = 0x7ffc

const lowAce = 1

// SetOf returns the set of the cards that have been seen.
func SetOf(list ...cards.Card) (s Set) {
	for _, c := range list {
		if c.Seen() {
			s |= 1 << (c - 16)
		}
	}
	return s
}

// OfRank returns the four cards of a rank. No rank has no cards.
func OfRank(r cards.Rank) Set {
	if r == 0 {
		return 0
	}
	return 0x0001_0001_0001_0001 << r
}

// OfSuit returns the thirteen cards of a suit. No suit has no cards.
func OfSuit(s cards.Suit) Set {
	if s == 0 {
		return 0
	}
	return Set(allRanks) << (16 * (s - 1))
}

// OfColour returns the twenty-six cards of a colour.
func OfColour(c cards.Colour) Set {
	if c == cards.Red {
		return OfSuit(cards.Hearts) | OfSuit(cards.Diamonds)
	}
	return OfSuit(cards.Spades) | OfSuit(cards.Clubs)
}

func (s Set) Len() int { return bits.OnesCount64(uint64(s)) }

func (s Set) Has(c cards.Card) bool { return s&SetOf(c) != 0 }

// First returns the first card in the order of cards.Deck, or Unseen if there is none. A joker comes just before a two.
func (s Set) First() cards.Card {
	if s == 0 {
		return cards.Unseen
	}
	return cards.Card(bits.TrailingZeros64(uint64(s)) + 16)
}

// Cards lists the set in the order of cards.Deck.
func (s Set) Cards() []cards.Card {
	list := make([]cards.Card, 0, s.Len())
	for ; s != 0; s &= s - 1 {
		list = append(list, s.First())
	}
	return list
}

// Neighbours returns every card that is next in rank, in the same suit, to a
// card of the set. The ace is next to both the king and the two.
func (s Set) Neighbours() Set {
	const span = cards.Ace - cards.Two
	aces, twos := s&OfRank(cards.Ace), s&OfRank(cards.Two)
	return (s&^aces)<<1 | (s&^twos)>>1 | aces>>span | twos<<span
}

// Ends returns the lowest and the highest rank in the set, or no ranks if it is empty.
func (s Set) Ends(aceLow bool) (lowest, highest cards.Rank) {
	s &^= Jokers
	if s == 0 {
		return 0, 0
	}
	if aceLow {
		s = s.acesLow()
	}
	held := s.tally()[1]
	return printed(held.bottom()), printed(held.top())
}

func (s Set) acesLow() Set {
	aces := s & OfRank(cards.Ace)
	return s&^aces | aces>>(cards.Ace-lowAce)
}

func (s Set) suits() [4]rankSet {
	return [4]rankSet{rankSet(s), rankSet(s >> 16), rankSet(s >> 32), rankSet(s >> 48)}
}

// tally returns, at each index n, the ranks of which the set has at least n cards.
func (s Set) tally() [6]rankSet {
	c, d, h, p := rankSet(s), rankSet(s>>16), rankSet(s>>32), rankSet(s>>48)
	return [6]rankSet{
		allRanks,
		c | d | h | p,
		c&d | h&p | (c|d)&(h|p),
		c&d&(h|p) | h&p&(c|d),
		c & d & h & p,
	}
}

func (r rankSet) len() int    { return bits.OnesCount16(uint16(r)) }
func (r rankSet) top() int    { return bits.Len16(uint16(r)) - 1 }
func (r rankSet) bottom() int { return bits.TrailingZeros16(uint16(r)) }

func (r rankSet) without(rank int) rankSet { return r &^ (1 << rank) }

// lowest keeps the n lowest ranks.
func (r rankSet) lowest(n int) rankSet {
	rest := r
	for ; n > 0; n-- {
		rest &= rest - 1
	}
	return r &^ rest
}

// printed is the rank on the face of a card that plays as the given number.
func printed(number int) cards.Rank {
	if number == lowAce {
		return cards.Ace
	}
	return cards.Rank(number)
}
