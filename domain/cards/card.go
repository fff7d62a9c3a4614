// Package cards is the 52-card deck, its two jokers, and the card that nobody has seen yet.
package cards

import (
	"strings"

	"houserules/domain/internal/list"
)

// Rank is a card's printed rank, with the ace high. Zero is no rank.
type Rank uint8

// The ranks.
const (
	Two Rank = iota + 2
	Three
	Four
	Five
	Six
	Seven
	Eight
	Nine
	Ten
	Jack
	Queen
	King
	Ace
)

// Suit is a card's suit, ascending in the order that decides a bring-in. Zero is no suit.
type Suit uint8

// The suits.
const (
	Clubs Suit = iota + 1
	Diamonds
	Hearts
	Spades
)

// Colour is the colour of a suit.
type Colour string

// The colours.
const (
	Red   Colour = "red"
	Black Colour = "black"
)

// Card is one card of the deck, or Unseen.
type Card uint8

// Unseen is a card whose face the table has not seen. It has no rank or suit.
const Unseen Card = 0

// The jokers have no rank or suit. They are told apart only so that each card in play is one value:
// people write Jk for either, and the second is stored as Jr.
const (
	Joker       Card = 1 << 4
	SecondJoker Card = 2 << 4
)

// DeckSize is the number of cards in the deck, without jokers.
const DeckSize = 52

const (
	rankLetters = "??23456789TJQKA"
	suitLetters = "?cdhs"
)

var (
	rankNames   = strings.Fields("? ? two three four five six seven eight nine ten jack queen king ace")
	suitNames   = strings.Fields("? clubs diamonds hearts spades")
	suitSymbols = strings.Fields("? ♣ ♦ ♥ ♠")
)

// New returns the card of that rank and suit.
func New(r Rank, s Suit) Card { return Card(uint8(s)<<4 | uint8(r)) }

// Deck returns the 52 cards, by suit and then rank.
func Deck() []Card {
	deck := make([]Card, 0, DeckSize)
	for s := Clubs; s <= Spades; s++ {
		for r := Two; r <= Ace; r++ {
			deck = append(deck, New(r, s))
		}
	}
	return deck
}

// IsJoker reports whether the card is one of the jokers.
func (c Card) IsJoker() bool { return c == Joker || c == SecondJoker }

// Among returns the card that is meant when c is named and some cards are taken:
// c itself, unless it is a joker that is taken while the other is not.
func (c Card) Among(taken func(Card) bool) Card {
	if other := Joker + SecondJoker - c; c.IsJoker() && taken(c) && !taken(other) {
		return other
	}
	return c
}

func (c Card) Rank() Rank { return Rank(c & 15) }

func (c Card) Suit() Suit {
	if c.IsJoker() {
		return 0
	}
	return Suit(c >> 4)
}

// Seen reports whether the card's face is known.
func (c Card) Seen() bool { return c != Unseen }

// String writes the card as it is stored and typed: "Ts", or "??".
func (c Card) String() string {
	switch c {
	case Joker:
		return "Jk"
	case SecondJoker:
		return "Jr"
	}
	return c.Rank().String() + c.Suit().String()
}

// Label writes the card as it is printed: "10♠".
func (c Card) Label() string {
	if c.IsJoker() {
		return "Joker"
	}
	return c.Rank().Label() + c.Suit().Symbol()
}

// Name says the card aloud: "ten of spades".
func (c Card) Name() string {
	switch {
	case !c.Seen():
		return "unseen card"
	case c.IsJoker():
		return "joker"
	}
	return c.Rank().Name() + " of " + c.Suit().Name()
}

// String is the rank's one letter: "T".
func (r Rank) String() string { return rankLetters[r : r+1] }

// Label is the rank as printed: "10".
func (r Rank) Label() string {
	if r == Ten {
		return "10"
	}
	return r.String()
}

// Name is the rank said aloud: "six".
func (r Rank) Name() string { return rankNames[r] }

// Plural is several of the rank said aloud: "sixes".
func (r Rank) Plural() string {
	if r == Six {
		return "sixes"
	}
	return r.Name() + "s"
}

// AceLow is the rank's number when the ace counts as one.
func (r Rank) AceLow() int {
	if r == Ace {
		return 1
	}
	return int(r)
}

// String is the suit's one letter: "s".
func (s Suit) String() string { return suitLetters[s : s+1] }

// Symbol is the suit as printed: "♠".
func (s Suit) Symbol() string { return suitSymbols[s] }

// Name is the suit said aloud: "spades".
func (s Suit) Name() string { return suitNames[s] }

// Singular is one card of the suit: "spade".
func (s Suit) Singular() string { return strings.TrimSuffix(s.Name(), "s") }

func (s Suit) Colour() Colour {
	if s == Hearts || s == Diamonds {
		return Red
	}
	return Black
}

// Format writes cards as ParseList reads them: "As Td ??".
func Format(cs []Card) string { return strings.Join(list.Map(cs, Card.String), " ") }

// Labels writes cards as they are printed: "A♠ 10♦".
func Labels(cs []Card) string { return strings.Join(list.Map(cs, Card.Label), " ") }
