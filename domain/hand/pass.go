package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func (h *Hand) passTurns(step rules.Step) (turns []turn) {
	if h.allDown(h.Live()) {
		return []turn{tablePassTurn{}}
	}
	for _, s := range h.Live() {
		if step.Left > 0 {
			turns = append(turns, passTurn{seat: s, cards: step.Left})
		}
		if step.Right > 0 {
			turns = append(turns, passTurn{seat: s, cards: step.Right, right: true})
		}
	}
	return turns
}

// passable lists the cards that a player held before this step's passing began.
func (h *Hand) passable(s Seat) []SlotID {
	return h.idsWhere(func(c *Slot) bool { return c.heldBy(s) && c.movedIn != h.street })
}

// inMidPass reports whether some of a pass is entered and some is not. The hands are then ones that nobody ever held.
func (h *Hand) inMidPass() bool {
	return !h.passesInTurn && hasTurn[passTurn](h) && slices.ContainsFunc(h.Slots, func(c Slot) bool { return c.movedIn == h.street })
}

// PassInTurn has the referee judge scandals and scoops part of the way through a pass, as the first release did.
// It is for reading that release's exports, and is not stored.
func (h *Hand) PassInTurn() { h.passesInTurn, h.kept = true, nil }

// tablePassTurn has the whole table pass down cards at once.
type tablePassTurn struct{}

func (tablePassTurn) ask(h *Hand) *Prompt {
	var parts []string
	if n := h.step().Left; n > 0 {
		parts = append(parts, words.Count(n, "card")+" to the left")
	}
	if n := h.step().Right; n > 0 {
		parts = append(parts, words.Count(n, "card")+" to the right")
	}
	return &Prompt{Kind: PickOption, Topic: AboutPass, Options: []Option{{ID: Done, Label: "Passed"}},
		Say: fmt.Sprintf("Everybody passes %s.", words.And(parts))}
}

func (tablePassTurn) answer(r *referee, _ Answer) {
	pass := func(from, to Seat, n int) {
		if slots := r.passable(from); n > 0 && len(slots) > 0 {
			r.record(Passed{From: from, To: to, Slots: slots[:min(n, len(slots))]})
		}
	}
	for _, s := range r.Live() {
		pass(s, r.leftOf(s), r.step().Left)
		pass(s, r.rightOf(s), r.step().Right)
	}
	r.record(MovedOn{})
}

// passTurn is one player's part in a pass, when it matters which cards go.
type passTurn struct {
	seat  Seat
	cards int
	right bool
}

// Cards that are passed at once trigger nothing until all have moved.
func (passTurn) interlude() {}

func (t passTurn) to(h *Hand) Seat {
	if t.right {
		return h.rightOf(t.seat)
	}
	return h.leftOf(t.seat)
}

func (t passTurn) ask(h *Hand) *Prompt {
	from := h.passable(t.seat)
	n := min(t.cards, len(from))
	if !h.isLive(t.seat) || n == 0 {
		return nil
	}
	return &Prompt{Kind: PickCards, Topic: AboutPass, Seat: t.seat, Picks: []Pick{{From: from, Min: n, Max: n}},
		Say: fmt.Sprintf("%s passes %s to %s.", h.Name(t.seat), words.Count(n, "card"), h.Name(t.to(h)))}
}

func (t passTurn) answer(r *referee, a Answer) {
	r.record(Passed{From: t.seat, To: t.to(r.Hand), Slots: a.Slots})
}

// Passed moves cards to a neighbour. They keep their facing.
type Passed struct {
	From  Seat     `json:"from"`
	To    Seat     `json:"to"`
	Slots []SlotID `json:"slots"`
}

func (Passed) Kind() event.Kind { return "passed" }

func (e Passed) apply(h *Hand) {
	for _, id := range e.Slots {
		c := h.move(id, e.To)
		c.arrival.fresh, c.arrival.passed = c.Up, true
	}
	if !is[tablePassTurn](first(h.turns)) {
		h.endTurn()
	}
}

func (e Passed) tell(h *Hand) string {
	return fmt.Sprintf("%s passes %s to %s.", h.Name(e.From), h.describe(e.Slots...), h.Name(e.To))
}

// move puts a card in another hand. By itself that triggers nothing.
func (h *Hand) move(id SlotID, to Seat) *Slot {
	c := h.slot(id)
	c.Place, c.Holder, c.movedIn = InHand, to, h.street
	return c
}
