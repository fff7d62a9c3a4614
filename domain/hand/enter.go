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
	switch {
	case next.Place == InCentre:
		say = "The deck is short: turn up one card for everybody, and enter it."
	case next.Place == InHand && h.betsBetween() && len(h.In(InMuck)) == 0 && len(h.In(InDeck)) > 0 && len(h.Held(next.Holder)) == 1:
		say = "Shuffle the whole deck. " + say
	case next.Place == InHand && is[beatTurn](first(h.turns)):
		say = fmt.Sprintf("%s turns a card, to beat %s.", h.Name(next.Holder), h.sayToBeat(next.Holder))
	}
	// What comes next can depend on the card, and then it cannot wait for the showdown.
	skippable := !hasTurn[beatTurn](h) && !h.betsBetween()
	p := &Prompt{Kind: EnterCard, Topic: AboutUpCard, Say: say, Seat: max(next.Holder, Nobody), Slots: waiting, Skippable: skippable}
	if h.betsBetween() && len(h.In(InMuck)) > 0 {
		p.Options = []Option{{ID: Shuffled, Label: "We shuffled early", Aside: true}}
	}
	return p
}

func (enterTurn) answer(r *referee, a Answer) {
	if a.Option == Shuffled {
		r.shuffleAll()
	} else {
		r.record(CardSeen{Slot: a.Slot, Card: a.Card})
	}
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
