package hand

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// tradersTurn asks who trades up cards for a down card, so that a street with no trade is one tap.
type tradersTurn struct{ cards int }

func (t tradersTurn) ask(h *Hand) *Prompt {
	able := filter(h.Live(), func(s Seat) bool { return len(h.ups(s)) >= t.cards })
	if len(able) == 0 || h.supply(Nobody) == 0 {
		return nil
	}
	return &Prompt{Kind: PickPlayers, Topic: AboutTrade, Players: Players{From: able, Max: len(able)},
		Say: fmt.Sprintf("Who trades %s for one new down card?", words.Count(t.cards, "up card"))}
}

func (tradersTurn) answer(r *referee, a Answer) {
	r.record(TradersNamed{Seats: a.Seats})
}

// TradersNamed says who trades on this street.
type TradersNamed struct {
	Seats []Seat `json:"seats,omitempty"`
}

func (TradersNamed) Kind() event.Kind { return "traders-named" }

func (e TradersNamed) apply(h *Hand) {
	h.endTurn(list.Map(e.Seats, func(s Seat) turn { return throwTurn{topic: AboutTrade, seat: s, cards: h.step().Cards} })...)
}

func (e TradersNamed) tell(h *Hand) string { return h.tellWho(e.Seats, "will trade", "will trade") }

// tellWho says who did a thing, with the verb for one and for several.
func (h *Hand) tellWho(seats []Seat, one, many string) string {
	if len(seats) == 0 {
		return "Nobody " + one + "."
	}
	return h.names(seats) + " " + words.Agree(len(seats), one, many) + "."
}

// replaceTurn has a player pick cards of his left neighbour to be replaced.
type replaceTurn struct {
	seat Seat
	most int
}

func (t replaceTurn) ask(h *Hand) *Prompt {
	neighbour := h.leftOf(t.seat)
	from := ids(h.Held(neighbour))
	most := min(t.most, len(from), h.supply(neighbour))
	if !h.isLive(t.seat) || most == 0 || len(h.thrown(neighbour)) > 0 {
		return nil
	}
	return &Prompt{Kind: PickCards, Topic: AboutReplace, Seat: t.seat, Picks: []Pick{{From: from, Min: 1, Max: most}},
		Say: fmt.Sprintf("%s picks %s of %s's to be replaced.", h.Name(t.seat), upTo(1, most), h.Name(neighbour))}
}

func (t replaceTurn) answer(r *referee, a Answer) {
	r.record(Discarded{Seat: r.leftOf(t.seat), Slots: a.Slots, For: AboutReplace, By: t.seat})
}

// thrown lists a player's discards of this street that have not been replaced.
func (h *Hand) thrown(s Seat) []Slot {
	return filter(h.In(InMuck), func(c Slot) bool { return c.Holder == s && c.movedIn == h.street && !c.replaced })
}

// refillTurn replaces the picked cards, once all the picks are made.
type refillTurn struct{ unasked }

func (refillTurn) play(r *referee) {
	r.record(MovedOn{})
	for _, s := range r.Live() {
		thrown := r.thrown(s)
		up := len(filter(thrown, isUp))
		r.serve(s, len(thrown)-up, up)
	}
}
