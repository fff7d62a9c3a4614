package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/money"
)

// Means is the most that a player can put in. A stack that is only an estimate limits nothing.
func (p Player) Means() money.Cents {
	if p.Estimated {
		return money.Max
	}
	return p.Stack
}

// raiseEstimates brings each estimated stack up to what an event is about to take from it.
func (r *referee) raiseEstimates(e event.Event) {
	payments := Payments(e)
	for _, payer := range payments {
		if !r.at(payer.From).Estimated {
			continue
		}
		lacks := -r.at(payer.From).Stack
		for _, p := range filter(payments, func(p Payment) bool { return p.From == payer.From }) {
			lacks += p.Amount
		}
		if lacks > 0 {
			r.Apply(Reckoned{Seat: payer.From, By: lacks})
		}
	}
}

// Reckoned corrects an estimated stack by what the play has shown. Untracked play absorbs the difference.
type Reckoned struct {
	Seat Seat        `json:"seat"`
	By   money.Cents `json:"by"`
	// Exact is set if the table said that it is all he has. Otherwise he has at least that.
	Exact bool `json:"exact,omitzero"`
}

func (Reckoned) Kind() event.Kind { return "stack-reckoned" }

func (e Reckoned) apply(h *Hand) {
	p := h.at(e.Seat)
	p.Stack, p.Estimated = p.Stack+e.By, !e.Exact
}

func (e Reckoned) tell(h *Hand) string {
	if !e.Exact {
		return ""
	}
	return fmt.Sprintf("%s has only %s left.", h.Name(e.Seat), h.amount(h.at(e.Seat).Stack+e.By))
}
