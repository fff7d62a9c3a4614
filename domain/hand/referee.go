package hand

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/refusal"
)

// turn is one thing that the hand has still to do. Turns are values and never change.
type turn interface {
	// ask returns nil if the turn needs nothing from the table.
	ask(h *Hand) *Prompt
	// answer carries out an answer that the prompt accepted, and so refuses nothing.
	answer(r *referee, a Answer)
}

// automatic is a turn with something to do when it asks nothing. Any other such turn lapses.
type automatic interface {
	play(r *referee)
}

// unasked is embedded by automatic turns that never ask.
type unasked struct{}

func (unasked) ask(*Hand) *Prompt       { return nil }
func (unasked) answer(*referee, Answer) {}

// turn returns what the hand does next. A card that has come face up is entered before anything else.
func (h *Hand) turn() turn {
	switch {
	case h.Over:
		return nil
	case h.countSlots(func(c *Slot) bool { return c.Waiting }) > 0:
		return enterTurn{}
	}
	return first(h.turns)
}

// endTurn takes the current turn off the queue, and puts any that follow from it in its place.
func (h *Hand) endTurn(next ...turn) {
	h.turns = slices.Replace(h.turns, 0, min(1, len(h.turns)), next...)
}

// endTurnOf is endTurn for an event that answers a T but can also happen without one.
func endTurnOf[T turn](h *Hand) {
	if is[T](first(h.turns)) {
		h.endTurn()
	}
}

func hasTurn[T turn](h *Hand) bool { return slices.ContainsFunc(h.turns, is[T]) }

// queued lists the turns of one kind, in order.
func queued[T turn](h *Hand) (turns []T) {
	for _, t := range h.turns {
		if one, ok := t.(T); ok {
			turns = append(turns, one)
		}
	}
	return turns
}

func is[T any](t turn) bool {
	_, ok := t.(T)
	return ok
}

// referee works out one command's events on a scratch copy of the hand.
type referee struct {
	*Hand
	// asked is the prompt that is being answered, if any.
	asked *Prompt
}

func (r *referee) record(f fact) {
	r.raiseEstimates(f)
	r.Apply(f)
}

// decide is playOut for a hand that must not be over.
func (h *Hand) decide(act func(*referee) error) ([]event.Event, error) {
	if h.Over {
		return nil, refusal.New(refusal.Conflict, "This hand is over.")
	}
	return h.playOut(act)
}

// playOut runs act on a copy of the hand, plays on until the table is needed, and returns the new events.
func (h *Hand) playOut(act func(*referee) error) ([]event.Event, error) {
	r := &referee{Hand: h.Clone()}
	if err := act(r); err != nil {
		return nil, err
	}
	r.playOn()
	if err := r.checkLength(); err != nil {
		return nil, err
	}
	return slices.Clone(r.log[len(h.log):]), nil
}

func (h *Hand) checkLength() error {
	if len(h.log) > MaxEvents && !h.Over {
		return refusal.New(refusal.TooLarge, "A hand can hold at most %d events: chop or void this one.", MaxEvents)
	}
	return nil
}

// decideFor is decide for something that befalls one player.
func (h *Hand) decideFor(s Seat, act func(*referee) error) ([]event.Event, error) {
	if !h.Over && (s < 1 || int(s) > len(h.Players)) {
		return nil, refusal.Invalidf("That player is not in this hand.")
	}
	return h.decide(act)
}

// Decide returns the events that an answer leads to, up to the next prompt. It changes nothing.
func (h *Hand) Decide(a Answer) ([]event.Event, error) {
	return h.decide(func(r *referee) error {
		r.asked = h.Prompt()
		return r.carryOut(a)
	})
}

// carryOut checks and plays an answer to the prompt that was asked.
func (r *referee) carryOut(a Answer) error {
	if r.asked == nil {
		return refusal.New(refusal.Conflict, "This hand cannot go on: void it.")
	}
	a, err := r.accept(r.asked, a)
	if err != nil {
		return err
	}
	happened, isHappening := r.happenings()[a.Option]
	switch t := r.turn(); {
	case isHappening:
		r.record(happened)
	case a.Option == Resume:
		return r.resume()
	case a.Option == Straddle:
		straddled, _ := r.straddler()
		r.record(straddled)
	case a.Option == Scoop:
		r.record(ScoopClaimed{Seat: a.Seat})
	case a.Option == Decline && is[effectTurn](t):
		r.record(Declined{Seat: r.asked.Seat, Topic: r.asked.Topic})
	default:
		t.answer(r, a)
	}
	return nil
}

// playOn does everything that needs no answer. If it stops at a turn of the queue, it returns what that asks.
func (r *referee) playOn() (asks *Prompt) {
	ask := func(t turn) *Prompt {
		asks = t.ask(r.Hand)
		return asks
	}
	for !r.Over && len(r.log) <= MaxEvents {
		if r.playIsDecided() {
			r.endPlay()
			continue
		}
		t := r.turn()
		switch auto, plays := t.(automatic); {
		case r.endOnCard():
		case is[enterTurn](t):
			return nil
		case r.catchScandals(), r.fixTriggers():
		case t == nil:
			r.nextStep()
		case ask(t) != nil:
			return asks
		case plays:
			auto.play(r)
		default:
			r.record(MovedOn{})
		}
	}
	return nil
}

// MovedOn ends a turn that has lapsed or needs nothing more.
type MovedOn struct{}

func (MovedOn) Kind() event.Kind  { return "moved-on" }
func (MovedOn) apply(h *Hand)     { h.endTurn() }
func (MovedOn) tell(*Hand) string { return "" }
