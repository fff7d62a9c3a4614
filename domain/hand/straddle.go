package hand

import (
	"houserules/domain/event"
	"houserules/domain/money"
)

// straddler returns who may still straddle, and for how much: the player after the big blind, until anybody acts.
func (h *Hand) straddler() (Straddled, bool) {
	blinds := h.blinds()
	if len(blinds) == 0 || len(blinds) > 2 || len(h.dealtIn) < 3 || h.straddle > 0 || h.rounds > 0 || h.actions > 0 || len(h.posts()) > 0 {
		return Straddled{}, false
	}
	e := Straddled{Seat: h.dealtIn[len(blinds)], Amount: 2 * h.bigBlind()}
	return e, h.at(e.Seat).canBet() && h.at(e.Seat).Means() >= e.Amount
}

func (h *Hand) straddleOptions() []Option {
	if e, may := h.straddler(); may {
		return []Option{{ID: Straddle, Seat: e.Seat, Label: h.Name(e.Seat) + " straddled " + h.amount(e.Amount)}}
	}
	return nil
}

// Straddled is a further blind, posted by choice before the deal and entered before the first bet.
type Straddled struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Straddled) Kind() event.Kind     { return "straddled" }
func (e Straddled) payments() transfer { return toPot(AsBet, e.Seat, e.Amount) }
func (e Straddled) tell(h *Hand) string {
	return h.tellBet(e.Seat, "straddles for", e.Amount, e.Amount)
}

func (e Straddled) apply(h *Hand) {
	h.at(e.Seat).stake(e.Amount)
	h.straddle, h.betting = e.Amount, betting{} // nobody has acted, so the round opens afresh
}
