package odds

import (
	"context"
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Chances is how the players who showed stood on each street of one deal, had
// their cards been face up and had nobody else been in the pot.
type Chances struct {
	Deal    int
	Players []string
	// Streets are those from which the rest of the cards came without choices. The last has no cards to come.
	Streets []Street
	// Notes say, in sentences, what had to be assumed.
	Notes []string
}

// Street is everybody's chance once one street had been dealt.
type Street struct {
	Name string
	// Shares is the part of the pot, from 0 to 1, that each player could expect; Carry is what nobody could.
	Shares []float64
	Carry  float64
	// Deals is how many ways to finish the deal were judged: all of them, if Exact.
	Deals int
	Exact bool
	// Margin bounds the error of each share of a sample, 19 times in 20.
	Margin float64
}

// ChancesIn works out the chances in each deal of a hand's events that has any:
// one that was recorded in full, where two or more showed all their cards, and
// where some cards came after the last choice that could change them.
func ChancesIn(ctx context.Context, log []event.Event) (all []Chances, err error) {
	for _, d := range dealsIn(log) {
		chances := Chances{Deal: d.end.Deal, Players: list.Map(d.shown, d.end.Name), Notes: d.notes()}
		for _, then := range d.streets {
			street, err := d.futureOf(then).weigh(ctx)
			if err != nil {
				return nil, err
			}
			street.Name = d.nameOf(then)
			chances.Streets = append(chances.Streets, street)
		}
		all = append(all, chances)
	}
	return all, nil
}

// HasChances reports, cheaply, whether ChancesIn would find any.
func HasChances(log []event.Event) bool { return len(dealsIn(log)) > 0 }

// finished is one deal as it ended, and as it stood after each street.
type finished struct {
	end     *hand.Hand
	streets []*hand.Hand
	shown   []hand.Seat
}

func dealsIn(log []event.Event) (deals []finished) {
	h := &hand.Hand{}
	var streets []*hand.Hand
	endDeal := func() {
		if d, ok := finish(h, streets); ok {
			deals = append(deals, d)
		}
		streets = nil
	}
	for _, e := range log {
		switch e.(type) {
		case hand.DealBegan:
			endDeal()
		case hand.StepBegan:
			if h.Step >= 0 && isStreet(h, h.Step) {
				streets = append(streets, h.Clone())
			}
		}
		h.Apply(e)
	}
	endDeal()
	return deals
}

// isStreet reports whether a step changes how many cards there are to go on.
func isStreet(h *hand.Hand, step int) bool {
	before, after := h.CardsAfter(step-1), h.CardsAfter(step)
	return after.Held() != before.Held() || after.Shared != before.Shared
}

func finish(h *hand.Hand, streets []*hand.Hand) (finished, bool) {
	if len(streets) == 0 || h.Void || h.Level != hand.Everything || h.Rules.Steps[h.Step].Do != rules.Showdown {
		return finished{}, false
	}
	unseen := func(s hand.Slot) bool { return !s.Card.Seen() }
	d := finished{end: h.Clone()}
	d.shown = slices.DeleteFunc(h.Live(), func(s hand.Seat) bool { return slices.ContainsFunc(h.Held(s), unseen) })
	d.streets = slices.DeleteFunc(streets, func(then *hand.Hand) bool { return !d.withoutChoices(then) })
	allShared := !slices.ContainsFunc(slices.Concat(h.Board(), h.In(hand.InCentre)), unseen)
	return d, len(d.shown) > 1 && len(d.streets) > 1 && allShared
}

// withoutChoices reports whether, after a street, cards were only added to the hands, by the deck alone.
func (d finished) withoutChoices(then *hand.Hand) bool {
	movesCards := rules.Rules{Triggers: then.Rules.Triggers}.Has(rules.Moving)
	for _, step := range then.Rules.Steps[then.Step+1:] {
		if step.Do.Has(rules.Moving) || step.Roll || movesCards && (step.Up > 0 || step.UpChoice) {
			return false
		}
	}
	for i, c := range then.Board() {
		if !c.Up && then.Judging().SignAt(i) == rules.MakesFatal {
			return false // another card there could have put one of them out
		}
	}
	// An accident, such as an exposed card that is replaced, can still have taken one away.
	return !slices.ContainsFunc(then.In(hand.InHand), func(was hand.Slot) bool {
		now := d.end.Slot(was.ID)
		return slices.Contains(d.shown, was.Holder) && (now.Place != hand.InHand || now.Holder != was.Holder)
	})
}

// nameOf names a street by what there was to see: "3 cards", "2 cards, 3 shared".
func (d finished) nameOf(then *hand.Hand) string {
	held := then.CardsAfter(then.Step).Held()
	name := fmt.Sprintf("%d %s", held, words.Agree(held, "card", "cards"))
	if shared := len(slices.DeleteFunc(then.Centre().Board, func(c cards.Card) bool { return !c.Seen() })); shared > 0 {
		name += fmt.Sprintf(", %d shared", shared)
	}
	return name
}

func (d finished) notes() (notes []string) {
	first := d.streets[0]
	if before := first.CardsAfter(first.Step - 1); before.Dealt+before.Shared > 0 {
		notes = append(notes, "Earlier streets are left out, because players' choices could still change the cards.")
	}
	if d.end.CardsAfter(d.end.Step).Down > first.CardsAfter(first.Step).Down {
		notes = append(notes, "Down cards are taken to have come in the order in which they were entered at the showdown.")
	}
	if first.Judging().Declare {
		notes = append(notes, "Declarations are left out: the cards speak.")
	}
	return notes
}
