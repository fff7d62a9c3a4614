package hand

import (
	"fmt"
	"slices"
	"strconv"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// allDown reports whether some players hold only down cards, so that counts say all there is to say.
func (h *Hand) allDown(seats []Seat) bool {
	return h.countSlots(func(c *Slot) bool { return c.Up && c.Place == InHand && slices.Contains(seats, c.Holder) }) == 0
}

// drawTurns is a draw for some players. In an open one they turn up what they keep, and are filled face up.
func (h *Hand) drawTurns(seats []Seat, most int, open bool) []turn {
	if h.allDown(seats) {
		return []turn{drawTurn{seats: seats, most: most, open: open}}
	}
	return list.Map(seats, func(s Seat) turn { return throwTurn{topic: AboutDraw, seat: s, cards: most, open: open} })
}

// drawTurn takes everybody's draw at once, as a count.
type drawTurn struct {
	seats []Seat
	most  int
	open  bool
}

func (t drawTurn) ask(h *Hand) *Prompt {
	p := &Prompt{Kind: EverybodyChooses, Topic: AboutDraw, Say: "How many cards does each player draw?"}
	for _, s := range h.stillLive(t.seats) {
		choice := Choice{Seat: s, Options: []Option{{ID: "0", Label: "None"}}}
		for n := 1; n <= min(t.most, len(h.Held(s)), h.supply(s)); n++ {
			choice.Options = append(choice.Options, Option{ID: OptionID(strconv.Itoa(n)), Label: strconv.Itoa(n)})
		}
		p.Choices = append(p.Choices, choice)
	}
	switch len(p.Choices) {
	case 0:
		return nil
	case 1:
		p.Seat = p.Choices[0].Seat
		p.Say = fmt.Sprintf("How many cards does %s draw?", h.Name(p.Seat))
	}
	return p
}

func (t drawTurn) answer(r *referee, a Answer) {
	r.record(Chose{Topic: AboutDraw, Choices: a.Choices})
	r.burn(t.most)
	for _, c := range r.asked.Choices {
		n := slices.IndexFunc(c.Options, func(o Option) bool { return o.ID == a.Choices[c.Seat] }) // they count up from none
		r.draw(c.Seat, ids(r.Held(c.Seat))[:n], t.open)
	}
}

// draw replaces some of a player's cards, facing as they were dealt unless the draw is open.
func (r *referee) draw(s Seat, slots []SlotID, open bool) {
	up := r.countUp(slots)
	if open {
		up = len(slots)
	}
	r.record(Discarded{Seat: s, Slots: slots, For: AboutDraw})
	if kept := ids(r.downs(s)); open && len(kept) > 0 {
		r.record(Turned{Seat: s, Slots: kept})
	}
	r.serve(s, len(slots)-up, up)
}

// countUp counts those of some cards that are replaced face up.
func (h *Hand) countUp(slots []SlotID) int {
	return len(filter(slots, func(id SlotID) bool { return h.slot(id).Up && !isExposed(*h.slot(id)) }))
}

func (h *Hand) discardTurns(n int) []turn {
	if h.allDown(h.Live()) {
		return []turn{discardTurn{cards: n}}
	}
	return list.Map(h.Live(), func(s Seat) turn { return throwTurn{topic: AboutDiscard, seat: s, cards: n} })
}

// discardTurn has the whole table throw down cards.
type discardTurn struct{ cards int }

func (t discardTurn) ask(*Hand) *Prompt {
	return &Prompt{Kind: PickOption, Topic: AboutDiscard, Options: []Option{{ID: Done, Label: "Discarded"}},
		Say: fmt.Sprintf("Everybody discards %s.", words.Count(t.cards, "card"))}
}

func (t discardTurn) answer(r *referee, _ Answer) {
	r.record(MovedOn{})
	for _, s := range r.Live() {
		held := ids(r.Held(s))
		r.record(Discarded{Seat: s, Slots: held[:min(t.cards, len(held))], For: AboutDiscard})
	}
}

// throwTurn has one player pick the cards that he draws to, discards or trades.
type throwTurn struct {
	topic Topic
	seat  Seat
	cards int
	open  bool
}

func (t throwTurn) pick(h *Hand) Pick {
	from := ids(h.Held(t.seat))
	switch t.topic {
	case AboutDraw:
		return Pick{From: from, Max: min(t.cards, len(from), h.supply(t.seat))}
	case AboutTrade:
		from = ids(h.ups(t.seat))
	default:
	}
	n := min(t.cards, len(from))
	return Pick{From: from, Min: n, Max: n}
}

func (t throwTurn) ask(h *Hand) *Prompt {
	pick := t.pick(h)
	if !h.isLive(t.seat) || pick.Min == len(pick.From) {
		return nil
	}
	verb := map[Topic]string{AboutDraw: "draws: pick", AboutDiscard: "discards", AboutTrade: "trades"}[t.topic]
	return &Prompt{Kind: PickCards, Topic: t.topic, Seat: t.seat, Picks: []Pick{pick},
		Say: fmt.Sprintf("%s %s %s.", h.Name(t.seat), verb, upTo(pick.Min, pick.Max))}
}

func (t throwTurn) answer(r *referee, a Answer) {
	t.throw(r, a.Slots)
}

func (t throwTurn) play(r *referee) {
	if r.isLive(t.seat) {
		t.throw(r, t.pick(r.Hand).From)
	} else {
		r.record(MovedOn{})
	}
}

func (t throwTurn) throw(r *referee, slots []SlotID) {
	if t.topic == AboutDraw {
		r.draw(t.seat, slots, t.open)
		return
	}
	r.record(Discarded{Seat: t.seat, Slots: slots, For: t.topic})
	if t.topic == AboutTrade {
		r.serve(t.seat, 1, 0)
	}
}

// Discarded is a player's cards going to the muck. A draw of none is standing pat.
type Discarded struct {
	Seat  Seat     `json:"seat"`
	Slots []SlotID `json:"slots,omitempty"`
	// For is AboutDraw, AboutDiscard, AboutTrade, AboutExchange or AboutReplace; it is empty for a card that was never really held, or is spent.
	For Topic `json:"for,omitzero"`
	// By is the neighbour who picked the cards to be replaced.
	By Seat `json:"by,omitzero"`
}

func (Discarded) Kind() event.Kind { return "discarded" }

func (e Discarded) apply(h *Hand) {
	for _, id := range e.Slots {
		h.discard(h.slot(id))
	}
	switch {
	case e.By != Nobody:
		endTurnOf[replaceTurn](h)
	case e.For == AboutExchange:
		h.endTurn()
	case e.For != "":
		endTurnOf[throwTurn](h)
	}
}

func (h *Hand) discard(c *Slot) {
	c.Place, c.movedIn, c.Waiting, c.arrival.fresh = InMuck, h.street, false, false
}

func (e Discarded) deed(h *Hand) Deed {
	name := h.Name(e.Seat)
	switch {
	case e.For == "":
		return Deed{}
	case e.By != Nobody:
		return Deed{Say: fmt.Sprintf("%s has %s of %s's replaced.", h.Name(e.By), h.describe(e.Slots...), name)}
	case len(e.Slots) == 0:
		return h.did(e.Seat, verb{one: "stands pat", many: "stand pat"}, "")
	case e.For == AboutTrade:
		return Deed{Say: fmt.Sprintf("%s trades %s for a down card.", name, h.describe(e.Slots...))}
	case e.For == AboutExchange:
		return Deed{Say: fmt.Sprintf("%s throws %s, for a new card.", name, h.describe(e.Slots...))}
	case e.For == AboutDraw:
		return h.did(e.Seat, verb{one: "draws", many: "draw"}, " "+words.Number(len(e.Slots)))
	}
	return h.did(e.Seat, verb{one: "discards", many: "discard", routine: true}, " "+h.describe(e.Slots...))
}
