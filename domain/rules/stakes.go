package rules

import (
	"cmp"
	"slices"

	"houserules/domain/money"
	"houserules/domain/refusal"
)

// Limit is a betting structure.
type Limit string

// The structures, with what Stakes.Small and Stakes.Big mean in each.
const (
	SpreadLimit Limit = "spread" // a bet or raise is from Small to Big
	FixedLimit  Limit = "fixed"  // Small in the early rounds, Big in the late ones
	PotLimit    Limit = "pot"    // from Small to the pot after calling
	NoLimit     Limit = "none"   // from Small to the whole stack
)

// Stakes is what a hand is played for.
type Stakes struct {
	Currency money.Currency `json:"currency,omitzero"`
	// Chip is the smallest chip; pots divide in whole ones.
	Chip money.Cents `json:"chip"`
	Ante money.Cents `json:"ante,omitzero"`
	// DealerAntes has the dealer put in everybody's ante.
	DealerAntes bool `json:"dealer-antes,omitzero"`
	// DeadAntes are uneven antes, such as a big blind's, listed like Blinds. They make no side pot.
	DeadAntes []money.Cents `json:"dead-antes,omitempty"`
	// Blinds run from the dealer's left: small, big, then any straddles. Heads-up the dealer posts the small one.
	Blinds []money.Cents `json:"blinds,omitempty"`
	// Posts are what newcomers put in to be dealt in, listed like Blinds. They count as bets, and do not change who opens.
	Posts []money.Cents `json:"posts,omitempty"`
	// BringIn opens a game whose first bet follows an up card. Such a game then has no blinds.
	BringIn money.Cents `json:"bring-in,omitzero"`

	Limit Limit       `json:"limit"`
	Small money.Cents `json:"small"`
	Big   money.Cents `json:"big,omitzero"`
	// Raises caps the raises after a bet, except heads-up; 0 is no cap.
	Raises       int  `json:"raises,omitzero"`
	NoCheckRaise bool `json:"no-check-raise,omitzero"`
	// Burn sets one card aside before each street after the first.
	Burn bool `json:"burn,omitzero"`
}

// DefaultStakes is a 25¢ ante and a spread of 25¢ to $1, with a bet and three raises.
func DefaultStakes() Stakes {
	return Stakes{Chip: 5, Ante: 25, Limit: SpreadLimit, Small: 25, Big: 100, Raises: 3}
}

// StakesAt returns what the game is played for at a house's stakes. One with an ante of its own, or whose first
// bet a blind cannot open, has no blinds or bring-in. Where the house has no ante, everybody then antes the smallest bet.
func (r Rules) StakesAt(s Stakes) Stakes {
	beatsAlone := r.Count(TurnToBeat) > 0 && r.Count(Bet) == 0
	if r.Ante == 0 && r.first(Bet).OpenWith == 0 && !r.Has(AntedOnce) && !beatsAlone {
		return s
	}
	s.Ante, s.DealerAntes = cmp.Or(r.Ante, s.Ante, s.Small), s.DealerAntes && r.Ante == 0 && r.Lives() == 0
	s.Blinds, s.Posts, s.DeadAntes, s.BringIn = nil, nil, nil, 0
	return s
}

// Check refuses stakes that cannot be played.
func (s Stakes) Check() error {
	switch {
	case s.Chip < 1 || s.Chip > money.Max:
		return refusal.Invalidf("The smallest chip must be at least a cent.")
	case !slices.Contains([]Limit{SpreadLimit, FixedLimit, PotLimit, NoLimit}, s.Limit):
		return refusal.Invalidf("%.24q is not a limit: choose spread, fixed, pot or none.", s.Limit)
	case s.Small < 1:
		return refusal.Invalidf("The smallest bet must be more than nothing.")
	case (s.Limit == SpreadLimit || s.Limit == FixedLimit) && s.Big < s.Small:
		return refusal.Invalidf("The big bet cannot be less than the small bet.")
	case s.BringIn > s.Small:
		return refusal.Invalidf("The bring-in cannot be more than the small bet.")
	case s.Raises < 0:
		return refusal.Invalidf("The number of raises cannot be negative.")
	case max(len(s.Blinds), len(s.Posts), len(s.DeadAntes)) > MaxSeats:
		return refusal.Invalidf("There are more blinds or antes than seats.")
	}
	for _, amount := range slices.Concat([]money.Cents{s.Ante, s.BringIn, s.Small, s.Big}, s.Blinds, s.Posts, s.DeadAntes) {
		if amount < 0 || amount > money.Max {
			return refusal.Invalidf("%s cannot be a stake.", s.Currency.Format(amount))
		}
		if amount%s.Chip != 0 {
			return refusal.Invalidf("%s cannot be paid in %s chips.", s.Currency.Format(amount), s.Currency.Format(s.Chip))
		}
	}
	return nil
}
