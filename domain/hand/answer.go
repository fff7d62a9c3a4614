package hand

import (
	"fmt"
	"maps"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Answer is the table's reply to a Prompt: one of its options, or else the
// fields that its kind reads.
type Answer struct {
	Option OptionID
	// Seat repeats the Seat of the option chosen.
	Seat    Seat
	Card    cards.Card
	Slot    SlotID
	Amount  money.Cents
	Seats   []Seat
	Slots   []SlotID
	Choices map[Seat]OptionID
	Amounts map[Seat]money.Cents
	Claim   showdown.Claim
	Reason  string
}

// ShortError refuses what a player cannot pay for. After a rebuy or a recount
// the same answer can be sent again.
type ShortError struct {
	Seat Seat
	// Needs is how much more he must have.
	Needs money.Cents
	say   string
}

func (e *ShortError) Error() string { return e.say }

// Unwrap makes it a refusal.
func (e *ShortError) Unwrap() error { return refusal.New(refusal.Conflict, "%s", e.say) }

// Short is the refusal for a player who has less than he needs.
func Short(name string, has, needs money.Cents, currency money.Currency) *ShortError {
	return &ShortError{Needs: needs - has,
		say: fmt.Sprintf("%s needs %s and has %s: rebuy, or recount the stack.", name, currency.Format(needs), currency.Format(has))}
}

// short returns nil if a player can pay a price.
func (h *Hand) short(s Seat, price money.Cents) *ShortError {
	p := h.at(s)
	if p.Means() >= price {
		return nil
	}
	short := Short(p.Name, p.Stack, price, h.Stakes.Currency)
	short.Seat = s
	return short
}

// DuplicateError refuses a card that is already in play. Either it or the
// Other was entered wrongly.
type DuplicateError struct {
	Card  cards.Card
	Other SlotID
	say   string
}

func (e *DuplicateError) Error() string { return e.say }

// Unwrap makes it a refusal.
func (e *DuplicateError) Unwrap() error { return refusal.New(refusal.Conflict, "%s", e.say) }

// meant returns the card that the table means by a face: a joker is whichever one is not yet in play.
func (h *Hand) meant(face cards.Card) cards.Card {
	return face.Among(func(joker cards.Card) bool { return h.checkFree(joker) != nil })
}

// FreeJokers lists the deck's jokers that are not known to be in play.
func (h *Hand) FreeJokers() []cards.Card {
	return filter([]cards.Card{cards.Joker, cards.SecondJoker}[:h.Rules.Judging.Jokers], func(c cards.Card) bool { _, taken := h.Find(c); return !taken })
}

func (h *Hand) checkFree(face cards.Card) error {
	if face.IsJoker() && !slices.Contains(h.Rules.Judging.Deck(), face) {
		return refusal.Invalidf("This deck has %s.", words.Count(h.Rules.Judging.Jokers, "joker"))
	}
	other, ok := h.Find(face)
	if !ok {
		return nil
	}
	return &DuplicateError{Card: face, Other: other.ID,
		say: fmt.Sprintf("%s is already in play: it is %s.", face.Label(), h.Where(other.ID))}
}

// accept checks an answer against a prompt, and fills in what it left to defaults.
func (h *Hand) accept(p *Prompt, a Answer) (Answer, error) {
	switch {
	case a.Option == InOneGo && p.Round != nil:
		return h.acceptRound(p, a)
	case p.Kind == MoveChips && (a.Option == "" || a.Option == Match):
		return h.acceptMove(p, a)
	case a.Option != "":
		err := acceptOption(p, p.Options, a.Option, a.Seat)
		if err == nil && a.Option == Overrule {
			a.Reason, err = words.Note("A reason for overruling", a.Reason)
		}
		return a, err
	case p.Short != nil:
		return a, p.Short
	}
	switch p.Kind {
	case EnterCard:
		return h.acceptCard(p, a)
	case MakeBet:
		return a, h.acceptRaise(p, a.Amount)
	case MakeWager:
		return a, h.acceptWager(p, a.Amount)
	case PickPlayers:
		if !picksFrom(a.Seats, p.Players.From) || len(a.Seats) < p.Players.Min || len(a.Seats) > p.Players.Max {
			return a, notAsked(p, "Those players cannot be picked.")
		}
		a.Seats = filter(p.Players.From, func(s Seat) bool { return slices.Contains(a.Seats, s) })
		if p.AsksPot && a.Amount != 0 {
			return a, h.checkPotSize(a.Amount)
		}
		return a, nil
	case PickCards:
		return acceptSlots(p, a)
	case EverybodyChooses:
		return h.acceptChoices(p, a)
	case NameAmount:
		return h.acceptAmounts(p, a)
	case NameHand:
		return a, h.acceptClaim(p, a.Claim)
	case PickOption, EnterRound, MoveChips:
	}
	return a, notAsked(p, "That is not what comes next.")
}

func notAsked(p *Prompt, why string) error { return refusal.Invalidf("%s %s", why, p.Say) }

func acceptOption(p *Prompt, options []Option, id OptionID, seat Seat) error {
	switch o, offered := list.Find(options, func(o Option) bool { return o.ID == id && (o.Seat == seat || o.Seat == Nobody) }); {
	case !offered:
		return notAsked(p, fmt.Sprintf("%.24q is not a choice now.", id))
	case o.Short != nil:
		return o.Short
	}
	return nil
}

func (h *Hand) acceptCard(p *Prompt, a Answer) (Answer, error) {
	if a.Slot == 0 {
		a.Slot = p.Slots[0]
	}
	switch {
	case !slices.Contains(p.Slots, a.Slot):
		return a, notAsked(p, "That card cannot be entered now.")
	case !a.Card.Seen() && !p.Skippable:
		return a, notAsked(p, "A card is needed.")
	}
	a.Card = h.meant(a.Card)
	return a, h.checkFree(a.Card)
}

// picksFrom reports whether picked are different members of from.
func picksFrom[T comparable](picked, from []T) bool {
	return len(filter(from, func(item T) bool { return slices.Contains(picked, item) })) == len(picked)
}

// acceptSlots puts the cards in the order of the prompt's picks.
func acceptSlots(p *Prompt, a Answer) (Answer, error) {
	var ordered []SlotID
	for _, pick := range p.Picks {
		picked := filter(pick.From, func(id SlotID) bool { return slices.Contains(a.Slots, id) })
		if len(picked) < pick.Min || len(picked) > pick.Max {
			return a, notAsked(p, "Those cards cannot be picked.")
		}
		ordered = append(ordered, picked...)
	}
	if len(ordered) != len(a.Slots) {
		return a, notAsked(p, "Those cards cannot be picked.")
	}
	a.Slots = ordered
	return a, nil
}

func (h *Hand) acceptChoices(p *Prompt, a Answer) (Answer, error) {
	given := maps.Clone(a.Choices)
	a.Choices = make(map[Seat]OptionID, len(p.Choices))
	for _, c := range p.Choices {
		id, ok := given[c.Seat]
		delete(given, c.Seat)
		if !ok {
			id = c.Default
		}
		if id == "" {
			return a, notAsked(p, h.Name(c.Seat)+" has not chosen.")
		}
		if err := acceptOption(p, c.Options, id, c.Seat); err != nil {
			return a, err
		}
		a.Choices[c.Seat] = id
	}
	if len(given) > 0 {
		return a, notAsked(p, "One of those players has no choice to make.")
	}
	return a, nil
}

func (h *Hand) acceptAmounts(p *Prompt, a Answer) (Answer, error) {
	given := maps.Clone(a.Amounts)
	a.Amounts = make(map[Seat]money.Cents, len(p.Amounts))
	if a.Amount < 0 {
		return a, notAsked(p, "An amount cannot be less than nothing.")
	}
	for _, ask := range p.Amounts {
		amount, ok := given[ask.Seat]
		delete(given, ask.Seat)
		if !ok {
			amount = ask.Default
			if ask.Alike && a.Amount > 0 {
				amount = a.Amount + ask.Extra
			}
		}
		switch {
		case amount < ask.Min:
			return a, refusal.Invalidf("%s's amount is at least %s.", h.Name(ask.Seat), h.amount(ask.Min))
		case amount > ask.Max && h.at(ask.Seat).Estimated:
			return a, refusal.Invalidf("%s's amount is at most %s.", h.Name(ask.Seat), h.amount(ask.Max))
		case amount > ask.Max:
			return a, h.short(ask.Seat, h.at(ask.Seat).Stack+amount-ask.Max)
		case amount%h.Stakes.Chip != 0 && (amount-ask.Extra)%h.Stakes.Chip != 0 && amount != ask.Min && amount != ask.Max && amount != ask.Default:
			return a, h.notInChips(amount)
		}
		a.Amounts[ask.Seat] = amount
	}
	if len(given) > 0 {
		return a, notAsked(p, "One of those players has no amount to name.")
	}
	return a, nil
}

func (h *Hand) notInChips(amount money.Cents) error {
	return refusal.Invalidf("%s cannot be made with %s chips.", h.amount(amount), h.amount(h.Stakes.Chip))
}

// Chose is a choice that several players made at once.
type Chose struct {
	Topic   Topic             `json:"topic"`
	Choices map[Seat]OptionID `json:"choices"`
}

func (Chose) Kind() event.Kind { return "chose" }
func (Chose) apply(h *Hand)    { h.endTurn() }

// The events that follow tell each player's part.
func (Chose) tell(*Hand) string { return "" }

// Declined is a player passing up something that he may do.
type Declined struct {
	Seat  Seat  `json:"seat"`
	Topic Topic `json:"topic"`
}

func (Declined) Kind() event.Kind { return "declined" }
func (Declined) apply(h *Hand)    { h.endTurn() }
func (e Declined) deed(h *Hand) Deed {
	return h.did(e.Seat, verb{one: "does not", many: "do not"}, " "+string(e.Topic))
}

// upTo says how many cards a pick takes: "one card", "up to three cards".
func upTo(least, most int) string {
	switch least {
	case most:
		return words.Count(most, "card")
	case 0:
		return "up to " + words.Count(most, "card")
	case most - 1:
		return words.Number(least) + " or " + words.Count(most, "card")
	}
	return words.Number(least) + " to " + words.Count(most, "card")
}
