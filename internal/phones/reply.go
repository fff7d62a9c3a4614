package phones

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Reply is all that a phone can say to its Part. It names no seat.
type Reply struct {
	Key    Key
	Option hand.OptionID
	Amount money.Cents
	Slots  []hand.SlotID
	Claim  showdown.Claim
	// Cards are his own, down cards first.
	Cards []cards.Card
}

// ErrMovedOn refuses a reply to a question that is no longer being asked.
var ErrMovedOn = refusal.New(refusal.Stale, "The table had already moved on, so that was not recorded.")

// Check refuses a reply that is not the seat's to give. It looks only at the public hand, so a refusal tells nothing
// hidden, and whatever it lets be held is sure to be accepted when it is turned over.
func (p Part) Check(public *hand.Hand, r Reply) error {
	switch {
	case p.Way == 0 || r.Key != p.Key:
		return ErrMovedOn
	case r.Option != "":
		return p.checkOption(r.Option)
	case p.Prompt.Kind == hand.EnterCard:
		return p.checkCards(public, r.Cards)
	case p.Prompt.Kind == hand.NameAmount:
		return checkAmount(public, p.Prompt.Amounts[0], r.Amount)
	case p.Way == InSecret:
		return refusal.Invalidf("Tap one of the choices.")
	}
	return nil
}

func (p Part) checkOption(id hand.OptionID) error {
	switch i := slices.IndexFunc(p.Prompt.Options, func(o hand.Option) bool { return o.ID == id }); {
	case i < 0:
		return refusal.New(refusal.Forbidden, "%.24q is not one of your own choices now.", id)
	case p.Prompt.Options[i].Short != nil:
		return p.Prompt.Options[i].Short
	}
	return nil
}

func (p Part) checkCards(public *hand.Hand, own []cards.Card) error {
	if len(own) == 0 || p.Way == ByShowing && len(own) != len(p.Prompt.Slots) {
		return refusal.Invalidf("You have %s to show. Tap them in first.", words.Count(len(p.Prompt.Slots), "card"))
	}
	return checkFaces(public, own)
}

// checkFaces refuses cards that are named twice, or that everybody can see lying elsewhere.
func checkFaces(public *hand.Hand, own []cards.Card) error {
	if countJokers(own) > len(public.FreeJokers()) {
		return refusal.New(refusal.Conflict, "The deck has %s, and that would be more. If yours is right, have the dealer correct the other.",
			words.Count(public.Rules.Judging.Jokers, "joker"))
	}
	for i, c := range own {
		if c.IsJoker() {
			continue // one is like another
		}
		if !c.Seen() || slices.Contains(own[:i], c) {
			return refusal.Invalidf("Name each of your cards once.")
		}
		if other, taken := public.Find(c); taken {
			return refusal.New(refusal.Conflict, "%s is already in play: it is %s. If yours is right, have the dealer correct that one.",
				c.Label(), public.Where(other.ID))
		}
	}
	return nil
}

func countJokers(list []cards.Card) int {
	return len(slices.DeleteFunc(slices.Clone(list), func(c cards.Card) bool { return !c.IsJoker() }))
}

// checkAmount allows only whole chips, which no later rebuy can make wrong.
func checkAmount(h *hand.Hand, ask hand.Amount, amount money.Cents) error {
	switch format := h.Stakes.Currency.Format; {
	case amount < ask.Min || amount > ask.Max:
		return refusal.Invalidf("Your amount is from %s to %s.", format(ask.Min), format(ask.Max))
	case amount%h.Stakes.Chip != 0 && amount != ask.Min:
		return refusal.Invalidf("%s cannot be made with %s chips.", format(amount), format(h.Stakes.Chip))
	}
	return nil
}

// Answer is a checked reply in turn, other than cards, as the hand takes it.
func (p Part) Answer(r Reply) hand.Answer {
	if r.Option != "" {
		return hand.Answer{Option: r.Option, Seat: p.Seat}
	}
	return hand.Answer{Amount: r.Amount, Slots: r.Slots, Claim: r.Claim}
}

// Secret is a checked reply that is to be held.
func (p Part) Secret(r Reply) Secret {
	switch {
	case r.Option != "":
		return Secret{Option: r.Option}
	case p.Way == ByShowing:
		return Secret{Cards: r.Cards}
	}
	return Secret{Amount: r.Amount}
}
