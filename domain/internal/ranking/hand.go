package ranking

import (
	"math/bits"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
)

// Category is a kind of poker hand.
type Category uint8

// The categories, worst first for high. Zero is no category.
const (
	HighCard Category = iota + 1
	Pair
	TwoPair
	ThreeOfAKind
	Straight
	Flush
	FullHouse
	FourOfAKind
	StraightFlush
	FiveOfAKind
)

// Size is the most cards that play.
const Size = 5

var categories = [...]struct {
	code, name string
	shape      []int
}{
	HighCard:      {"high-card", "high card", []int{1, 1, 1, 1, 1}},
	Pair:          {"pair", "a pair", []int{2, 1, 1, 1}},
	TwoPair:       {"two-pair", "two pair", []int{2, 2, 1}},
	ThreeOfAKind:  {"three-of-a-kind", "three of a kind", []int{3, 1, 1}},
	Straight:      {"straight", "a straight", []int{1}},
	Flush:         {"flush", "a flush", []int{1, 1, 1, 1, 1}},
	FullHouse:     {"full-house", "a full house", []int{3, 2}},
	FourOfAKind:   {"four-of-a-kind", "four of a kind", []int{4, 1}},
	StraightFlush: {"straight-flush", "a straight flush", []int{1}},
	FiveOfAKind:   {"five-of-a-kind", "five of a kind", []int{5}},
}

// String is the category as it is typed: "full-house".
func (c Category) String() string { return categories[c].code }

// Name is the category said aloud: "a full house".
func (c Category) Name() string { return categories[c].name }

// Noun is Name without an article: "full house".
func (c Category) Noun() string { return strings.ReplaceAll(c.String(), "-", " ") }

// Shape says how many cards each deciding rank has, most important first: 3
// and 2 for a full house. A straight is decided by its top card alone. The
// slice is read-only.
func (c Category) Shape() []int { return categories[c].shape }

// Suited reports whether the five cards are of one suit.
func (c Category) Suited() bool { return c == Flush || c == StraightFlush }

// Hand is a category and the ranks of up to five cards, most important first.
// Of two high hands the greater wins; Order.Worth compares hands of any order.
type Hand uint32

// Category returns the kind of hand. No cards at all are a HighCard.
func (h Hand) Category() Category { return Category(h >> 20) }

// Len returns how many cards play.
func (h Hand) Len() int { return Size - bits.TrailingZeros32(uint32(h)|1<<20)/4 }

// Ranks lists the rank of each card that plays: K K K 5 5.
func (h Hand) Ranks() []cards.Rank {
	ranks := make([]cards.Rank, h.Len())
	for i := range ranks {
		ranks[i] = h.rank(i)
	}
	return ranks
}

// Deciders lists the ranks that follow the category's Shape: K 5.
func (h Hand) Deciders() []cards.Rank {
	var ranks []cards.Rank
	at := 0
	for _, n := range h.Category().Shape() {
		if at < h.Len() {
			ranks = append(ranks, h.rank(at))
		}
		at += n
	}
	return ranks
}

// Letters writes the ranks that play: "KKK55".
func (h Hand) Letters() string { return strings.Join(list.Map(h.Ranks(), cards.Rank.String), "") }

// String writes the hand as the judge command does: "full-house KKK55".
func (h Hand) String() string { return strings.TrimSpace(h.Category().String() + " " + h.Letters()) }

func (h Hand) rank(i int) cards.Rank { return printed(int(h >> (16 - 4*i) & 15)) }

// Least returns a bound that exactly those high hands reach which are of a
// better category, or of this one with deciding ranks at least as good.
func Least(c Category, deciders []cards.Rank) Hand {
	b := begin(c)
	for i, r := range deciders {
		b = b.add(int(r), c.Shape()[i])
	}
	return b.hand
}

// everyCard has a one in the four bits of each card of a Hand.
const everyCard Hand = 0x11111

// builder writes a Hand from its most important card down.
type builder struct {
	hand Hand
	free int
}

func begin(c Category) builder { return builder{Hand(c) << 20, Size} }

func (b builder) add(rank, copies int) builder {
	b.free -= copies
	b.hand |= Hand(rank) * (everyCard >> (4 * uint(Size-copies))) << (4 * uint(b.free))
	return b
}

// fill finishes the hand with the highest of the ranks, as far as they go.
func (b builder) fill(ranks rankSet) Hand {
	for b.free > 0 && ranks != 0 {
		top := ranks.top()
		b, ranks = b.add(top, 1), ranks.without(top)
	}
	return b.hand
}

// run is the straight or straight flush with that top card.
func run(c Category, top int) Hand { return begin(c).add(top, Size).hand - 0x01234 }
