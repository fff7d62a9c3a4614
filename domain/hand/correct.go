package hand

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// Correct returns the events for giving an entered card of this deal another
// face. Whatever nobody has acted on yet is worked out afresh. What has been
// played stands, and is flagged if the right card would have changed it.
func (h *Hand) Correct(id SlotID, face cards.Card) ([]event.Event, error) {
	face = h.meant(face)
	return h.decide(func(r *referee) error {
		if err := cmp.Or(h.checkCorrection(id, face), h.checkFree(face)); err != nil {
			return err
		}
		r.correct(id, face)
		r.fixGiftsAgain()
		return nil
	})
}

// Transpose returns the events for two entered cards that each belong where the other is.
func (h *Hand) Transpose(a, b SlotID) ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		faceA, faceB := h.slot(a).Card, h.slot(b).Card
		if err := cmp.Or(h.checkCorrection(a, faceB), h.checkCorrection(b, faceA)); err != nil {
			return err
		}
		if h.slot(a).Private != h.slot(b).Private {
			return refusal.Invalidf("A private card cannot change places with a public one.")
		}
		r.correct(a, faceB)
		r.correct(b, faceA)
		r.fixGiftsAgain()
		return nil
	})
}

// Correctable reports whether a card has been entered, or passed over, and is still in play.
func (c Slot) Correctable() bool {
	return c.ID != 0 && c.Place != InDeck && !c.Waiting && (c.Card.Seen() || c.Up && c.Place != InMuck)
}

func (h *Hand) checkCorrection(id SlotID, face cards.Card) error {
	switch c := h.slot(id); {
	case !c.Correctable():
		return refusal.Invalidf("Only a card that has been entered in this deal can be corrected.")
	case h.BeingSettled() && !h.keepsCards() && h.setAside.slot(id).Correctable():
		return refusal.New(refusal.Conflict, "That card is part of the hand in play. Tap Never mind, and correct it there.")
	case !face.Seen():
		return refusal.Invalidf("Say which card it really is.")
	case face == c.Card:
		return refusal.Invalidf("That card is already %s.", face.Label())
	}
	return nil
}

func (r *referee) correct(id SlotID, face cards.Card) {
	c := r.slot(id)
	e := Corrected{Slot: id, Was: c.Card, Card: face, Private: c.Private, Afresh: r.unplayed(*c) && r.effectsAllWait()}
	if !c.Private {
		e.Flags = append(r.triggerFlags(*c, face), r.verdictFlags(id, face)...)
	}
	r.record(e)
}

// unplayed reports whether nothing has yet been done about an up card's triggers, or bet since it came.
func (h *Hand) unplayed(c Slot) bool {
	pending := len(filter(h.waitingFirings(), func(f Firing) bool { return f.Slot == c.ID }))
	return c.arrival.dealtUp && c.Place == InHand && !h.settling &&
		c.arrival.actions == h.actions && c.arrival.fired == pending && h.at(c.Holder).lastUp == c.ID
}

// effectsAllWait reports whether this street has set off effects, and none has been played yet.
func (h *Hand) effectsAllWait() bool {
	waiting := len(h.waitingFirings())
	return waiting > 0 && waiting == len(h.obliged)
}

func (h *Hand) triggerFlags(c Slot, face cards.Card) (flags []string) {
	if !c.arrival.dealtUp || !h.followsCards() || h.unplayed(c) {
		return nil
	}
	c.arrival.passed = false
	was, now := h.fires(c, c.Card), h.fires(c, face)
	for i, t := range h.Rules.Triggers {
		switch {
		case slices.Contains(now, i) && !slices.Contains(was, i):
			flags = append(flags, fmt.Sprintf("%s would have brought %s, which was not played.", face.Label(), effects[t.Effect].name))
		case slices.Contains(was, i) && !slices.Contains(now, i):
			flags = append(flags, fmt.Sprintf("%s brought %s, which %s would not have.", c.Card.Label(), effects[t.Effect].name, face.Label()))
		}
	}
	return flags
}

// verdictFlags replays the deal, and asks at each verdict whether the other face would have changed it.
func (h *Hand) verdictFlags(id SlotID, face cards.Card) (flags []string) {
	then := &Hand{}
	for _, e := range h.log {
		if c := then.slot(id); c.Card.Seen() || c.Up {
			other := then.Clone()
			other.slot(id).Card = face
			if flag := then.wouldDiffer(other, e, id); flag != "" && !h.isReopening(e, then) {
				flags = append(flags, flag)
			}
		}
		then.Apply(e)
	}
	return flags
}

// isReopening reports whether an event, applied to then, fixed gifts or opened a round that nobody has yet acted on.
func (h *Hand) isReopening(e event.Event, then *Hand) bool {
	if _, gifts := e.(GiftsFixed); gifts {
		_, step, waiting := h.ungiven()
		return waiting && then.Step == step
	}
	_, opened := e.(BettingOpened)
	return opened && h.betting.open && h.betting.actions == 0 && then.rounds == h.rounds
}

func (h *Hand) wouldDiffer(other *Hand, e event.Event, id SlotID) string {
	face := other.slot(id).Card.Label()
	switch e := e.(type) {
	case BettingOpened:
		if opener := other.opening().Seat; opener != e.Seat && opener != h.opening().Seat {
			return fmt.Sprintf("With %s, %s would have opened the %s bet, not %s.", face, h.Name(opener), words.Ordinal(h.rounds+1), h.Name(e.Seat))
		}
	case GiftsFixed:
		if gifts := other.gifts(); !gifts.same(e) && !gifts.same(h.gifts()) {
			return fmt.Sprintf("With %s the gifts would have gone differently.", face)
		}
	case PutOut:
		if t, ok := first(other.turns).(fatalTurn); ok && !slices.Equal(t.victims(other), e.Seats) && !slices.Equal(t.victims(other), t.victims(h)) {
			return fmt.Sprintf("With %s, %s would have been put out.", face, cmp.Or(h.names(t.victims(other)), "nobody"))
		}
	case Caught:
		if !other.showsScandal(e.Seat) {
			return fmt.Sprintf("With %s, %s's hand would not have died.", face, h.Name(e.Seat))
		}
	case Turning:
		if t, _ := first(h.turns).(beatTurn); t.turning && other.leads(e.Seat) != h.leads(e.Seat) {
			return fmt.Sprintf("With %s, %s's turn would have gone differently.", face, h.Name(e.Seat))
		}
	case WagerPassed:
		if e.NoRoom && !other.wagering().lacksRoom(other) {
			return fmt.Sprintf("With %s, %s could have bet.", face, h.Name(e.Seat))
		}
	case Ruled:
		if v := first(e.Verdicts); v.Stake == OnWager && v.Table != nil && !slices.Equal(other.wagering().verdict(other).Payments(), v.Payments()) {
			return fmt.Sprintf("With %s, %s's bet would have come out differently.", face, h.Name(v.Seats[0]))
		}
		if t, ok := first(other.turns).(showdownTurn); ok && first(e.Verdicts).Basis == ByCards && !t.private {
			verdicts, err := t.verdicts(other)
			if err != nil || !slices.EqualFunc(verdicts, e.Verdicts, func(a, b Verdict) bool { return slices.Equal(a.Payments(), b.Payments()) }) {
				return fmt.Sprintf("With %s the ruling that was paid would have been different.", face)
			}
		}
	}
	return ""
}

// Corrected gives an entered card another face.
type Corrected struct {
	Slot    SlotID     `json:"slot"`
	Was     cards.Card `json:"was"`
	Card    cards.Card `json:"card"`
	Private bool       `json:"private,omitzero"`
	// Afresh withdraws all of the street's effects, so that this card's take their proper place among them.
	Afresh bool `json:"afresh,omitzero"`
	// Flags say what the right card would have changed.
	Flags []string `json:"flags,omitempty"`
}

func (Corrected) Kind() event.Kind { return "card-corrected" }

func (e Corrected) apply(h *Hand) {
	c := h.slot(e.Slot)
	if e.Afresh {
		for _, f := range h.takeEffects() {
			cause := h.slot(f.Slot)
			cause.arrival.fresh, cause.arrival.fired = true, 0
		}
		h.obliged = nil
	}
	if h.unplayed(*c) {
		others := func(f Firing) bool { return f.Slot != c.ID }
		firings := filter(h.takeEffects(), others)
		h.obliged, c.arrival.fresh, c.arrival.fired = filter(h.obliged, others), true, 0
		h.queueEffects(firings)
	}
	c.Card = e.Card
	h.Flags = append(h.Flags, e.Flags...)
	h.reopenBetting()
}

// reopenBetting has the opener worked out again, if nobody has acted.
func (h *Hand) reopenBetting() { h.betting.open = h.betting.open && h.betting.actions > 0 }

func (e Corrected) tell(h *Hand) string {
	switch {
	case e.Private:
		return "A private card is corrected."
	case !e.Was.Seen():
		return fmt.Sprintf("%s was %s.", e.Card.Label(), h.Where(e.Slot))
	}
	return fmt.Sprintf("Correction: %s is %s, not %s.", h.Where(e.Slot), e.Card.Label(), e.Was.Label())
}
