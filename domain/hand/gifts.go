package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// gifts fixes who gives and who gets, by the high ranking of the hands showing. If all tie, nobody does.
func (h *Hand) gifts() GiftsFixed {
	j := h.Judging()
	j.Showing = rules.Showing{NoWilds: j.Showing.NoWilds}
	best, worst := h.showing(j)
	if len(best) == h.count(isLive) {
		return GiftsFixed{}
	}
	return GiftsFixed{Givers: best, Takers: worst}
}

// ungiven returns the latest gifts and their step, if nothing has been given or played since they were fixed.
func (h *Hand) ungiven() (gifts GiftsFixed, step int, ok bool) {
	for _, e := range slices.Backward(h.log) {
		switch e := e.(type) {
		case GiftsFixed:
			gifts, ok = e, true
		case StepBegan:
			if ok {
				return gifts, e.Step, true
			}
		case BettingOpened, Corrected, Restacked:
		default:
			return gifts, 0, false
		}
	}
	return gifts, 0, false
}

// fixGiftsAgain begins a step of gifts anew, if a correction has changed them before any was made.
func (r *referee) fixGiftsAgain() {
	if was, step, ok := r.ungiven(); ok && !was.same(r.gifts()) {
		r.record(StepBegan{Step: step})
		r.record(r.gifts())
	}
}

func (e GiftsFixed) same(other GiftsFixed) bool {
	return slices.Equal(e.Givers, other.Givers) && slices.Equal(e.Takers, other.Takers)
}

// GiftsFixed names the best and worst hands showing, before any card moves.
type GiftsFixed struct {
	Givers []Seat `json:"givers,omitempty"`
	Takers []Seat `json:"takers,omitempty"`
}

func (GiftsFixed) Kind() event.Kind { return "gifts-fixed" }

func (e GiftsFixed) apply(h *Hand) {
	for _, from := range e.Givers {
		h.turns = append(h.turns, list.Map(e.Takers, func(to Seat) turn { return giftTurn{from: from, to: to} })...)
	}
}

func (e GiftsFixed) tell(h *Hand) string {
	if len(e.Givers) == 0 {
		return "The hands showing all tie, so nothing is given."
	}
	return fmt.Sprintf("%s %s the best hand showing, and %s the worst.",
		h.names(e.Givers), words.Agree(len(e.Givers), "has", "have"), h.names(e.Takers))
}

type giftTurn struct{ from, to Seat }

func (t giftTurn) ask(h *Hand) *Prompt {
	held := ids(h.Held(t.from))
	if !h.isLive(t.from) || !h.isLive(t.to) || len(held) == 0 {
		return nil
	}
	return &Prompt{Kind: PickCards, Topic: AboutGift, Seat: t.from, Picks: oneOf(held),
		Say: fmt.Sprintf("%s has the best hand showing, and gives a card to %s.", h.Name(t.from), h.Name(t.to))}
}

func (t giftTurn) answer(r *referee, a Answer) {
	r.record(Gave{From: t.from, To: t.to, Slot: a.Slots[0]})
}

// oneOf asks for one card from each list.
func oneOf(lists ...[]SlotID) []Pick {
	return list.Map(lists, func(from []SlotID) Pick { return Pick{From: from, Min: 1, Max: 1} })
}

// Gave is a gift of one card.
type Gave struct {
	From Seat   `json:"from"`
	To   Seat   `json:"to"`
	Slot SlotID `json:"slot"`
}

func (Gave) Kind() event.Kind { return "gave" }

func (e Gave) apply(h *Hand) {
	h.move(e.Slot, e.To)
	h.endTurn()
}

func (e Gave) tell(h *Hand) string {
	return fmt.Sprintf("%s gives %s to %s.", h.Name(e.From), h.describe(e.Slot), h.Name(e.To))
}
