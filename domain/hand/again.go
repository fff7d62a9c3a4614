package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// playingFor lists those with a claim on a pot that is played for again, eldest first.
// If every one of them has left, the pot is all of theirs.
func (h *Hand) playingFor() []Seat {
	if seats := h.inGame(); len(seats) > 0 {
		return seats
	}
	return h.after(h.Dealer, isAnyone)
}

// BetweenDeals reports whether the hand is waiting to deal again for a pot that is still there.
func (h *Hand) BetweenDeals() bool { return !h.Over && hasTurn[againTurn](h) }

// againTurn waits between two deals for the same pot.
type againTurn struct{}

func (againTurn) ask(h *Hand) *Prompt {
	seats := h.inGame()
	if len(seats) < 2 {
		return nil
	}
	p := &Prompt{Kind: PickOption, Topic: AboutAgain, Say: fmt.Sprintf("%s is still to be won.", h.amount(h.Pot))}
	broke := filter(seats, func(s Seat) bool { return !h.canAnte(h.at(s)) })
	if len(broke) < len(seats) && len(h.log) < MaxEvents/2 {
		p.Seat = h.nextDealer()
		p.Say = fmt.Sprintf("%s is still to be won, and %s deals next.", h.amount(h.Pot), h.Name(p.Seat))
		p.Options = []Option{{ID: DealAgain, Label: "Deal again"}}
	}
	if len(broke) > 0 {
		p.Say += fmt.Sprintf(" %s %s no chips, and must rebuy or leave the game.", h.names(broke), words.Agree(len(broke), "has", "have"))
	}
	p.Options = append(p.Options, Option{ID: Chop, Label: "Chop the pot", Aside: len(p.Options) > 0})
	return p
}

// canAnte reports whether a player has what it takes to be dealt in again.
func (h *Hand) canAnte(p *Player) bool { return p.Means() > 0 || h.Rules.Has(rules.AntedOnce) }

func (h *Hand) nextDealer() Seat {
	return first(h.after(h.Dealer, func(p *Player) bool { return isInGame(p) && h.canAnte(p) }))
}

func (againTurn) answer(r *referee, a Answer) {
	if a.Option == Chop {
		r.chop()
		return
	}
	for _, s := range r.inGame() {
		if !r.canAnte(r.at(s)) {
			r.record(Left{Seat: s})
		}
	}
	if len(r.inGame()) > 1 {
		r.beginDeal(r.nextDealer())
	}
}

func (againTurn) play(r *referee) {
	if seats := r.playingFor(); len(seats) == 1 {
		r.award(Uncontested, seats, r.whyAwarded(Uncontested, seats))
	} else {
		r.chop()
	}
}

func (r *referee) chop() {
	r.award(Chopped, r.playingFor(), "The pot is chopped evenly among those playing for it.")
}

// Carried leaves what nobody could claim in the pot, for another deal.
type Carried struct {
	Amount money.Cents `json:"amount"`
}

func (Carried) Kind() event.Kind      { return "carried" }
func (e Carried) tell(h *Hand) string { return h.amount(e.Amount) + " carries to the next deal." }

func (Carried) apply(h *Hand) {
	for i := range h.Players {
		h.Players[i].Staked = 0
	}
	h.turns, h.settling, h.secretFrom = []turn{againTurn{}}, true, 0
}

// Ended is a hand's last event.
type Ended struct{}

func (Ended) Kind() event.Kind  { return "hand-ended" }
func (Ended) tell(*Hand) string { return "" }

func (Ended) apply(h *Hand) {
	h.stopPlay()
	h.Over, h.turns, h.secretFrom, h.Fines = true, nil, 0, 0
}
