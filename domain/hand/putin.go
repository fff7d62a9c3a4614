package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/words"
)

// AwaitsTotals reports whether the table has yet to say what each put in. Until it
// does, a stack still counts chips that may really be in the pot.
func (h *Hand) AwaitsTotals() bool { return !h.Over && hasTurn[putInTurn](h) }

// Entered is all that a player is known to have put into this deal's pot, antes apart: bets, matches, fees and fines.
func (p Player) Entered() money.Cents { return p.put + p.fined }

// bets is the part of Entered that the others had to call.
func (p Player) bets() money.Cents { return max(p.Staked-p.ante, 0) }

// putInTurn asks for each player's total for the deal, antes apart. What has been entered is part of it.
type putInTurn struct{}

func (putInTurn) ask(h *Hand) *Prompt {
	p := &Prompt{Kind: NameAmount, Topic: AboutPutIn, Say: "Antes apart, how much did each put in?"}
	var most money.Cents
	for _, s := range h.Live() {
		most = max(most, h.at(s).bets())
	}
	var extras []string
	for _, s := range h.inGame() {
		pl := h.at(s)
		in := pl.Entered()
		ask := Amount{Seat: s, Min: in, Max: in + pl.Means(), Default: in, Alike: pl.canBet(), Extra: in - pl.bets()}
		if ask.Alike {
			ask.Default = min(most+ask.Extra, ask.Max)
		}
		if ask.Extra > 0 {
			extras = append(extras, pl.Name+"'s "+h.amount(ask.Extra))
		}
		p.Amounts = append(p.Amounts, ask)
	}
	if len(extras) > 0 {
		p.Say += fmt.Sprintf(" Totals include %s besides bets.", words.And(extras))
	}
	return p
}

func (putInTurn) answer(r *referee, a Answer) {
	for _, ask := range r.asked.Amounts {
		if more := a.Amounts[ask.Seat] - ask.Min; more > 0 {
			r.record(PutIn{Seat: ask.Seat, Amount: more})
		}
	}
	r.record(MovedOn{})
}

// PutIn is a player's unrecorded bets, as one sum.
type PutIn struct {
	Seat   Seat        `json:"seat"`
	Amount money.Cents `json:"amount"`
}

func (PutIn) Kind() event.Kind     { return "put-in" }
func (e PutIn) payments() transfer { return toPot(AsBet, e.Seat, e.Amount) }

func (e PutIn) apply(h *Hand) {
	p := h.at(e.Seat)
	p.Staked += e.Amount
	p.put += e.Amount
}

func (e PutIn) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "put in", many: "each put in"}, " "+h.amount(e.Amount)+" that was not recorded bet by bet")
}
