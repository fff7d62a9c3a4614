package rules

import (
	"maps"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/money"
	"houserules/domain/words"
)

// Effect is what a trigger makes happen to the player whose card set it off.
type Effect string

// The effects. Steal and Swap wait until the street's other effects are done,
// and the cards that they move trigger nothing.
const (
	PassLeft    Effect = "pass-left"     // he passes any one of his cards to the left
	Steal       Effect = "steal"         // he takes one card from a live opponent
	Swap        Effect = "swap"          // he swaps one of his up cards for an opponent's
	MatchOrFold Effect = "match-or-fold" // he matches the pot, at most Cap, or folds
	Buy         Effect = "buy"           // he may pay Price for one more card, up or down
	ToCentre    Effect = "to-centre"     // the card becomes everybody's
	PayOrFold   Effect = "pay-or-fold"   // he pays Price into the pot, or folds
	EndDeal     Effect = "end-deal"      // the deal ends as soon as the card is seen, and the pot carries
	DealAll     Effect = "deal-all"      // every live player gets one more up card, if the deck can serve them all
)

// effect is all that can be said of an Effect without playing it.
type effect struct {
	// reads lists the fields of Trigger that it reads, by their JSON names, beyond those that say when it fires.
	reads  string
	traits Trait
	// draws and eachDraws are the most cards that one firing takes from the deck: in all, and for each player.
	draws, eachDraws int
}

var effects = map[Effect]effect{
	PassLeft:    {reads: "optional", traits: Moving | Parting | Resizing},
	Steal:       {reads: "optional", traits: Moving | Parting | Resizing},
	Swap:        {reads: "optional", traits: Moving | Parting},
	MatchOrFold: {reads: "cap", traits: Matching | folding},
	Buy:         {reads: "price blind", traits: Moving | Resizing | growing, draws: 1},
	PayOrFold:   {reads: "price", traits: folding},
	EndDeal:     {},
	ToCentre:    {traits: Moving | Parting | Resizing | Sharing | growing},
	DealAll:     {traits: Moving | Resizing | growing, eachDraws: 1},
}

// Effects lists every effect, in alphabetical order.
func Effects() []Effect { return slices.Sorted(maps.Keys(effects)) }

// Trigger fires for a card that is dealt or turned face up in a player's hand.
// A street's triggers resolve in the order of Rules.Triggers, each from the eldest.
// Neighbours that differ only in which cards fire them resolve as one.
type Trigger struct {
	// Rank and Suit say which cards fire it; a zero one matches any.
	Rank cards.Rank `json:"rank,omitzero"`
	Suit cards.Suit `json:"suit,omitzero"`
	// After requires the player's previous up card to have been of this rank.
	After cards.Rank `json:"after,omitzero"`
	// Passed makes a card that is passed face up fire it too, once a street for each player.
	Passed bool `json:"passed,omitzero"`
	// LowestFirst resolves by the triggering cards, ace high, instead of from the eldest.
	LowestFirst bool `json:"lowest-first,omitzero"`

	Effect Effect `json:"effect"`
	// Optional lets the player decline a PassLeft, Steal or Swap.
	Optional bool        `json:"optional,omitzero"`
	Price    money.Cents `json:"price,omitzero"`
	// Blind makes a bought card come face down, and only while the deck lasts.
	Blind bool `json:"blind,omitzero"`
	// Cap limits a match; 0 is no cap.
	Cap money.Cents `json:"cap,omitzero"`
}

// Matches reports whether an up card fires the trigger, given the player's previous up card.
func (t Trigger) Matches(c, previous cards.Card) bool {
	return c.Seen() && !c.IsJoker() &&
		(t.Rank == 0 || t.Rank == c.Rank()) &&
		(t.Suit == 0 || t.Suit == c.Suit()) &&
		(t.After == 0 || t.After == previous.Rank())
}

// Cards names those that fire the trigger: "a three", "the queen of spades".
func (t Trigger) Cards() string {
	switch {
	case t.Rank != 0 && t.Suit != 0:
		return "the " + cards.New(t.Rank, t.Suit).Name()
	case t.Rank != 0:
		return words.A(t.Rank.Name())
	case t.Suit != 0:
		return words.A(t.Suit.Singular())
	}
	return "any card"
}
