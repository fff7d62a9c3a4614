package hand

import (
	"cmp"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/rules"
)

// effects says how the referee plays each effect. Stored hands rebuild their queues by it, so only a name may change once released.
var effects = map[rules.Effect]struct {
	// name is what a card is said to have brought.
	name string
	turn func(effect) turn
	// together makes one turn of a wave's firings, and late puts a turn after the street's other effects.
	together, late bool
	// priced is the topic by which the table reports an effect that moves money, where cards are not entered.
	priced Topic
}{
	rules.PassLeft:    {name: "a pass", turn: func(e effect) turn { return passLeftTurn{e} }},
	rules.Steal:       {name: "a steal", turn: func(e effect) turn { return stealTurn{e} }, late: true},
	rules.Swap:        {name: "a swap", turn: func(e effect) turn { return swapTurn{e} }, late: true},
	rules.MatchOrFold: {name: "a match or fold", turn: func(e effect) turn { return matchTurn{e} }, together: true, priced: AboutMatch},
	rules.Buy:         {name: "a card to buy", turn: func(e effect) turn { return buyTurn{e} }, priced: AboutBuy},
	rules.PayOrFold:   {name: "a fee", turn: func(e effect) turn { return matchTurn{e} }, priced: AboutFee},
	rules.EndDeal:     {name: "the end of the deal", priced: AboutEnd}, // endOnCard sees to it before any other
	rules.ToCentre:    {name: "a move to the centre", turn: func(e effect) turn { return toCentreTurn{effect: e} }},
	rules.DealAll:     {name: "another card for everybody", turn: func(e effect) turn { return dealAllTurn{effect: e} }},
}

// arrival is how an up card came to its holder, which decides what it triggers.
type arrival struct {
	// fresh is set until the card's triggers are fixed.
	fresh bool
	// dealtUp is set on a card that came up in play, and so is in the deal's upOrder.
	dealtUp bool
	passed  bool
	// after is the up card that its holder had been dealt before it.
	after SlotID
	// actions is the deal's count of betting actions when it came.
	actions int
	// fired counts the triggers that it has set off.
	fired int
}

// Firing is one up card setting off one trigger.
type Firing struct {
	// Trigger indexes Rules.Triggers.
	Trigger int    `json:"trigger"`
	Seat    Seat   `json:"seat"`
	Slot    SlotID `json:"slot"`
}

// arriveUp is a card coming face up in the ordinary course of play.
func (h *Hand) arriveUp(c *Slot) {
	h.faceUp(c)
	h.upOrder = append(h.upOrder, c.ID)
	c.arrival = arrival{dealtUp: true, actions: h.actions}
	if c.Place == InHand {
		h.arriveInHand(c)
	}
}

func (h *Hand) arriveInHand(c *Slot) {
	p := h.at(c.Holder)
	c.arrival.fresh, c.arrival.after, p.lastUp = true, p.lastUp, c.ID
}

// interlude is a turn that is finished before any more triggers are fixed.
type interlude interface {
	interlude()
}

// effect is embedded by the turns that triggers queue.
type effect struct {
	// firings has one element, except in a choice that several players make at once.
	firings []Firing
}

func (e effect) seat() Seat                    { return e.firings[0].Seat }
func (e effect) cause() []Firing               { return e.firings }
func (e effect) trigger(h *Hand) rules.Trigger { return h.trigger(e.firings[0].Trigger) }

// card names the card that set the effect off.
func (e effect) card(h *Hand) string { return h.describe(e.firings[0].Slot) }

// effectTurn is a turn that embeds effect.
type effectTurn interface {
	turn
	cause() []Firing
}

func (h *Hand) trigger(i int) rules.Trigger {
	if i < 0 || i >= len(h.Rules.Triggers) {
		return rules.Trigger{}
	}
	return h.Rules.Triggers[i]
}

// wave numbers the firings that resolve together: those of neighbouring
// triggers that differ only in which cards fire them.
func (h *Hand) wave(f Firing) int {
	effect := func(i int) rules.Trigger {
		t := h.trigger(i)
		t.Rank, t.Suit, t.After, t.Passed = 0, 0, 0, false
		return t
	}
	i := f.Trigger
	for i > 0 && effect(i-1) == effect(i) {
		i--
	}
	return i
}

// precedence orders waves. Neighbouring fees are paid from the eldest, whatever their prices.
func (h *Hand) precedence(f Firing) int {
	i := h.wave(f)
	for h.trigger(i).Effect == rules.PayOrFold && h.trigger(i-1).Effect == rules.PayOrFold {
		i--
	}
	return i
}

// fires lists the triggers that a card would set off with a face.
func (h *Hand) fires(c Slot, face cards.Card) (triggers []int) {
	for i, t := range h.Rules.Triggers {
		if (t.Passed || !c.arrival.passed) && t.Matches(face, h.slot(c.arrival.after).Card) {
			triggers = append(triggers, i)
		}
	}
	return triggers
}

// fixTriggers settles who has triggered what, and reports whether anybody has.
func (r *referee) fixTriggers() bool {
	if is[interlude](first(r.turns)) || r.settling || r.cardless() || len(r.Rules.Triggers) == 0 {
		return false
	}
	var firings []Firing
	for _, s := range r.Live() {
		for _, c := range filter(r.Held(s), func(c Slot) bool { return c.arrival.fresh }) {
			for _, t := range r.fires(c, c.Card) {
				if f := (Firing{Trigger: t, Seat: s, Slot: c.ID}); !slices.Contains(r.obliged, f) {
					firings = append(firings, f)
				}
			}
		}
	}
	slices.SortStableFunc(firings, func(a, b Firing) int {
		if r.wave(a) == r.wave(b) && r.trigger(a.Trigger).LowestFirst {
			return cmp.Compare(r.slot(a.Slot).Card.Rank(), r.slot(b.Slot).Card.Rank())
		}
		return cmp.Compare(r.precedence(a), r.precedence(b))
	})
	if len(firings) > 0 {
		r.record(Triggered{Firings: firings})
	}
	return len(firings) > 0
}

// Triggered fixes the effects of one pass over the up cards, in the order they resolve.
type Triggered struct {
	Firings []Firing `json:"firings"`
}

func (Triggered) Kind() event.Kind  { return "triggered" }
func (Triggered) tell(*Hand) string { return "" }

func (e Triggered) apply(h *Hand) {
	for i := range h.Slots {
		h.Slots[i].arrival.fresh = false
	}
	for _, f := range e.Firings {
		h.slot(f.Slot).arrival.fired++
	}
	h.obliged = append(h.obliged, e.Firings...)
	h.queueEffects(append(h.takeEffects(), e.Firings...))
}

// waitingFirings lists the causes of the queued effects.
func (h *Hand) waitingFirings() (firings []Firing) {
	for _, e := range queued[effectTurn](h) {
		firings = append(firings, e.cause()...)
	}
	return firings
}

// takeEffects removes the queued effects, and returns their causes.
func (h *Hand) takeEffects() []Firing {
	firings := h.waitingFirings()
	h.turns = slices.DeleteFunc(h.turns, is[effectTurn])
	return firings
}

// queueEffects puts effects before the step's own turns, with steals and swaps last.
func (h *Hand) queueEffects(firings []Firing) {
	var early, late []turn
	for len(firings) > 0 {
		how, n := effects[h.trigger(firings[0].Trigger).Effect], 1
		for how.together && n < len(firings) && h.wave(firings[n]) == h.wave(firings[0]) {
			n++
		}
		switch e := (effect{firings[:n:n]}); {
		case how.late:
			late = append(late, how.turn(e))
		case how.turn != nil:
			early = append(early, how.turn(e))
		}
		firings = firings[n:]
	}
	at := 0
	for at < len(h.turns) && is[interlude](h.turns[at]) {
		at++
	}
	h.turns = slices.Insert(h.turns, at, append(early, late...)...)
}
