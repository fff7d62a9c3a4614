package rules

import (
	"houserules/domain/cards"
	"houserules/domain/money"
)

// Step is one thing that happens in a deal. Its action says which fields apply.
type Step struct {
	Do    Action `json:"do"`
	Down  int    `json:"down,omitzero"`
	Up    int    `json:"up,omitzero"`
	Cards int    `json:"cards,omitzero"`
	Left  int    `json:"left,omitzero"`
	Right int    `json:"right,omitzero"`
	Legs  int    `json:"legs,omitzero"`
	// Roll deals the up cards face down; each player then turns up as many of his down cards.
	Roll bool `json:"roll,omitzero"`
	// UpChoice lets each player take the step's one down card face up instead, for UpPrice to the pot.
	UpChoice bool        `json:"up-choice,omitzero"`
	UpPrice  money.Cents `json:"up-price,omitzero"`
	// Stack has each player pile up the cards that a Discard leaves him, so that each Reveal turns the top ones.
	Stack bool `json:"stack,omitzero"`
	// Auction turns the hitters' cards up in the centre, to be picked in order of secret bids.
	Auction bool `json:"auction,omitzero"`
	// Price is what a Push or an Exchange costs, and Prices what the cards of a Market do, from the cheap end.
	Price  money.Cents   `json:"price,omitzero"`
	Prices []money.Cents `json:"prices,omitempty"`
	// OpenWith is the pair that it takes to open a Bet, on the player's word. If nobody opens, the pot carries.
	OpenWith cards.Rank `json:"open-with,omitzero"`
	// Cap limits a bet against the pot; 0 is no cap. Post is how many times the bet it costs to meet either card's rank.
	Cap  money.Cents `json:"cap,omitzero"`
	Post int         `json:"post,omitzero"`
	// Lives is how many each player starts with. He antes once for each.
	Lives int `json:"lives,omitzero"`
	// FewSeats replaces Down at a table of exactly so many players.
	FewSeats []FewSeats `json:"few-seats,omitempty"`
	Guts     Guts       `json:"guts,omitzero"`
	// Halves replaces the game's halves for this round of guts. It holds exactly one.
	Halves []Half `json:"halves,omitempty"`
}

// FewSeats is the number of down cards that a step deals to a small table.
type FewSeats struct {
	Seats int `json:"seats"`
	Down  int `json:"down"`
}

// DownFor returns how many down cards the step deals to each of so many players.
func (s Step) DownFor(players int) int {
	for _, few := range s.FewSeats {
		if few.Seats == players {
			return few.Down
		}
	}
	return s.Down
}

// BringsUpCards reports whether the step gives every player an up card.
func (s Step) BringsUpCards() bool { return s.Up > 0 || s.Do.Has(serving) }

// Guts says what follows a stay-or-drop. A player who drops is back in if the
// deal has a later Stay step, and is otherwise out of the deal.
type Guts struct {
	Alone   Alone   `json:"alone"`
	Several Several `json:"several"`
	// Cap limits what each loser pays; 0 is no cap.
	Cap money.Cents `json:"cap,omitzero"`
	// DummyCap limits what a loss to the dummy costs; 0 is no cap.
	DummyCap money.Cents `json:"dummy-cap,omitzero"`
	// Fine, if nobody stays, is what each best hand pays for every deal's antes in the pot.
	Fine money.Cents `json:"fine,omitzero"`
	// Draw lets the stayers throw up to so many cards, turn up the rest, and be filled face up.
	Draw int `json:"draw,omitzero"`
	// Private has the stayers compare hands among themselves and keep them.
	Private bool `json:"private,omitzero"`
}

// Alone is what happens to the only player who stays.
type Alone string

// The fates of a lone stayer.
const (
	GetsLeg    Alone = "leg"   // he gets a leg
	MeetsDummy Alone = "dummy" // he takes the pot unless a hand from the deck beats him; then he matches it
	TakesPot   Alone = "pot"   // he takes the pot
)

// Several is how the losers pay when more than one stays.
type Several string

// The ways that losers pay.
const (
	PayWinner Several = "pay-winner" // each pays the best hand the value of the pot, which stays
	MatchPot  Several = "match-pot"  // the best hand takes the pot, and each loser matches it for the next deal
)
