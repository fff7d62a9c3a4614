package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/words"
)

// debtTurn has a player pay the price of the latest verdict.
type debtTurn struct{ seat Seat }

// Owes reports whether a player has yet to pay a sum that the latest verdict charged him.
func (h *Hand) Owes(s Seat) bool {
	return slices.ContainsFunc(h.turns, func(t turn) bool { debt, ok := t.(debtTurn); return ok && debt.seat == s })
}

func (t debtTurn) ask(h *Hand) *Prompt {
	price, stack := h.Verdicts[0].Price, h.at(t.seat).Stack
	short := h.short(t.seat, price)
	if short == nil {
		return nil
	}
	leave := "Leave the game"
	if stack > 0 {
		leave = fmt.Sprintf("Pay %s and leave the game", h.amount(stack))
	}
	return &Prompt{Kind: PickOption, Topic: AboutDebt, Seat: t.seat,
		Say: fmt.Sprintf("%s owes %s and has %s.", h.Name(t.seat), h.amount(price), h.amount(stack)),
		Options: []Option{
			{ID: Pay, Label: "Pay in full", Short: short},
			{ID: PayAndLeave, Label: leave},
		}}
}

func (t debtTurn) answer(r *referee, _ Answer) {
	r.record(r.Verdicts[0].debt(t.seat, r.at(t.seat).Stack))
	if isInGame(r.at(t.seat)) {
		r.record(Left{Seat: t.seat})
	}
}

func (t debtTurn) play(r *referee) {
	if v := r.Verdicts[0]; v.Price > 0 || r.Level.HasAmounts() {
		r.record(v.debt(t.seat, v.Price))
	} else {
		r.record(MovedOn{})
	}
}

// debt is the event by which a debtor pays an amount on a verdict.
func (v Verdict) debt(s Seat, amount money.Cents) paying {
	switch v.Stake {
	case LosersPay:
		winners := v.Winners()
		return LossPaid{Seat: s, To: winners, Amounts: money.Split(amount, max(v.Chip, 1), len(winners))}
	case OnWager:
		return WagerLost{Seat: s, Amount: amount}
	case BestFined:
		return Fined{Seat: s, Amount: amount}
	default:
		return Matched{Seat: s, Amount: amount}
	}
}

// LossPaid is a loser paying the best hands from his own stack, each his amount.
type LossPaid struct {
	Seat    Seat          `json:"seat"`
	To      []Seat        `json:"to"`
	Amounts []money.Cents `json:"amounts"`
}

func (LossPaid) Kind() event.Kind { return "loss-paid" }
func (LossPaid) apply(h *Hand)    { endTurnOf[debtTurn](h) }

func (e LossPaid) payments() transfer {
	var payments []Payment
	for i := range min(len(e.To), len(e.Amounts)) {
		payments = append(payments, Payment{From: e.Seat, To: e.To[i], Amount: e.Amounts[i]})
	}
	return transfer{AsWinnings, payments}
}

func (e LossPaid) deed(h *Hand) Deed {
	parts := list.Map(Payments(e), func(p Payment) string { return h.amount(p.Amount) + " to " + h.Name(p.To) })
	return h.did(e.Seat, verb{one: "pays", many: "each pay"}, " "+words.And(parts))
}

// Fined is a best hand paying for not having stayed. It goes to the final winner.
type Fined struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Fined) Kind() event.Kind     { return "fined" }
func (e Fined) payments() transfer { return toPot(AsExtra, e.Seat, e.Amount) }

func (e Fined) apply(h *Hand) {
	h.Fines += e.Amount
	h.at(e.Seat).fined += e.Amount
	h.endTurn()
}

func (e Fined) tell(h *Hand) string {
	return fmt.Sprintf("%s is fined %s for dropping the best hand.", h.Name(e.Seat), h.amount(e.Amount))
}
