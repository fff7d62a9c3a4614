package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Retell returns a stored event with its sentences made again, from its facts and the
// names that the players have in h, the hand just before it. Only words change. Where
// today's referee would not say the same thing, the stored sentences are kept.
func (h *Hand) Retell(e event.Event) event.Event {
	switch e := e.(type) {
	case Ruled:
		e.Verdicts = h.retold(e.Verdicts)
		return e
	case Overruled:
		e.Verdicts = h.retold(e.Verdicts)
		return e
	case Settled:
		e.Verdicts = h.retold(e.Verdicts)
		return e
	case Corrected:
		if len(e.Flags) == 0 {
			return e
		}
		if flags := append(h.triggerFlags(*h.slot(e.Slot), e.Card), h.verdictFlags(e.Slot, e.Card)...); len(flags) == len(e.Flags) {
			e.Flags = flags
		}
		return e
	}
	return e
}

func (h *Hand) retold(verdicts []Verdict) []Verdict {
	return cloneEach(verdicts, func(v *Verdict) {
		if v.Table != nil {
			*v = h.Renamed(*v)
		} else if why := h.whyAwarded(v.Basis, v.Seats); why != "" && v.Stake == ForPot {
			v.Ruling.Why = []string{why}
		}
	})
}

// Renamed returns a verdict by the cards with its contenders called what h calls them. Its
// reasons follow, unless today's referee would read the hands or share the pot differently.
func (h *Hand) Renamed(v Verdict) Verdict {
	if v.Table == nil || v.Stake == OnClaim {
		return v
	}
	table := *v.Table
	table.Contenders = slices.Clone(table.Contenders)
	for i, s := range v.Seats {
		if s != Dummy {
			table.Contenders[i].Name = h.Name(s)
		}
	}
	if slices.EqualFunc(table.Contenders, v.Table.Contenders, func(a, b showdown.Contender) bool { return a.Name == b.Name }) {
		return v
	}
	v.Table = &table
	sameHand := func(a, b showdown.Played) bool {
		return a.Contender == b.Contender && a.Half == b.Half && a.Code == b.Code
	}
	today, err := showdown.Judge(table)
	if err == nil && slices.Equal(today.Shares, v.Ruling.Shares) && slices.EqualFunc(today.Hands, v.Ruling.Hands, sameHand) {
		v.Ruling.Why = today.Why
	}
	return v
}

// whyAwarded says why one player is about to be given the pot with no showdown. It is empty for any other ruling.
func (h *Hand) whyAwarded(basis Basis, winners []Seat) string {
	if len(winners) != 1 {
		return ""
	}
	winner := winners[0]
	_, stayed := h.log[len(h.log)-1].(Stayed)
	switch {
	case basis == ByLegs:
		return fmt.Sprintf("%s has %s, more than anybody else.", h.Name(winner), words.Count(h.at(winner).Legs, "leg"))
	case basis == Uncontested && stayed:
		return h.Name(winner) + " is the only one to stay."
	case basis == Uncontested && h.BetweenDeals():
		return h.Name(winner) + " is the last one left in the game."
	}
	return ""
}
