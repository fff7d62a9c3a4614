package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// pickFor is the prompt of an effect that moves cards, or nil if it has no possible target.
func (e effect) pickFor(h *Hand, topic Topic, does string, from ...[]SlotID) *Prompt {
	if !h.isLive(e.seat()) || slices.ContainsFunc(from, func(slots []SlotID) bool { return len(slots) == 0 }) {
		return nil
	}
	p := &Prompt{Kind: PickCards, Topic: topic, Seat: e.seat(), Picks: oneOf(from...)}
	must := "must"
	if e.trigger(h).Optional {
		must, p.Options = "may", []Option{{ID: Decline, Label: "No " + string(topic)}}
	}
	p.Say = fmt.Sprintf("%s got %s, and %s %s.", h.Name(e.seat()), e.card(h), must, does)
	return p
}

// opponentsCards lists the cards of a seat's live opponents that pass a test.
func (h *Hand) opponentsCards(s Seat, keep func(Slot) bool) []SlotID {
	return ids(filter(h.In(InHand), func(c Slot) bool { return c.Holder != s && h.isLive(c.Holder) && keep(c) }))
}

// passLeftTurn is no interlude: a card that is passed obliges its new holder
// at once, even if he passes it on before his turn for it comes.
type passLeftTurn struct{ effect }

func (t passLeftTurn) ask(h *Hand) *Prompt {
	return t.pickFor(h, AboutPass, "pass a card to "+h.Name(h.leftOf(t.seat())), ids(h.Held(t.seat())))
}

func (t passLeftTurn) answer(r *referee, a Answer) {
	r.record(Passed{From: t.seat(), To: r.leftOf(t.seat()), Slots: a.Slots})
}

type stealTurn struct{ effect }

func (t stealTurn) ask(h *Hand) *Prompt {
	return t.pickFor(h, AboutSteal, "take a card from an opponent", h.opponentsCards(t.seat(), func(Slot) bool { return true }))
}

func (t stealTurn) answer(r *referee, a Answer) {
	r.record(Stole{Seat: t.seat(), From: r.slot(a.Slots[0]).Holder, Slot: a.Slots[0]})
}

// Stole is a player taking an opponent's card.
type Stole struct {
	Seat Seat   `json:"seat"`
	From Seat   `json:"from"`
	Slot SlotID `json:"slot"`
}

func (Stole) Kind() event.Kind { return "stole" }

func (e Stole) apply(h *Hand) {
	h.move(e.Slot, e.Seat).arrival.fresh = false
	h.endTurn()
}

func (e Stole) tell(h *Hand) string {
	return fmt.Sprintf("%s takes %s from %s.", h.Name(e.Seat), h.describe(e.Slot), h.Name(e.From))
}

type swapTurn struct{ effect }

func (t swapTurn) ask(h *Hand) *Prompt {
	return t.pickFor(h, AboutSwap, "swap an up card for an opponent's", ids(h.ups(t.seat())), h.opponentsCards(t.seat(), isUp))
}

func (t swapTurn) answer(r *referee, a Answer) {
	r.record(Swapped{Seat: t.seat(), With: r.slot(a.Slots[1]).Holder, Gave: a.Slots[0], Took: a.Slots[1]})
}

// Swapped is a player exchanging an up card with an opponent.
type Swapped struct {
	Seat Seat   `json:"seat"`
	With Seat   `json:"with"`
	Gave SlotID `json:"gave"`
	Took SlotID `json:"took"`
}

func (Swapped) Kind() event.Kind { return "swapped" }

func (e Swapped) apply(h *Hand) {
	h.move(e.Gave, e.With).arrival.fresh = false
	h.move(e.Took, e.Seat).arrival.fresh = false
	h.endTurn()
}

func (e Swapped) tell(h *Hand) string {
	return fmt.Sprintf("%s swaps %s for %s's %s.", h.Name(e.Seat), h.describe(e.Gave), h.Name(e.With), h.describe(e.Took))
}

// matchTurn has everybody who set off one trigger choose at once, at the price before any of them pays.
type matchTurn struct{ effect }

func (matchTurn) interlude() {}

func (t matchTurn) seats(h *Hand) []Seat {
	return filter(h.Live(), func(s Seat) bool {
		return slices.ContainsFunc(t.firings, func(f Firing) bool { return f.Seat == s })
	})
}

// toll is what a trigger makes a player pay to stay in, as things stand.
type toll struct {
	topic  Topic
	option OptionID
	price  money.Cents
}

func (h *Hand) tollOf(t rules.Trigger) toll {
	if t.Effect == rules.PayOrFold {
		return toll{AboutFee, Pay, t.Price}
	}
	return toll{AboutMatch, Match, capped(h.Pot, t.Cap)}
}

func (t toll) paidBy(s Seat) fact {
	if t.topic == AboutFee {
		return FeePaid{Seat: s, Amount: t.price, For: AboutFee}
	}
	return Matched{Seat: s, Amount: t.price}
}

func (t matchTurn) ask(h *Hand) *Prompt {
	seats, toll := t.seats(h), h.tollOf(t.trigger(h))
	pay := string(toll.option) + " " + h.amount(toll.price)
	if len(seats) == 0 {
		return nil
	}
	p := &Prompt{Kind: EverybodyChooses, Topic: toll.topic, Say: fmt.Sprintf("%s choose at once: %s, or fold.", h.names(seats), pay)}
	if len(seats) == 1 {
		p.Seat = seats[0]
		card := t.firings[slices.IndexFunc(t.firings, func(f Firing) bool { return f.Seat == p.Seat })].Slot
		p.Say = fmt.Sprintf("%s got %s: %s, or fold.", h.Name(p.Seat), h.describe(card), pay)
	}
	for _, s := range seats {
		p.Choices = append(p.Choices, Choice{Seat: s, Options: []Option{
			{ID: toll.option, Label: words.Capital(pay), Short: h.short(s, toll.price)},
			{ID: Fold, Label: "Fold"},
		}})
	}
	return p
}

func (t matchTurn) answer(r *referee, a Answer) {
	toll := r.tollOf(t.trigger(r.Hand))
	for _, s := range t.seats(r.Hand) {
		if a.Choices[s] == toll.option {
			r.record(toll.paidBy(s))
		} else {
			r.record(Folds{Seat: s})
		}
	}
	r.record(Chose{Topic: toll.topic, Choices: a.Choices})
}

type buyTurn struct{ effect }

func (buyTurn) interlude() {}

func (t buyTurn) ask(h *Hand) *Prompt {
	s, price, blind := t.seat(), t.trigger(h).Price, t.trigger(h).Blind
	if !h.isLive(s) || h.supply(s) == 0 || blind && h.stub() == 0 {
		return nil
	}
	p := &Prompt{Kind: PickOption, Topic: AboutBuy, Seat: s,
		Say: fmt.Sprintf("%s got %s, and may buy one more card for %s.", h.Name(s), t.card(h), h.amount(price)),
		Options: []Option{
			{ID: FaceDown, Label: "Buy it down", Short: h.short(s, price)},
			{ID: FaceUp, Label: "Buy it up", Short: h.short(s, price)},
			{ID: Decline, Label: "No card"},
		}}
	if blind {
		p.Options = slices.Delete(p.Options, 1, 2)
	}
	return p
}

func (t buyTurn) answer(r *referee, a Answer) {
	s := t.seat()
	r.record(FeePaid{Seat: s, Amount: t.trigger(r.Hand).Price, For: AboutBuy})
	if a.Option == FaceUp {
		r.serve(s, 0, 1)
	} else {
		r.serve(s, 1, 0)
	}
}

type toCentreTurn struct {
	effect
	unasked
}

func (toCentreTurn) interlude() {}

func (t toCentreTurn) play(r *referee) {
	if c := r.slot(t.firings[0].Slot); c.Place == InHand {
		r.record(Centred{Seat: c.Holder, Slot: c.ID})
	} else {
		r.record(MovedOn{})
	}
}

// Centred is a player's up card moving to the centre, where it is everybody's.
type Centred struct {
	Seat Seat   `json:"seat"`
	Slot SlotID `json:"slot"`
}

func (Centred) Kind() event.Kind { return "centred" }

func (e Centred) apply(h *Hand) {
	h.move(e.Slot, Nobody).Place = InCentre
	h.endTurn()
}

func (e Centred) tell(h *Hand) string {
	return fmt.Sprintf("%s's %s moves to the centre, for everybody.", h.Name(e.Seat), h.describe(e.Slot))
}

type dealAllTurn struct {
	effect
	unasked
}

func (dealAllTurn) interlude() {}

func (t dealAllTurn) play(r *referee) {
	live := r.Live()
	served := r.stub() >= len(live)
	r.record(RoundEarned{Slot: t.firings[0].Slot, Served: served})
	if served {
		for _, s := range live {
			r.deal(s, 0, 1)
		}
	}
}

// RoundEarned is an up card giving every live player one more, if the deck can serve them.
type RoundEarned struct {
	Slot   SlotID `json:"slot"`
	Served bool   `json:"served"`
}

func (RoundEarned) Kind() event.Kind { return "round-earned" }
func (RoundEarned) apply(h *Hand)    { h.endTurn() }

func (e RoundEarned) tell(h *Hand) string {
	card := words.Capital(h.describe(e.Slot))
	if !e.Served {
		return card + " would give everybody another up card, but the deck is short."
	}
	return card + " gives everybody another up card."
}
