package hand

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Remedy is what is done about a down card that the table has seen.
type Remedy string

// The remedies.
const (
	StaysUp  Remedy = "stays-up" // it is an up card, which triggers nothing, and his next up card comes down
	Replaced Remedy = "replaced" // it is thrown, and he is dealt another
)

// Expose returns the events for one of a player's down cards being exposed.
func (h *Hand) Expose(s Seat, remedy Remedy) ([]event.Event, error) {
	return h.decideFor(s, func(r *referee) error {
		downs := filter(h.downs(s), isUnseen)
		switch {
		case remedy != StaysUp && remedy != Replaced:
			return refusal.Invalidf("An exposed card either stays up or is replaced.")
		case h.settling:
			return refusal.Invalidf("The play is over, so an exposed card changes nothing.")
		case !h.isLive(s) || len(downs) == 0:
			return refusal.Invalidf("%s has no down card in play.", h.Name(s))
		case remedy == Replaced && h.supply(s) == 0:
			return refusal.Invalidf("There is no card left to replace it with, so it stays up.")
		}
		r.record(Exposed{Seat: s, Slot: downs[len(downs)-1].ID, Remedy: remedy})
		if remedy == Replaced {
			r.serve(s, 1, 0)
		}
		return nil
	})
}

// isExposed reports whether a player's card is face up only by accident.
func isExposed(c Slot) bool { return c.Up && !c.arrival.dealtUp }

// Exposed is a down card being seen by accident.
type Exposed struct {
	Seat   Seat   `json:"seat"`
	Slot   SlotID `json:"slot"`
	Remedy Remedy `json:"remedy"`
}

func (Exposed) Kind() event.Kind { return "exposed" }

func (e Exposed) apply(h *Hand) {
	if e.Remedy == Replaced {
		h.discard(h.slot(e.Slot))
		return
	}
	h.faceUp(h.slot(e.Slot))
	h.at(e.Seat).owedDown++
	h.reopenBetting()
	// A draw, discard or pass that was to be told by counts now has a face to account for.
	switch t := first(h.turns).(type) {
	case drawTurn:
		h.endTurn(h.drawTurns(t.seats, t.most, t.open)...)
	case discardTurn, tablePassTurn:
		h.endTurn(h.turnsOf(h.step())...)
	}
}

func (e Exposed) tell(h *Hand) string {
	if e.Remedy == Replaced {
		return "A down card of " + h.Name(e.Seat) + "'s is exposed, and replaced."
	}
	say := "A down card of " + h.Name(e.Seat) + "'s is exposed: it stays up"
	makesUp := func(s rules.Step) bool { return s.Up > 0 || s.Do == rules.Reveal || s.Do == rules.Hit }
	if h.step().Do == rules.Hit || slices.ContainsFunc(h.Rules.Steps[h.Step+1:], makesUp) {
		say += ", and the next up card comes down"
	}
	return say + "."
}
