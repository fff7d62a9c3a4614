// Package simulate plays hands through the referee with made-up players and a shuffled deck.
package simulate

import (
	"math/rand/v2"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/showdown"
)

// Style is how often simulated players do things, each as a chance from 0 to 1.
// With the zero Style nobody folds, raises or does anything unusual.
type Style struct {
	// Fold is the chance of folding to a bet, and Raise of betting or raising.
	Fold, Raise float64
	// Unusual is the chance of a legal answer picked blindly: mucking, overruling,
	// chopping, an odd amount, a card out of order or not noted.
	Unusual float64
	// InOneGo is the chance of entering the rest of a round at once, where it could be entered bet by bet.
	InOneGo float64
}

// The usual styles.
var (
	Friendly = Style{Fold: 0.2, Raise: 0.2}
	Erratic  = Style{Fold: 0.12, Raise: 0.3, Unusual: 0.05}
	Hurried  = Style{Fold: 0.12, Raise: 0.3, Unusual: 0.05, InOneGo: 0.4}
)

// Players answers for a whole table, and holds its deck. Use one for each hand.
type Players struct {
	style Style
	rand  *rand.Rand
	// faces remembers the cards that have been looked at, so that each stays the same.
	faces map[hand.SlotID]cards.Card
}

// NewPlayers returns a table whose every choice comes from r.
func NewPlayers(r *rand.Rand, style Style) *Players {
	return &Players{style: style, rand: r, faces: map[hand.SlotID]cards.Card{}}
}

func (p *Players) chance(odds float64) bool { return p.rand.Float64() < odds }

// Face returns what a card of the current deal really is, even one that the referee has not seen.
func (p *Players) Face(h *hand.Hand, id hand.SlotID) cards.Card {
	if seen := h.Slot(id).Card; seen.Seen() {
		return seen
	}
	var taken [256]bool
	for _, c := range h.Slots {
		if c.ID == id || c.Place == hand.InDeck {
			continue
		}
		if c.Card.Seen() {
			taken[c.Card] = true
		} else {
			taken[p.faces[c.ID]] = true
		}
	}
	if face := p.faces[id]; face.Seen() && !taken[face] {
		return face
	}
	free := slices.DeleteFunc(h.Rules.Judging.Deck(), func(c cards.Card) bool { return taken[c] })
	if len(free) == 0 {
		return cards.Unseen
	}
	p.faces[id] = pick(p.rand, free)
	return p.faces[id]
}

// Answer returns a legal answer to the hand's prompt. It never asks for a rebuy.
func (p *Players) Answer(h *hand.Hand) hand.Answer {
	prompt := h.Prompt()
	options := affordable(prompt.Options)
	if len(options) > 0 && p.chance(p.style.Unusual) {
		return choose(pick(p.rand, options))
	}
	options = slices.DeleteFunc(options, func(o hand.Option) bool { return o.Aside || o.ID == hand.Resume && len(prompt.Options) > 1 })
	switch prompt.Kind {
	case hand.EnterRound:
		return p.playRound(h, prompt, options)
	case hand.MoveChips:
		return p.moveChips(h, prompt, options)
	case hand.EnterCard:
		return p.enter(h, prompt)
	case hand.MakeBet:
		return p.bet(h, prompt, options)
	case hand.MakeWager:
		return p.wager(prompt, options)
	case hand.PickPlayers:
		return p.pickPlayers(prompt, options)
	case hand.PickCards:
		return p.pickCards(prompt, options)
	case hand.EverybodyChooses:
		return p.chooseAll(prompt)
	case hand.NameAmount:
		return p.nameAmounts(h, prompt)
	case hand.NameHand:
		return p.claim(h, prompt, options)
	case hand.PickOption:
	}
	return choose(pick(p.rand, options))
}

func affordable(options []hand.Option) []hand.Option {
	return slices.DeleteFunc(slices.Clone(options), func(o hand.Option) bool { return o.Short != nil })
}

func choose(o hand.Option) hand.Answer {
	a := hand.Answer{Option: o.ID, Seat: o.Seat}
	if o.ID == hand.Overrule {
		a.Reason = "The table read the cards another way."
	}
	return a
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// some picks from least to most of a list.
func some[T any](r *rand.Rand, from []T, least, most int) []T {
	from = slices.Clone(from)
	r.Shuffle(len(from), func(i, j int) { from[i], from[j] = from[j], from[i] })
	return from[:least+r.IntN(most-least+1)]
}

func (p *Players) enter(h *hand.Hand, prompt *hand.Prompt) hand.Answer {
	slot := prompt.Slots[0]
	if p.chance(p.style.Unusual) {
		slot = pick(p.rand, prompt.Slots)
	}
	if prompt.Skippable && p.chance(p.style.Unusual/4) {
		return hand.Answer{Slot: slot}
	}
	// A hand that is being listed ends when only the spare card is left.
	if prompt.Topic == hand.AboutList && len(prompt.Slots) == 1 && (prompt.Seat == hand.Nobody || len(h.Held(prompt.Seat)) > 2) {
		ends := slices.DeleteFunc(slices.Clone(prompt.Options), func(o hand.Option) bool { return o.ID != hand.Done && o.ID != hand.NextHand })
		if len(ends) > 1 && (len(ends) < 5 || ends[len(ends)-1].ID != hand.Done) {
			return choose(pick(p.rand, ends))
		}
		return choose(ends[len(ends)-1])
	}
	if prompt.Topic == hand.AboutOutcome && len(prompt.Options) > 0 {
		return p.showHigher(h, prompt)
	}
	face := p.Face(h, slot)
	if !face.Seen() {
		// Only a hand that was made up for a showdown can ask for more cards than there are.
		return choose(prompt.Options[len(prompt.Options)-1])
	}
	return hand.Answer{Slot: slot, Card: face}
}

func (p *Players) bet(h *hand.Hand, prompt *hand.Prompt, options []hand.Option) hand.Answer {
	if p.style.InOneGo > 0 && p.chance(p.style.InOneGo) {
		return p.inOneGo(h, prompt)
	}
	if raise := prompt.Raise; raise != nil && p.chance(p.style.Raise) {
		if p.chance(4 * p.style.Unusual) {
			most := raise.Max
			if in := h.At(prompt.Seat); in.Estimated {
				most = min(most, raise.Min+in.Stack-in.Stack%h.Stakes.Chip)
			}
			return hand.Answer{Amount: p.amount(raise.Min, most, h.Stakes.Chip)}
		}
		return hand.Answer{Amount: pick(p.rand, raise.Usual)}
	}
	if options[0].ID == hand.Call && p.chance(p.style.Fold) {
		return hand.Answer{Option: hand.Fold}
	}
	return choose(options[0])
}

// amount picks least, most, or whole chips between them.
func (p *Players) amount(least, most, chip money.Cents) money.Cents {
	return min(max(money.Cents(p.rand.Int64N(int64(most/chip)+2))*chip, least), most)
}

func (p *Players) pickPlayers(prompt *hand.Prompt, options []hand.Option) hand.Answer {
	asked := prompt.Players
	if prompt.Topic == hand.AboutWinners {
		if len(options) > 0 && p.chance(0.3) {
			return choose(pick(p.rand, options))
		}
		return hand.Answer{Seats: some(p.rand, asked.From, 1, 1+min(asked.Max-1, p.rand.IntN(8)/7))}
	}
	// Few enough stay, or hit, for the game to come to an end.
	odds := min(1.6/float64(len(asked.From)), 0.5)
	if prompt.Topic == hand.AboutContenders {
		odds = 1 - 2*p.style.Fold
	}
	var seats []hand.Seat
	for _, s := range asked.From {
		if p.chance(odds) {
			seats = append(seats, s)
		}
	}
	if len(seats) < asked.Min || len(seats) > asked.Max {
		seats = some(p.rand, asked.From, asked.Min, asked.Max)
	}
	return hand.Answer{Seats: seats}
}

func (p *Players) pickCards(prompt *hand.Prompt, options []hand.Option) (a hand.Answer) {
	if len(options) > 0 && (prompt.Short != nil || p.chance(0.3)) {
		return choose(pick(p.rand, options))
	}
	for _, from := range prompt.Picks {
		a.Slots = append(a.Slots, some(p.rand, from.From, from.Min, from.Max)...)
	}
	return a
}

func (p *Players) chooseAll(prompt *hand.Prompt) hand.Answer {
	choices := map[hand.Seat]hand.OptionID{}
	for _, c := range prompt.Choices {
		options := affordable(c.Options)
		if c.Default == hand.Decline && p.chance(0.7) {
			continue
		}
		if options[len(options)-1].ID == hand.Fold && !p.chance(2*p.style.Fold) {
			options = options[:1]
		}
		choices[c.Seat] = pick(p.rand, options).ID
	}
	return hand.Answer{Choices: choices}
}

func (p *Players) nameAmounts(h *hand.Hand, prompt *hand.Prompt) hand.Answer {
	amounts := map[hand.Seat]money.Cents{}
	alike := h.Stakes.Small * money.Cents(p.rand.IntN(12))
	for _, ask := range prompt.Amounts {
		if ask.Alike {
			amounts[ask.Seat] = min(max(alike, ask.Default), ask.Max)
		} else {
			most := ask.Min + 2*h.Stakes.Small
			amounts[ask.Seat] = p.amount(ask.Min, min(most-most%h.Stakes.Chip, ask.Max), h.Stakes.Chip)
		}
	}
	return hand.Answer{Amounts: amounts}
}

func (p *Players) claim(h *hand.Hand, prompt *hand.Prompt, options []hand.Option) hand.Answer {
	switch {
	case len(options) == 0 || options[0].ID == hand.Resume: // the table is only saying what the claim was
	case p.chance(p.style.Fold):
		return hand.Answer{Option: hand.Fold}
	case options[0].ID == hand.Call && p.chance(0.35):
		return hand.Answer{Option: hand.Call}
	}
	claims := showdown.Claims(h.Judging())
	higher := claims[slices.IndexFunc(claims, func(c showdown.Claim) bool { return c.Beats(prompt.Claim) }):]
	// People raise a claim by a little, and seldom name kickers.
	modest := slices.DeleteFunc(slices.Clone(higher), func(c showdown.Claim) bool { return len(c.Ranks()) > 1 })
	if len(modest) == 0 || p.chance(p.style.Unusual) {
		return hand.Answer{Claim: pick(p.rand, higher)}
	}
	return hand.Answer{Claim: pick(p.rand, modest[:min(len(modest), 20)])}
}
