package hand

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

// cutShort ends the deal with no winner, so that the pot carries.
func (r *referee) cutShort(why string) {
	r.endPlay()
	r.award(CutShort, nil, why)
}

// endOnCard cuts the deal short as soon as a card that ends it is entered, and reports whether one was.
func (r *referee) endOnCard() bool {
	ends := func(t rules.Trigger) bool { return t.Effect == rules.EndDeal }
	if r.settling || r.cardless() || !slices.ContainsFunc(r.Rules.Triggers, ends) {
		return false
	}
	c, found := list.Find(r.Slots, func(c Slot) bool {
		return c.arrival.fresh && r.isLive(c.Holder) && slices.ContainsFunc(list.Map(r.fires(c, c.Card), r.trigger), ends)
	})
	if found {
		r.cutShort(c.Card.Label() + " came face up, which ends the deal.")
	}
	return found
}

// cardEndsTurn takes the table's word that such a card came up.
type cardEndsTurn struct{ unasked }

func (cardEndsTurn) play(r *referee) {
	r.cutShort("The table says that a card came face up which ends the deal.")
}

// openers says what it takes to open this round, or nothing if anybody may: "a pair of jacks or better".
func (h *Hand) openers() string {
	if rank := h.step().OpenWith; rank != 0 {
		return "a pair of " + rank.Plural() + " or better"
	}
	return ""
}

// nobodyOpened reports whether a round that needed openers has been played without a bet.
func (h *Hand) nobodyOpened() bool {
	return h.openers() != "" && h.count(isLive) > 1 && h.count(func(p *Player) bool { return p.Bet > 0 }) == 0
}
