package hand

import (
	"cmp"
	"fmt"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// Payment moves chips between two seats, where Nobody is the pot.
type Payment struct {
	From, To Seat
	Amount   money.Cents
}

// Purpose is what an event moves chips for.
type Purpose string

// The purposes.
const (
	AsAnte     Purpose = "ante"
	AsBet      Purpose = "bet"      // blinds and bring-ins too
	AsExtra    Purpose = "extra"    // a match, a fee or a fine, which nobody has to call
	AsRefund   Purpose = "refund"   // a player's own chips going back to him
	AsWinnings Purpose = "winnings" // what a verdict awards, or a void takes away again
)

// paying is an event that moves chips. Its amounts are all that Apply goes by.
type paying interface {
	fact
	payments() transfer
}

type transfer struct {
	purpose Purpose
	list    []Payment
}

func toPot(as Purpose, s Seat, amount money.Cents) transfer {
	return transfer{as, []Payment{{From: s, Amount: amount}}}
}

func fromPot(as Purpose, s Seat, amount money.Cents) transfer {
	return transfer{as, []Payment{{To: s, Amount: amount}}}
}

func transferOf(e event.Event) transfer {
	if p, ok := e.(paying); ok {
		return p.payments()
	}
	return transfer{}
}

// Payments lists the chips that an event moves.
func Payments(e event.Event) []Payment { return transferOf(e).list }

// PurposeOf says what an event's Payments are for.
func PurposeOf(e event.Event) Purpose { return transferOf(e).purpose }

// Moves is Payments, and any change to an estimate, in the accounts of the night's books.
func (h *Hand) Moves(e event.Event) []money.Move {
	if e, ok := e.(Reckoned); ok {
		return []money.Move{{From: money.Untracked, To: money.Stack(h.at(e.Seat).ID), Amount: e.By}}
	}
	account := func(s Seat) money.Account {
		if s == Nobody {
			return money.Pot
		}
		return money.Stack(h.at(s).ID)
	}
	return list.Map(Payments(e), func(p Payment) money.Move {
		return money.Move{From: account(p.From), To: account(p.To), Amount: p.Amount}
	})
}

func (h *Hand) credit(s Seat, amount money.Cents) {
	if s == Nobody {
		h.Pot += amount
		return
	}
	h.at(s).Stack += amount
	h.at(s).Net += amount
}

// stake counts chips that have gone into the pot as a bet.
func (p *Player) stake(amount money.Cents) {
	p.Staked += amount
	p.Bet += amount
	p.put += amount
}

// capped limits a price, where a cap of 0 is none.
func capped(price, limit money.Cents) money.Cents {
	if limit > 0 {
		return min(price, limit)
	}
	return price
}

// Matched is a player paying the price of the pot into it.
type Matched struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (Matched) Kind() event.Kind     { return "matched" }
func (e Matched) payments() transfer { return toPot(AsExtra, e.Seat, e.Amount) }
func (e Matched) apply(h *Hand) {
	h.at(e.Seat).put += e.Amount
	endTurnOf[debtTurn](h)
}

func (e Matched) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "matches", many: "match"}, " the pot: "+h.amount(e.Amount))
}

// FeePaid is the price of a card, or any sum in a game that the referee does not know, paid into the main pot.
type FeePaid struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
	// For is AboutBuy, AboutFacing, AboutBid, AboutFee, AboutPush, AboutMarket, AboutExchange or AboutPot.
	For Topic `json:"for"`
}

func (FeePaid) Kind() event.Kind     { return "fee-paid" }
func (e FeePaid) payments() transfer { return toPot(AsExtra, e.Seat, e.Amount) }
func (e FeePaid) apply(h *Hand) {
	h.at(e.Seat).put += e.Amount
	if e.For == AboutBuy {
		endTurnOf[buyTurn](h)
	}
}

func (e FeePaid) tell(h *Hand) string {
	format := map[Topic]string{
		AboutFacing: "%s pays %s to take the card up.", AboutBid: "%s bids %s.", AboutPot: "%s pays in %s.",
		AboutFee: "%s pays %s to stay in.", AboutPush: "%s pays %s to push.",
	}[e.For]
	return fmt.Sprintf(cmp.Or(format, "%s buys a card for %s."), h.Name(e.Seat), h.amount(e.Amount))
}
