package hand

import (
	"fmt"

	"houserules/domain/cards"
	"houserules/domain/event"
)

// enterTurn asks for the cards that have come face up. It is never queued.
type enterTurn struct{}

func (enterTurn) ask(h *Hand) *Prompt {
	// Cards are entered in the order in which they were turned, which a rolled card's id does not tell.
	waiting := filter(h.upOrder, func(id SlotID) bool { return h.slot(id).Waiting })
	waiting = append(waiting, h.idsWhere(func(c *Slot) bool { return c.Waiting && !c.arrival.dealtUp })...)

	next := h.slot(waiting[0])
	say := fmt.Sprintf("Enter %s.", h.Where(next.ID))
	if next.Place == InCentre {
		say = "The deck is short: turn up one card for everybody, and enter it."
	}
	return &Prompt{Kind: EnterCard, Topic: AboutUpCard, Say: say, Seat: max(next.Holder, Nobody), Slots: waiting, Skippable: true}
}

func (enterTurn) answer(r *referee, a Answer) {
	r.record(CardSeen{Slot: a.Slot, Card: a.Card})
}

// CardSeen gives a card its face. An Unseen one is an up card that nobody noted.
type CardSeen struct {
	Slot    SlotID     `json:"slot"`
	Card    cards.Card `json:"card"`
	Private bool       `json:"private,omitzero"`
}

func (CardSeen) Kind() event.Kind { return "card-seen" }

func (e CardSeen) apply(h *Hand) {
	c := h.slot(e.Slot)
	c.Card, c.Waiting, c.Private = e.Card, false, e.Private
	c.Up = c.Up || c.Place == OnBoard
}

func (e CardSeen) tell(h *Hand) string {
	switch c := h.slot(e.Slot); {
	case e.Private:
		return "A card is entered in private."
	case !e.Card.Seen():
		return fmt.Sprintf("Nobody noted %s.", h.Where(e.Slot))
	case c.Place == InHand && c.Waiting:
		return fmt.Sprintf("%s has %s up.", h.subject(c.Holder), e.Card.Label())
	case c.Place == InHand:
		return fmt.Sprintf("%s shows %s.", h.subject(c.Holder), e.Card.Label())
	}
	return fmt.Sprintf("%s is %s.", e.Card.Label(), h.Where(e.Slot))
}
