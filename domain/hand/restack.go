package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

// Restack returns the events for a stack that a rebuy or cash-out has changed by an amount.
// A payment that was waiting for those chips goes ahead. A player who was all-in
// bets again only if nobody has staked more than he has.
func (h *Hand) Restack(s Seat, by money.Cents) ([]event.Event, error) {
	return h.restack(Restacked{Seat: s, By: by, StaysAllIn: h.isAllInForLess(s)})
}

// Recount is Restack for a stack that the app had wrong. A player who turns out to have
// chips was never all-in, so he may still call in a round of betting that has not closed.
func (h *Hand) Recount(s Seat, by money.Cents) ([]event.Event, error) {
	return h.restack(Restacked{Seat: s, By: by, StaysAllIn: h.isAllInForLess(s) && !h.betting.open, Exact: h.at(s).Estimated})
}

func (h *Hand) restack(e Restacked) ([]event.Event, error) {
	return h.decideFor(e.Seat, func(r *referee) error {
		if h.at(e.Seat).Stack+e.By < 0 {
			return refusal.Invalidf("%s's stack cannot go below nothing.", h.Name(e.Seat))
		}
		r.record(e)
		return nil
	})
}

// isAllInForLess reports whether a player has run out of chips with less staked than somebody else.
func (h *Hand) isAllInForLess(s Seat) bool {
	p := h.at(s)
	return inPots(p) && p.Means() == 0 && p.Staked < h.mostStaked() && !h.BetweenDeals()
}

// Restacked tells the hand of chips that came or went outside it. The night's own event moves the money.
type Restacked struct {
	Seat Seat        `json:"seat"`
	By   money.Cents `json:"by"`
	// StaysAllIn keeps the chips out of this deal's betting. They can still pay a match or a fee.
	StaysAllIn bool `json:"stays-all-in,omitzero"`
	// Exact is set if a stack that was an estimate has been counted.
	Exact bool `json:"exact,omitzero"`
}

func (Restacked) Kind() event.Kind { return "restacked" }

func (e Restacked) apply(h *Hand) {
	p := h.at(e.Seat)
	p.Stack += e.By
	p.capped, p.Estimated = p.capped || e.StaysAllIn, p.Estimated && !e.Exact
}

func (e Restacked) tell(h *Hand) string {
	name := h.Name(e.Seat)
	say := fmt.Sprintf("%s's stack is now %s.", name, h.amount(h.at(e.Seat).Stack+e.By))
	if e.StaysAllIn && h.isLive(e.Seat) {
		say += " " + name + " stays all-in for this deal."
	}
	return say
}
