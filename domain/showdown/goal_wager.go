package showdown

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// This file holds the goals of bets against the pot. Each hand wins or loses by itself, on the board's one card.

func init() {
	goals[rules.Between] = &goal{rank: rankBetween, call: func(*entry) (code, name string) { return "between", "a card between" }}
	goals[rules.Higher] = &goal{
		rank: rankHigher,
		call: func(e *entry) (code, name string) {
			c := e.marked.Naturals.First()
			return "higher " + c.Rank().String(), "the " + c.Name()
		},
	}
}

func (p Public) turned() cards.Card {
	if len(p.Board) == 0 {
		return cards.Unseen
	}
	return p.Board[0]
}

// Posts returns the values of the lowest and highest of some cards. If aceLow is set, one ace among them counts as 1.
func Posts(held []cards.Card, aceLow bool) (low, high int) {
	values := list.Map(held, func(c cards.Card) int { return int(c.Rank()) })
	if len(values) == 0 {
		return 0, 0
	}
	if i := slices.Index(values, int(cards.Ace)); i >= 0 && aceLow {
		values[i] = cards.Ace.AceLow()
	}
	return slices.Min(values), slices.Max(values)
}

func isBetween(turned cards.Card, held []cards.Card, aceLow bool) bool {
	low, high := Posts(held, aceLow)
	return low < int(turned.Rank()) && int(turned.Rank()) < high
}

func rankBetween(r *referee, half *rules.Half, e *entry) bool {
	e.marked = ranking.Pool{Naturals: e.at.own}
	return isBetween(r.public.turned(), e.at.own.Cards(), half.Lowest)
}

// rankHigher plays the highest card of the suit.
func rankHigher(r *referee, _ *rules.Half, e *entry) bool {
	turned := r.public.turned()
	suited := byRank(e.at.own & ranking.OfSuit(turned.Suit()))
	if len(suited) == 0 || suited[0].Rank() < turned.Rank() {
		return false
	}
	e.marked = ranking.Pool{Naturals: ranking.SetOf(suited[0])}
	return true
}

// OnPost reports whether a contender's bet on a card between two has met the rank of one of them.
func (t Table) OnPost(contender int) bool {
	c, turned := t.Contenders[contender], t.Public.turned()
	held := ranking.SetOf(c.Down...) | ranking.SetOf(c.Up...)
	return t.Judging.Halves[0].Goal == rules.Between && turned.Seen() && held&ranking.OfRank(turned.Rank()) != 0
}

// tellWagers says for each contender whether he beats the pot.
func (a *account) tellWagers(s *side) {
	turned := a.table.Public.turned()
	for i := range a.table.Contenders {
		name, held, won := a.subject(i), byRank(a.own(i)), slices.Contains(s.winners, i)
		switch {
		case s.Goal == rules.Between:
			a.tellBetween(i, held, s.Lowest)
		case won:
			a.say("%s wins: %s is higher than %s.", name, labels(s.entries[i].marked.Naturals), turned.Label())
		case turned.Rank() == cards.Ace:
			a.say("%s loses: nothing is higher than %s.", name, turned.Label())
		default:
			a.say("%s loses, showing no %s higher than %s.", name, turned.Suit().Singular(), turned.Label())
		}
	}
}

func (a *account) tellBetween(contender int, held []cards.Card, aceLow bool) {
	name, turned := a.subject(contender), a.table.Public.turned()
	posts := list.Map(held, cards.Card.Label)
	if len(held) > 0 && held[0].Rank() == cards.Ace {
		posts[0] += map[bool]string{true: " (low)", false: " (high)"}[aceLow]
	}
	if !aceLow {
		slices.Reverse(posts)
	}
	switch {
	case isBetween(turned, held, aceLow):
		a.say("%s wins: %s is between %s.", name, turned.Label(), words.And(posts))
	case a.table.OnPost(contender):
		a.say("%s hits the post: %s has the rank of one of %s.", name, turned.Label(), words.And(posts))
	default:
		a.say("%s loses: %s is outside %s.", name, turned.Label(), words.And(posts))
	}
}
