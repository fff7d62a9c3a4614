package hand

import (
	"fmt"
	"strings"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// award ends the hand by sharing the whole pot evenly among some players.
func (r *referee) award(basis Basis, winners []Seat, why string) {
	r.settle([]Verdict{r.given(Verdict{Stake: ForPot, Pots: 1, Amount: r.Pot, Chip: r.Stakes.Chip}, basis, winners, why)})
}

// settle records verdicts and pays them. What players owe on them is queued by Ruled.
func (r *referee) settle(verdicts []Verdict) {
	r.record(Ruled{Verdicts: verdicts})
	if verdicts[0].Stake == OnClaim {
		return // the winner takes the pot once it has been matched
	}
	if v := verdicts[0]; v.Stake == ForLife && len(v.Winners()) > 0 {
		r.takeLives(v.Winners())
	}
	for _, v := range verdicts {
		for _, paid := range v.payouts() {
			if paid.Amount > 0 {
				r.record(paid)
			}
		}
	}
	if v := verdicts[0]; v.Stake == ForPot || v.Stake == AgainstDummy && len(v.payouts()) > 0 {
		r.endOrCarry()
	}
}

func (r *referee) endOrCarry() {
	if r.Pot > 0 {
		r.record(Carried{Amount: r.Pot})
	} else {
		r.record(Ended{})
	}
}

// Ruled holds the verdicts that the next payments carry out, one for each pot.
type Ruled struct {
	Verdicts []Verdict `json:"verdicts"`
}

func (Ruled) Kind() event.Kind { return "ruled" }

func (e Ruled) apply(h *Hand) {
	if t, ok := first(h.turns).(showdownTurn); ok && t.private {
		h.forgetDowns(func(Seat) bool { return true })
	}
	v := first(e.Verdicts)
	h.Verdicts = h.withOverrule(e.Verdicts)
	if is[potTurn](first(h.turns)) {
		return // the table goes on with what is left
	}
	debts := list.Map(v.debtors(), func(s Seat) turn { return debtTurn{seat: s} })
	if v.Stake == OnWager {
		h.endWager(first(v.Seats), debts...)
		return
	}
	h.paySettled(v.Stake)
	h.named, h.settling, h.overruled, h.turns = nil, true, false, debts
	if v.Stake == OnClaim {
		h.turns = append(h.turns, collectTurn{})
	}
}

func (e Ruled) tell(h *Hand) string {
	var why []string
	for _, v := range h.withOverrule(e.Verdicts) {
		if v.Private {
			return "The referee rules in private."
		}
		why = append(why, v.Ruling.Why...)
	}
	return strings.Join(why, " ")
}

// Paid is a payout from the pot.
type Paid struct {
	Seat   Seat           `json:"seat"`
	Amount money.Cents    `json:"amount"`
	Pot    int            `json:"pot,omitzero"`
	Half   rules.HalfName `json:"half,omitzero"`
}

func (Paid) Kind() event.Kind     { return "paid" }
func (e Paid) payments() transfer { return fromPot(AsWinnings, e.Seat, e.Amount) }

func (Paid) apply(h *Hand) {
	h.paidOut, h.Fines = true, 0
	for i := range h.Players {
		h.Players[i].Staked = 0
	}
}

func (e Paid) tell(h *Hand) string {
	say := fmt.Sprintf("%s takes %s", h.Name(e.Seat), h.amount(e.Amount))
	if e.Half != "" && len(h.Judging().Halves) > 1 {
		say += " for " + h.halfLabel(e.Half)
	}
	if len(h.Verdicts) > 1 {
		say += " from " + PotName(e.Pot, len(h.Verdicts))
	}
	return say + "."
}

// collectTurn gives the winner of a claim the pot, with as much of the match as was paid.
type collectTurn struct{ unasked }

func (collectTurn) play(r *referee) {
	if winner := first(r.Verdicts[0].Winners()); winner != Nobody && r.Pot > 0 {
		r.record(Paid{Seat: winner, Amount: r.Pot})
	}
	r.endOrCarry()
}
