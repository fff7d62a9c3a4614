package history

import (
	"time"

	"houserules/domain/calendar"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
)

// Listing is a hand as the index has it. Its figures are zero until it is Over.
type Listing struct {
	Ref
	// Date is its night's, and so is Currency.
	Date       calendar.Date
	Game       rules.GameID
	Name       string
	Twists     []rules.TwistID
	Level      hand.Level
	Started    time.Time
	Over, Void bool
	Deals      int
	Pot        money.Cents
	// Players sit clockwise, and Nets are theirs after any amendment.
	Players []player.ID
	Nets    []money.Cents
	// Winners took some of the pot, whether or not the money was entered.
	Winners []player.ID
	// Settled is set if the referee ruled on a dispute at the table.
	Settled bool
	Starred bool
	// Disputed is set if a pot of it was ever flagged, Unresolved while the host has yet
	// to answer, and Amended while an amendment stands.
	Disputed, Unresolved, Amended bool
	Currency                      money.Currency
}

// Filter picks hands. A zero field picks them all.
type Filter struct {
	// Players are one person's numbers, before and after merges.
	Players  []player.ID
	Game     rules.GameID
	Night    night.Number
	From, To calendar.Date
	// Pot is the least that was paid out.
	Pot               money.Cents
	Starred, Disputed bool
	// Legs and Matched pick hands in which a leg was won, or a pot matched: by one of Players, if there are any.
	Legs, Matched bool
	// Won picks hands that somebody won: one of Players, if there are any.
	Won bool
}

// Place is a position in the list of all hands, which runs from the latest.
type Place struct {
	Night night.Number
	Hand  int
}

// Page is some hands, from the latest, and whether there are more on either side.
type Page struct {
	Hands        []Listing
	Newer, Older bool
}

// PlayedGame is a game of which the index has a hand.
type PlayedGame struct {
	ID rules.GameID
	// Name is what its latest hand called it.
	Name string
}
