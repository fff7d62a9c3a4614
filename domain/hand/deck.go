package hand

import (
	"fmt"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/words"
)

// stub is how many cards can be dealt to players: the board's cards are kept back.
func (h *Hand) stub() int {
	if h.cardless() {
		return cards.DeckSize // only the table knows whether the deck is short
	}
	return max(h.Stub-h.Rules.Judging.Board.Cards+h.countSlots(func(c *Slot) bool { return c.Place == OnBoard }), 0)
}

// muck lists what a reshuffle can use to serve a seat: first the folded hands
// and earlier discards, then the discards of other players who have been served.
func (h *Hand) muck(serving Seat) (earlier, served []SlotID) {
	for _, c := range h.Slots {
		status := h.at(c.Holder).Status
		gone := status == Folded || status == Dead || status == Out
		switch {
		case c.Place == InHand && gone, c.Place == InMuck && (c.movedIn < h.street || gone):
			earlier = append(earlier, c.ID)
		case c.Place == InMuck && c.replaced && c.Holder != serving:
			served = append(served, c.ID)
		}
	}
	return earlier, served
}

// supply is how many cards a seat can be served, reshuffling if need be.
func (h *Hand) supply(s Seat) int {
	earlier, served := h.muck(s)
	return h.stub() + len(earlier) + len(served)
}

// reshuffle makes sure, as far as it can, that the deck holds the cards that a seat needs.
func (r *referee) reshuffle(s Seat, need int) {
	stub := r.stub()
	if stub >= need {
		return
	}
	slots, served := r.muck(s)
	withServed := stub+len(slots) < need && len(served) > 0
	if withServed {
		slots = append(slots, served...)
	}
	if len(slots) > 0 {
		r.record(Reshuffled{Stub: stub, Slots: slots, Served: withServed})
	}
}

// serve deals a player the cards that he has drawn, bought or traded for.
func (r *referee) serve(s Seat, down, up int) {
	if r.cardless() {
		return
	}
	r.reshuffle(s, down+up)
	up = min(up, r.stub())
	down = min(down, r.stub()-up)
	if down+up > 0 {
		r.record(Dealt{Seat: s, Down: down, Up: up})
	}
}

// burn sets a card aside before a street, if the house does and the deck can spare it.
func (r *referee) burn(need int) {
	if r.Stakes.Burn && len(r.Slots) > 0 && r.stub() > need {
		r.record(Burned{})
	}
}

// Burned is a card set aside unseen.
type Burned struct{}

func (Burned) Kind() event.Kind  { return "burned" }
func (Burned) apply(h *Hand)     { h.fromDeck(InMuck, Nobody) }
func (Burned) tell(*Hand) string { return "A card is burned." }

// Reshuffled puts discards back under what was left of the deck.
type Reshuffled struct {
	// Stub is how many cards were left, which are dealt first.
	Stub  int      `json:"stub,omitzero"`
	Slots []SlotID `json:"slots"`
	// Served is set if it took the discards of players already served in this draw.
	Served bool `json:"served,omitzero"`
	// Whole is set if what was left is shuffled with them.
	Whole bool `json:"whole,omitzero"`
}

func (Reshuffled) Kind() event.Kind { return "reshuffled" }

func (e Reshuffled) apply(h *Hand) {
	for _, id := range e.Slots {
		h.slot(id).Place = InDeck
	}
	h.Stub += len(e.Slots)
}

func (e Reshuffled) tell(*Hand) string {
	if e.Whole {
		return "The whole deck is shuffled."
	}
	say := "The deck is short: "
	if e.Stub > 0 {
		say += fmt.Sprintf("deal its last %s, then ", words.Agree(e.Stub, "card", words.Count(e.Stub, "card")))
	}
	say += "reshuffle the folded hands and earlier discards"
	if e.Served {
		say += ", with the discards of those already served"
	}
	return say + "."
}
