package hand

import (
	"slices"

	"houserules/domain/showdown"
)

// KeepPrompt works the prompt out now, so that Prompt and Decide need not. Like Apply it writes
// to the hand, so it comes before the hand is shared. Apply drops what it kept, and a Clone has none of it.
func (h *Hand) KeepPrompt() { h.kept = h.workOutPrompt() }

// clone returns a prompt that shares nothing with p but the game's rules.
func (p Prompt) clone() *Prompt {
	p.Slots, p.Amounts, p.Options = slices.Clone(p.Slots), slices.Clone(p.Amounts), cloneOptions(p.Options)
	p.Players.From, p.Players.Picked = slices.Clone(p.Players.From), slices.Clone(p.Players.Picked)
	p.Picks = cloneEach(p.Picks, func(pick *Pick) { pick.From = slices.Clone(pick.From) })
	p.Choices = cloneEach(p.Choices, func(c *Choice) { c.Options = cloneOptions(c.Options) })
	p.Verdicts = cloneEach(p.Verdicts, (*Verdict).unshare)
	if p.Short != nil {
		p.Short = new(*p.Short)
	}
	if p.Raise != nil {
		p.Raise = new(*p.Raise)
		p.Raise.Usual = slices.Clone(p.Raise.Usual)
	}
	if p.Round != nil {
		p.Round = &Round{Seats: slices.Clone(p.Round.Seats), Usual: slices.Clone(p.Round.Usual)}
	}
	return &p
}

func cloneOptions(options []Option) []Option {
	return cloneEach(options, func(o *Option) {
		if o.Short != nil {
			o.Short = new(*o.Short)
		}
	})
}

func (v *Verdict) unshare() {
	v.Seats, v.Conceded = slices.Clone(v.Seats), slices.Clone(v.Conceded)
	v.Ruling.Shares, v.Ruling.Why = slices.Clone(v.Ruling.Shares), slices.Clone(v.Ruling.Why)
	v.Ruling.Hands = cloneEach(v.Ruling.Hands, func(played *showdown.Played) {
		played.Cards = cloneEach(played.Cards, func(c *showdown.PlayedCard) { c.Printed = slices.Clone(c.Printed) })
	})
	if v.Table != nil {
		t := new(*v.Table)
		t.Public.Board, t.Public.Shared = slices.Clone(t.Public.Board), slices.Clone(t.Public.Shared)
		t.Contenders = cloneEach(t.Contenders, func(c *showdown.Contender) { c.Down, c.Up = slices.Clone(c.Down), slices.Clone(c.Up) })
		v.Table = t
	}
}

// cloneEach copies a list, and then changes each element of the copy.
func cloneEach[T any](list []T, change func(*T)) []T {
	list = slices.Clone(list)
	for i := range list {
		change(&list[i])
	}
	return list
}
