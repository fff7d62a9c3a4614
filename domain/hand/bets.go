package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/money"
)

// BettingOpened is the referee's word on who acts first.
type BettingOpened struct {
	Seat    Seat `json:"seat"`
	BringIn bool `json:"bring-in,omitzero"`
}

func (BettingOpened) Kind() event.Kind  { return "betting-opened" }
func (BettingOpened) tell(*Hand) string { return "" }

func (e BettingOpened) apply(h *Hand) {
	h.takeUpRound()
	h.betting = betting{open: true, next: e.Seat, bringIn: e.BringIn}
	if h.rounds == 0 && h.blindBet() > 0 {
		h.betting.bet, h.betting.raise, h.betting.raises = h.blindBet(), h.bigBlind(), 1
	}
}

// BettingClosed ends a round, even one in which nobody could bet.
type BettingClosed struct{}

func (BettingClosed) Kind() event.Kind  { return "betting-closed" }
func (BettingClosed) tell(*Hand) string { return "" }

func (BettingClosed) apply(h *Hand) {
	h.closeBetting()
	h.rounds++
	h.endTurn()
}

// BlindPosted is a blind or a straddle.
type BlindPosted struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (BlindPosted) Kind() event.Kind     { return "blind-posted" }
func (e BlindPosted) payments() transfer { return toPot(AsBet, e.Seat, e.Amount) }
func (e BlindPosted) apply(h *Hand)      { h.at(e.Seat).stake(e.Amount) }
func (e BlindPosted) tell(h *Hand) string {
	return h.tellBet(e.Seat, "posts a blind of", e.Amount, e.Amount)
}

// BroughtIn is the forced first bet of a stud game.
type BroughtIn struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (BroughtIn) Kind() event.Kind     { return "brought-in" }
func (e BroughtIn) payments() transfer { return toPot(AsBet, e.Seat, e.Amount) }
func (e BroughtIn) tell(h *Hand) string {
	return h.tellBet(e.Seat, "brings it in for", e.Amount, e.Amount)
}

func (e BroughtIn) apply(h *Hand) {
	h.at(e.Seat).stake(e.Amount)
	h.betting.bet = h.Stakes.BringIn
	if h.Stakes.BringIn >= h.Stakes.Small {
		h.betting.raises = 1
	}
	h.acted(e.Seat)
}

// Checked is a check.
type Checked struct {
	Seat Seat `json:"seat"`
}

func (Checked) Kind() event.Kind { return "checked" }
func (e Checked) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "checks", many: "check", routine: true}, "")
}

func (e Checked) apply(h *Hand) {
	h.at(e.Seat).voice.checked = true
	h.acted(e.Seat)
}

// Called is a call, for the amount added.
type Called struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Called) Kind() event.Kind     { return "called" }
func (e Called) payments() transfer { return toPot(AsBet, e.Seat, e.Amount) }
func (e Called) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "calls", many: "call"}, " "+h.amount(e.Amount)+h.ifAllIn(e.Seat, e.Amount))
}

func (e Called) apply(h *Hand) {
	h.at(e.Seat).stake(e.Amount)
	h.acted(e.Seat)
}

// Bet is the first bet of a round.
type Bet struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Bet) Kind() event.Kind      { return "bet" }
func (e Bet) payments() transfer  { return toPot(AsBet, e.Seat, e.Amount) }
func (e Bet) apply(h *Hand)       { h.raised(e.Seat, e.Amount) }
func (e Bet) tell(h *Hand) string { return h.tellBet(e.Seat, "bets", e.Amount, e.Amount) }

// Raised adds Amount to make a player's bet To.
type Raised struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
	To     money.Cents `json:"to"`
}

func (Raised) Kind() event.Kind      { return "raised" }
func (e Raised) payments() transfer  { return toPot(AsBet, e.Seat, e.Amount) }
func (e Raised) apply(h *Hand)       { h.raised(e.Seat, e.Amount) }
func (e Raised) tell(h *Hand) string { return h.tellBet(e.Seat, "raises to", e.To, e.Amount) }

func (h *Hand) tellBet(s Seat, verb string, said, paid money.Cents) string {
	return fmt.Sprintf("%s %s %s%s.", h.Name(s), verb, h.amount(said), h.ifAllIn(s, paid))
}

func (h *Hand) ifAllIn(s Seat, paid money.Cents) string {
	if paid == h.at(s).Means() {
		return ", all-in"
	}
	return ""
}

// Folds is a player giving up this deal.
type Folds struct {
	Seat Seat `json:"seat"`
}

func (Folds) Kind() event.Kind    { return "folded" }
func (e Folds) deed(h *Hand) Deed { return h.did(e.Seat, verb{one: "folds", many: "fold"}, "") }

func (e Folds) apply(h *Hand) {
	switch t := first(h.turns).(type) {
	case betTurn:
		h.acted(e.Seat)
	case claimTurn:
		t.last = e.Seat
		h.endTurn(t)
	}
	h.retire(e.Seat, Folded)
}

// retire takes a player out of the deal. Nobody enters the cards of a player who is out.
func (h *Hand) retire(s Seat, status Status) {
	if h.isLive(s) {
		h.at(s).retiredAt = len(h.log)
	}
	h.at(s).Status = status
	for i := range h.Slots {
		if c := &h.Slots[i]; c.Holder == s {
			c.Waiting = false
		}
	}
}

// Returned gives back a bet that nobody called.
type Returned struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Returned) Kind() event.Kind     { return "returned" }
func (e Returned) payments() transfer { return fromPot(AsRefund, e.Seat, e.Amount) }
func (e Returned) apply(h *Hand)      { h.at(e.Seat).stake(-e.Amount) }
func (e Returned) tell(h *Hand) string {
	return fmt.Sprintf("%s takes back %s, uncalled.", h.Name(e.Seat), h.amount(e.Amount))
}
