package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// checkCanBreakOff refuses to cut a deal short while a debt or a dispute is open.
func (h *Hand) checkCanBreakOff() error {
	if t, ok := first(h.turns).(debtTurn); ok {
		return refusal.New(refusal.Conflict, "%s has to pay up first.", h.Name(t.seat))
	}
	return h.checkNoDispute()
}

// Misdeal returns the events for dealing again. Antes stay, and the rest of
// what went into this deal's pot goes back. Legs, fines, losses and bets against the pot that are already paid stand.
func (h *Hand) Misdeal() ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		if h.BetweenDeals() || h.paidOut && !h.Rules.Has(rules.Wagering) {
			return refusal.New(refusal.Conflict, "This deal is already settled: undo that first.")
		}
		if err := h.checkCanBreakOff(); err != nil {
			return err
		}
		r.record(Misdealt{})
		r.refundBets()
		r.record(DealBegan{Deal: r.Deal, Dealer: r.Dealer})
		r.postBlinds()
		return nil
	})
}

// refundBets gives back all that this deal has put in the pot but its antes.
func (r *referee) refundBets() {
	for _, s := range r.after(r.Dealer, isAnyone) {
		if amount := r.at(s).put; amount > 0 {
			r.record(Refunded{Seat: s, Amount: amount})
		}
	}
}

// Misdealt is a deal being thrown in.
type Misdealt struct{}

func (Misdealt) Kind() event.Kind { return "misdealt" }
func (Misdealt) apply(*Hand)      {}

func (Misdealt) tell(h *Hand) string {
	if next := first(h.stillLive(h.yetToWager())); next != Nobody {
		return "Misdeal: the pot stays, the whole deck is shuffled, and play goes on from " + h.Name(next) + "."
	}
	return "Misdeal: the antes stay, and the cards are dealt again."
}

// CallOff returns the events for voiding the hand: every chip goes back, from all its deals.
func (h *Hand) CallOff() ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		if err := h.checkNoDispute(); err != nil {
			return err
		}
		r.record(Voided{})
		seats := r.after(r.Dealer, isAnyone)
		for _, s := range seats {
			if won := r.at(s).Net; won > 0 {
				if short := r.short(s, won); short != nil {
					return short
				}
				r.record(Repaid{Seat: s, Amount: won})
			}
		}
		for _, s := range seats {
			if lost := -r.at(s).Net; lost > 0 {
				r.record(Refunded{Seat: s, Amount: lost})
			}
		}
		r.record(Ended{})
		return nil
	})
}

// Voided is a hand being called off.
type Voided struct{}

func (Voided) Kind() event.Kind  { return "voided" }
func (Voided) tell(*Hand) string { return "The hand is void, and every chip goes back." }

func (Voided) apply(h *Hand) {
	h.Void, h.Verdicts = true, nil
	for i := range h.Players {
		h.Players[i].Legs, h.Players[i].Lives = 0, 0
	}
}

// Refunded gives a player back chips from the pot after an accident.
type Refunded struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Refunded) Kind() event.Kind     { return "refunded" }
func (e Refunded) payments() transfer { return fromPot(AsRefund, e.Seat, e.Amount) }

func (e Refunded) apply(h *Hand) {
	p := h.at(e.Seat)
	p.Staked, p.Bet, p.put = 0, 0, 0
}

func (e Refunded) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "gets back", many: "get back"}, " "+h.amount(e.Amount))
}

// Repaid is a player giving back what he had won in a hand that is void.
type Repaid struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Repaid) Kind() event.Kind     { return "repaid" }
func (e Repaid) payments() transfer { return toPot(AsWinnings, e.Seat, e.Amount) }
func (Repaid) apply(*Hand)          {}
func (e Repaid) tell(h *Hand) string {
	return fmt.Sprintf("%s gives back %s.", h.Name(e.Seat), h.amount(e.Amount))
}

// CanChop reports whether the pot was carried, or belongs to a game of several deals.
func (h *Hand) CanChop() bool {
	return !h.Over && !h.BeingSettled() && (h.Deal > 1 || h.BetweenDeals() || h.Rules.Count(rules.Again) > 0 || h.Rules.Has(rules.Wagering))
}

// ChopPot returns the events for ending such a game early. Bets in an
// unfinished deal go back, and the rest is shared evenly among those playing for it.
func (h *Hand) ChopPot() ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		if !h.CanChop() {
			return refusal.Invalidf("Only a carried pot, or the pot of a game of several deals, can be chopped.")
		}
		if err := h.checkCanBreakOff(); err != nil {
			return err
		}
		if !h.BetweenDeals() && !h.paidOut {
			r.refundBets()
		}
		r.chop()
		return nil
	})
}

// Kill returns the events for a hand that the table declares dead. Its chips stay in the pot.
func (h *Hand) Kill(s Seat) ([]event.Event, error) {
	return h.decideFor(s, func(r *referee) error {
		if err := h.checkNoDispute(); err != nil {
			return err
		}
		if !h.isLive(s) || h.BetweenDeals() {
			return refusal.Invalidf("%s has no live hand.", h.Name(s))
		}
		if h.Rules.Count(rules.BetBetween)+h.Rules.Lives() > 0 {
			return refusal.Invalidf("A dead hand would cost nothing in this game. Undo, or call a misdeal.")
		}
		r.record(Killed{Seat: s})
		return nil
	})
}

// Killed is a hand declared dead by the table.
type Killed struct {
	Seat Seat `json:"seat"`
}

func (Killed) Kind() event.Kind      { return "killed" }
func (e Killed) apply(h *Hand)       { h.retire(e.Seat, Folded) }
func (e Killed) tell(h *Hand) string { return h.Name(e.Seat) + "'s hand is declared dead." }

// Leave returns the events for a player who leaves the game. He folds, and gives up his legs and his claim on the pot.
func (h *Hand) Leave(s Seat) ([]event.Event, error) {
	return h.decideFor(s, func(r *referee) error {
		if err := h.checkNoDispute(); err != nil {
			return err
		}
		if !isInGame(h.at(s)) {
			return refusal.Invalidf("%s has already left this game.", h.Name(s))
		}
		r.record(Left{Seat: s})
		return nil
	})
}

// Left is a player leaving the game, or having no chips to go on with.
type Left struct {
	Seat Seat `json:"seat"`
}

func (Left) Kind() event.Kind      { return "left-game" }
func (e Left) tell(h *Hand) string { return h.Name(e.Seat) + " leaves the game." }

func (e Left) apply(h *Hand) {
	h.retire(e.Seat, Out)
	// He may be counted out at once, after which no estimate must make up what he owes.
	p := h.at(e.Seat)
	p.Legs, p.Lives, p.Estimated = 0, 0, false
}
