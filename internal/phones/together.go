package phones

import (
	"maps"
	"slices"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
)

// Opening is what comes of putting held answers together. If it has no Answers, they wait on.
type Opening struct {
	// Answers are to be given to the hand in order, after Record.
	Answers []hand.Answer
	Record  night.TurnedOver
	// Clashes are the seats whose cards are sent back.
	Clashes map[hand.Seat]Clash
	// Stuck are the seats that mucked and may not, because the others did so first.
	Stuck []hand.Seat
}

func (o *Opening) credit(t Table, h Held) {
	o.Record.Phones = append(o.Record.Phones, night.FromPhone{Player: t.asked.hand.At(h.Seat).ID, Device: h.Device})
}

func (t Table) ready() []Held {
	return slices.DeleteFunc(slices.Clone(t.Held), func(h Held) bool { return h.Clashes })
}

// Open turns the held answers over if nothing else is missing.
func (t Table) Open(secrets Secrets) Opening {
	switch {
	case len(t.ready()) == 0:
		return Opening{}
	case t.asked.way == ByShowing:
		return t.show(secrets)
	case len(t.Held) == len(t.asked.seats()):
		return t.Complete(hand.Answer{}, secrets)
	}
	return Opening{}
}

// Complete adds the secret choices to the table's answer for the rest. That answer wins for any seat that it names.
func (t Table) Complete(a hand.Answer, secrets Secrets) (o Opening) {
	choices, amounts := map[hand.Seat]hand.OptionID{}, map[hand.Seat]money.Cents{}
	maps.Copy(choices, a.Choices)
	maps.Copy(amounts, a.Amounts)
	a.Seats, a.Choices, a.Amounts = slices.Clone(a.Seats), choices, amounts
	for _, h := range slices.SortedFunc(slices.Values(t.Held), func(a, b Held) int { return int(a.Seat - b.Seat) }) {
		_, chosen := choices[h.Seat]
		_, named := amounts[h.Seat]
		if chosen || named || slices.Contains(a.Seats, h.Seat) {
			continue
		}
		switch secret := secrets[h.Seat]; {
		case t.asked.prompt.Kind == hand.EverybodyChooses:
			choices[h.Seat] = secret.Option
		case t.asked.prompt.Kind == hand.NameAmount:
			amounts[h.Seat] = secret.Amount
		case secret.Option == In:
			a.Seats = append(a.Seats, h.Seat)
		}
		o.credit(t, h)
	}
	o.Answers = []hand.Answer{a}
	return o
}

// show looks at no card until all are in, so that nobody can try one to see whether another has it.
func (t Table) show(secrets Secrets) (o Opening) {
	rest, showers := t.asked.hand, []Held{}
	var mucks []hand.Answer
	for _, h := range t.ready() {
		muck := hand.Answer{Option: secrets[h.Seat].Option, Seat: h.Seat}
		if muck.Option == "" {
			showers = append(showers, h)
		} else if !isShowing(rest.Prompt()) {
			continue // the others mucked first
		} else if next, err := after(rest, muck); err == nil {
			rest, mucks = next, append(mucks, muck)
		} else {
			return Opening{Stuck: []hand.Seat{h.Seat}}
		}
		o.credit(t, h)
	}
	missing := func(id hand.SlotID) bool {
		return !slices.ContainsFunc(showers, func(h Held) bool { return h.Seat == rest.Slot(id).Holder })
	}
	if p := rest.Prompt(); isShowing(p) && slices.ContainsFunc(p.Slots, missing) {
		return Opening{}
	}
	if clashes := t.clashes(showers, secrets); len(clashes) > 0 {
		return Opening{Clashes: clashes}
	}
	o.Answers = slices.Clone(t.asked.lead)
	for _, h := range showers {
		for i, slot := range t.asked.unshown(h.Seat) {
			o.Answers = append(o.Answers, hand.Answer{Slot: slot, Card: secrets[h.Seat].Cards[i]})
		}
	}
	o.Answers = append(o.Answers, mucks...)
	return o
}

func (t Table) clashes(showers []Held, secrets Secrets) map[hand.Seat]Clash {
	h, clashes := t.asked.hand, map[hand.Seat]Clash{}
	spare := len(h.FreeJokers())
	for _, own := range showers {
		spare -= countJokers(secrets[own.Seat].Cards)
	}
	for _, own := range showers {
		for _, card := range secrets[own.Seat].Cards {
			if card.IsJoker() {
				if spare < 0 {
					clashes[own.Seat] = Clash{card, "somebody else's too"}
				}
				continue
			}
			rival := slices.IndexFunc(showers, func(other Held) bool { return other != own && slices.Contains(secrets[other.Seat].Cards, card) })
			if other, taken := h.Find(card); taken {
				clashes[own.Seat] = Clash{card, h.Where(other.ID)}
			} else if rival >= 0 {
				clashes[own.Seat] = Clash{card, "one of " + h.Name(showers[rival].Seat) + "'s"}
			}
		}
	}
	return clashes
}
