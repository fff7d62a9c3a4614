// Package showdown judges hands by a game's rules, divides a pot, and says why.
// What one way to win means is in a goal_ file; the rest holds for every goal.
//
// Table and Ruling are stored in the log with every payout, so their JSON is permanent.
package showdown

import (
	"houserules/domain/cards"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// Public is what everybody can see that bears on every hand.
type Public struct {
	// Board is the game's board, in the order of its shape. Before a showdown some of it may be Unseen.
	Board []cards.Card `json:"board,omitempty"`
	// Shared are cards that became everybody's in play. They join every pool.
	Shared []cards.Card `json:"shared,omitempty"`
	// Previous is the previous deal's centre rank, if there was one.
	Previous cards.Rank `json:"previous,omitzero"`
	// Followed is the rank that a Follows wild names, if any.
	Followed cards.Rank `json:"followed,omitzero"`
}

// Contender is one player's claim on a pot.
type Contender struct {
	Name string       `json:"name"`
	Down []cards.Card `json:"down,omitempty"`
	Up   []cards.Card `json:"up,omitempty"`
	// Declared is a half's name or rules.Both, where the game declares.
	Declared rules.HalfName `json:"declared,omitzero"`
}

// Table is everything that a ruling on one pot depends on. A showdown that was played, one that
// somebody describes and a what-if all come to this, and are checked and judged alike.
type Table struct {
	Judging rules.Judging `json:"judging"`
	Public  Public        `json:"public,omitzero"`
	// Contenders are listed eldest first.
	Contenders []Contender    `json:"contenders"`
	Pot        money.Cents    `json:"pot"`
	Chip       money.Cents    `json:"chip"`
	Currency   money.Currency `json:"currency,omitzero"`
	// ForFine is set if the best hand pays a fine, and so wins nothing.
	ForFine bool `json:"for-fine,omitzero"`
	// ForLife is set if it loses a life instead.
	ForLife bool `json:"for-life,omitzero"`
}

// Ruling is the verdict on one pot. Its shares and carry add up to the pot.
type Ruling struct {
	// Hands holds each contender's best hand in each half, best first; a dead or unqualified one is left out.
	Hands []Played `json:"hands,omitempty"`
	// Shares names every winner, even of a pot of nothing.
	Shares []Share     `json:"shares,omitempty"`
	Carry  money.Cents `json:"carry,omitzero"`
	// Why is the ruling in whole sentences.
	Why []string `json:"why,omitempty"`
}

// TheBoard stands in Played.Contender for the board's own hand.
const TheBoard = -1

// Played is one contender's best hand for one half.
type Played struct {
	// Contender indexes Table.Contenders, or is TheBoard.
	Contender int            `json:"contender"`
	Half      rules.HalfName `json:"half"`
	// Code is the hand as the judge command writes it: "full-house KKK55".
	Code string `json:"code"`
	// Name is the hand said aloud: "a full house, kings over fives".
	Name string `json:"name"`
	// Cards are the cards that play, most important first.
	Cards []PlayedCard `json:"cards,omitempty"`
	// Pool names the shared cards used, where there was a choice: "the column".
	Pool string `json:"pool,omitzero"`
}

// PlayedCard is one card of a hand as it plays.
type PlayedCard struct {
	// Printed is the card itself, or the group that was traded for one wild.
	Printed []cards.Card `json:"printed"`
	// As is what a wild became; it is Unseen for a card that is not wild.
	As cards.Card `json:"as,omitzero"`
	// Wild says why it is wild: "threes are wild".
	Wild string `json:"wild,omitzero"`
}

// Share is what one contender wins in one half.
type Share struct {
	Contender int            `json:"contender"`
	Half      rules.HalfName `json:"half"`
	Amount    money.Cents    `json:"amount"`
}
