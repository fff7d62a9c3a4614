package rules

import (
	"slices"

	"houserules/domain/cards"
)

// Judging is how hands are made and compared, and how a pot divides.
type Judging struct {
	Board Board `json:"board,omitzero"`
	// Signs, if there are any, has one for each card of the board.
	Signs []Sign `json:"signs,omitempty"`
	// Halves are the one or two ways to win; the first gets the odd chip.
	Halves []Half `json:"halves"`
	// Wilds hold in every half that is not Natural.
	Wilds []Wild `json:"wilds,omitempty"`
	// Jokers are added to the deck. One is wild where anything can be, and elsewhere counts for nothing.
	Jokers int `json:"jokers,omitzero"`
	// Bug limits a joker, in a hand for high, to an ace or any card of a straight or flush.
	Bug bool `json:"bug,omitzero"`
	// DeadSuit is out of every pool. Five real cards of it are a flush that beats any other high hand.
	DeadSuit cards.Suit `json:"dead-suit,omitzero"`
	// FewestWilds breaks a tie for the hand that can be made with fewer wild cards.
	FewestWilds bool `json:"fewest-wilds,omitzero"`
	// Scandal kills a hand that holds both ranks, printed, in different suits.
	Scandal Scandal `json:"scandal,omitzero"`
	// Glut makes a hand with too many cards of a suit lose to any hand with fewer.
	Glut Glut `json:"glut,omitzero"`
	// Scoop is a printed holding that wins the whole of every pot, and may be shown at any time.
	Scoop Holding `json:"scoop,omitzero"`

	// Declare makes each player name the half, or both, that he plays for.
	Declare bool `json:"declare,omitzero"`
	// BothTiesLose puts out a player who names both halves and only ties one.
	BothTiesLose bool `json:"both-ties-lose,omitzero"`
	// EqualShares cuts the pot into one share per winning hand instead of into halves.
	EqualShares bool `json:"equal-shares,omitzero"`
	// WinBoth gives the pot only to those who win or tie both halves. Otherwise it carries.
	WinBoth bool `json:"win-both,omitzero"`
	// BoardPlays enters the best five of any two groups of the board in each half.
	// Unless a player beats it outright it is the one winner, and its share carries.
	BoardPlays bool `json:"board-plays,omitzero"`

	Showing Showing `json:"showing,omitzero"`
}

// MustShow reports whether the last player left at a showdown still has to show to be paid.
func (j Judging) MustShow() bool {
	return j.Scandal.First != 0 || j.BoardPlays || j.WinBoth || j.ShowsAlone()
}

// Wild returns the first wild rule of a kind, in the game or in one of its halves.
func (j Judging) Wild(kind WildKind) (Wild, bool) {
	all := slices.Clone(j.Wilds)
	for _, half := range j.Halves {
		all = append(all, half.Wilds...)
	}
	if i := slices.IndexFunc(all, func(w Wild) bool { return w.Kind == kind }); i >= 0 {
		return all[i], true
	}
	return Wild{}, false
}

// DeckSize is the number of cards in the game's deck.
func (j Judging) DeckSize() int { return cards.DeckSize + j.Jokers }

// Deck returns the game's cards, the jokers last.
func (j Judging) Deck() []cards.Card {
	return append(cards.Deck(), []cards.Card{cards.Joker, cards.SecondJoker}[:min(max(j.Jokers, 0), MaxJokers)]...)
}

// ShowsAlone reports whether even a player who is left alone by folds has to show that his hand is good enough.
func (j Judging) ShowsAlone() bool {
	return len(j.Halves) > 0 && !slices.ContainsFunc(j.Halves, func(h Half) bool { return h.AtLeast == "" })
}

// HalfName names a half in declarations and rulings: "high", "low", "red", "natural".
// A game with one half calls it "high", or "low" if it is played for low.
type HalfName string

// Both is the declaration for both halves.
const Both HalfName = "both"

// Lowball is a way to rank lows.
type Lowball string

// The three lows.
const (
	AceToFive    Lowball = "ace-to-five"
	AceToSix     Lowball = "ace-to-six"
	DeuceToSeven Lowball = "deuce-to-seven"
)

// Inside is how a total between the two halves' targets compares with one outside them.
type Inside string

// The values of Inside.
const (
	InsideTiebreak Inside = "tiebreak"
	InsideAlways   Inside = "always"
	InsideOff      Inside = "off"
)

// Category is a kind of high hand, spelt as the judge command does.
type Category string

// Categories lists those that a half can ask for, from the lowest.
func Categories() []Category {
	return []Category{"pair", "two-pair", "three-of-a-kind", "straight", "flush", "full-house"}
}

// Half is one way to win a share of the pot.
type Half struct {
	Name    HalfName `json:"name"`
	Goal    Goal     `json:"goal"`
	Lowball Lowball  `json:"lowball,omitzero"`
	// Qualifier makes a low need five different ranks, none above it.
	Qualifier cards.Rank `json:"qualifier,omitzero"`
	Target    int        `json:"target,omitzero"`
	Inside    Inside     `json:"inside,omitzero"`
	Suit      cards.Suit `json:"suit,omitzero"`
	// Lowest makes the deuce the best hole card, and the ace the worst. In a ruling on Between, it says that an ace was called low.
	Lowest bool `json:"lowest,omitzero"`
	// AtLeast is the worst high hand that has a claim.
	AtLeast Category `json:"at-least,omitzero"`
	// Line plays only that line of the board, counted from 1. OwnOnly plays no shared card, and any of a player's own.
	Line    int  `json:"line,omitzero"`
	OwnOnly bool `json:"own-only,omitzero"`
	// Colour plays only the cards of one colour, and needs at least MinCards of them, or one.
	Colour   cards.Colour `json:"colour,omitzero"`
	MinCards int          `json:"min-cards,omitzero"`
	// Wilds hold in this half, beside the game's.
	Wilds []Wild `json:"wilds,omitempty"`
	// Natural makes nothing wild in this half, whatever the twists.
	Natural bool `json:"natural,omitzero"`
	// Beats is a printed holding that beats every other hand in this half.
	Beats Holding `json:"beats,omitzero"`
}

// Holding is a named set of printed ranks, of any suits: "home-run".
type Holding struct {
	Name  string       `json:"name"`
	Ranks []cards.Rank `json:"ranks"`
}

// Scandal is two ranks that must not meet in different suits.
type Scandal struct {
	First  cards.Rank `json:"first"`
	Second cards.Rank `json:"second"`
	// AtOnce kills a hand as soon as the scandal is among its up cards.
	AtOnce bool `json:"at-once,omitzero"`
}

// Glut is so many cards of a suit, or more.
type Glut struct {
	Suit  cards.Suit `json:"suit"`
	Cards int        `json:"cards"`
}

// WildKind is a way for a card to be wild.
type WildKind string

// The kinds of wild, each with the fields of Wild that it reads.
const (
	WildRanks      WildKind = "ranks"           // Ranks
	WildCards      WildKind = "cards"           // Cards
	WildSuit       WildKind = "suit"            // Suit
	LoneOfSuit     WildKind = "lone-of-suit"    // the only card of Suit in a hand
	CentreRank     WildKind = "centre"          // the rank of the pool's centre card
	PreviousCentre WildKind = "previous-centre" // the previous deal's centre rank; in the first deal, Ranks
	LowestHeld     WildKind = "lowest-held"     // a player's own lowest rank, aces high or low as serves him
	HighestHeld    WildKind = "highest-held"    // a player's own highest rank, aces likewise
	LowestDown     WildKind = "lowest-down"     // the lowest rank among his down cards, ace high
	Follows        WildKind = "follows"         // the rank dealt up right after the latest up card of Ranks
	Running        WildKind = "running"         // every card with a same-suit neighbour in the pool
	Elevens        WildKind = "elevens"         // cards that add up to 11 may be traded for one wild
)

// Wild is one reason for cards to be wild.
type Wild struct {
	Kind  WildKind     `json:"kind"`
	Ranks []cards.Rank `json:"ranks,omitempty"`
	Cards []cards.Card `json:"cards,omitempty"`
	Suit  cards.Suit   `json:"suit,omitzero"`
}

// Showing is how up cards are ranked to find who opens a bet. The zero Showing is the best high hand.
type Showing struct {
	By ShowingBy `json:"by,omitzero"`
	// NoWilds ranks the up cards as printed.
	NoWilds bool `json:"no-wilds,omitzero"`
}

// ShowingBy is a ranking of up cards other than for high.
type ShowingBy string

// The other rankings of up cards.
const (
	ByLow    ShowingBy = "low"    // the best low, by the first low half's Lowball
	ByColour ShowingBy = "colour" // the best high hand of one colour
	ByTotal  ShowingBy = "total"  // the most points, aces as 11
)

// Followed returns the rank that a Follows wild names, given the up cards in the
// order that they came: that of the card right after the latest one that it watches for.
func (j Judging) Followed(ups []cards.Card) (rank cards.Rank) {
	follows, _ := j.Wild(Follows)
	leading := false
	for _, c := range ups {
		if leading {
			rank = c.Rank()
		}
		leading = slices.Contains(follows.Ranks, c.Rank())
		if leading {
			rank = 0
		}
	}
	return rank
}
