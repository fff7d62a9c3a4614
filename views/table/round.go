package table

import (
	"slices"

	"houserules/domain/hand"
	"houserules/domain/money"
)

// betByBet reports whether a prompt to bet opens with one player's answers, and not with the round in one go:
// if the table asked for them, if somebody has acted in this round, or if that is how it last entered a bet.
func (s Scene) betByBet() bool {
	if !s.hand.Level.FollowsCards() {
		return true
	}
	thisRound := true
	for r := range s.night.Backward() {
		switch r.Event.(type) {
		case hand.Checked, hand.Called, hand.Bet, hand.Raised, hand.BroughtIn:
			return true
		case hand.RoundEntered:
			return false
		case hand.BettingOpened:
			thisRound = false
		case hand.Folds:
			if thisRound {
				return true
			}
		}
	}
	return false
}

// allInAt lists those whom a round of that much would put all-in.
func (s Scene) allInAt(each money.Cents) []hand.Seat {
	return slices.DeleteFunc(inSeatOrder(s.prompt.Round.Seats), func(seat hand.Seat) bool {
		p := s.hand.At(seat)
		return each < p.Bet+p.Means()
	})
}

// runsShort reports whether one of a round's buttons would put a player all-in.
func (s Scene) runsShort(seat hand.Seat) bool {
	return slices.Contains(s.allInAt(slices.Max(s.prompt.Round.Usual)), seat)
}

// roundHasEstimates reports whether anybody in a round is all-in only if the table says so.
func (s Scene) roundHasEstimates() bool {
	return slices.ContainsFunc(s.prompt.Round.Seats, func(seat hand.Seat) bool { return s.hand.At(seat).Estimated })
}

// inSeatOrder keeps players' buttons in the same order whoever deals.
func inSeatOrder(seats []hand.Seat) []hand.Seat { return slices.Sorted(slices.Values(seats)) }
