package rules

import (
	"slices"

	"houserules/domain/cards"
)

// Judging is how hands are made and compared, and how a pot divides.
type Judging struct {
	Board Board `json:"board,omitzero"`
	// Halves are the one or two ways to win; the first gets the odd chip.
	Halves []Half `json:"halves"`
	// Wilds hold in every half that is not Natural.
	Wilds []Wild `json:"wilds,omitempty"`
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
	// BoardPlays enters the best five of any two groups of the board in each half.
	// Unless a player beats it outright it is the one winner, and its share carries.
	BoardPlays bool `json:"board-plays,omitzero"`

	Showing Showing `json:"showing,omitzero"`
}

// MustShow reports whether the last player left at a showdown still has to show to be paid.
func (j Judging) MustShow() bool { return j.Scandal.First != 0 || j.BoardPlays }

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

// Shape is how the board lies, which decides the pools.
type Shape string

// The shapes, with the order in which each one's cards are listed.
const (
	// Row is shared by all, as in hold'em. Its centre is its middle card.
	Row Shape = "row"
	// Cross is top, right, bottom, left, centre. A pool has the column or the row.
	// The arms turn in any order, and the centre last.
	Cross Shape = "cross"
	// Ring is five cards in ring order. A pool has three neighbours, whose middle one is its centre.
	// The second card turned is not next to the first, nor the third between two up cards.
	Ring Shape = "ring"
	// Groups is listed group by group, and dealt across the groups. A pool has one group.
	Groups Shape = "groups"
)

// Board is the shared cards of a game; the zero Board is none. Cards that
// become shared in play, such as the one that serves everybody when the deck
// is short, are not part of it: they join every pool.
type Board struct {
	Shape Shape `json:"shape"`
	// Cards is the size of the whole board.
	Cards  int `json:"cards"`
	Groups int `json:"groups,omitzero"`
	// Own, on a Row, makes a pool of exactly so many own cards and the rest of five from the board.
	Own int `json:"own,omitzero"`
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
