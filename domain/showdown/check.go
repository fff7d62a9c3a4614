package showdown

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Check refuses a table that cannot be, such as one with a card in two places or a declaration missing.
func (t Table) Check() error {
	j := t.Judging
	switch {
	case len(j.Halves) == 0:
		return refusal.Invalidf("The rules name no way to win.")
	case len(t.Contenders) == 0:
		return refusal.Invalidf("A showdown needs at least one player.")
	case t.Pot < 0:
		return refusal.Invalidf("The pot cannot be less than nothing.")
	case t.Chip < 1:
		return refusal.Invalidf("The smallest chip must be at least a cent.")
	}
	if j.Declare && len(j.Halves) > 1 {
		for _, c := range t.Contenders {
			named := func(h rules.Half) bool { return h.Name == c.Declared }
			if c.Declared != rules.Both && !slices.ContainsFunc(j.Halves, named) && !t.anyScoop() {
				instead := ""
				if c.Declared != "" {
					instead = fmt.Sprintf(", not %.24q", c.Declared)
				}
				return refusal.Invalidf("%s must declare %s, %s or both%s.", c.Name, j.Halves[0].Name, j.Halves[1].Name, instead)
			}
		}
	}
	return cmp.Or(t.checkJokers(), t.checkRepeats())
}

// cards yields every card on the table.
func (t Table) cards(yield func(cards.Card) bool) {
	stop := func(c cards.Card) bool { return !yield(c) }
	if slices.ContainsFunc(t.Public.Board, stop) || slices.ContainsFunc(t.Public.Shared, stop) {
		return
	}
	for _, c := range t.Contenders {
		if slices.ContainsFunc(c.Down, stop) || slices.ContainsFunc(c.Up, stop) {
			return
		}
	}
}

func (t Table) checkJokers() error {
	jokers := 0
	for c := range t.cards {
		if c.IsJoker() {
			jokers++
		}
	}
	if jokers > t.Judging.Jokers {
		return refusal.Invalidf("The cards include %s, and this deck has %s.", words.Count(jokers, "joker"), sayNumber(t.Judging.Jokers))
	}
	return nil
}

// IsDead reports whether a card counts for nothing, by its suit or by a sign on the board.
func (t Table) IsDead(c cards.Card) bool {
	return (ranking.OfSuit(t.Judging.DeadSuit) | signedBy(t.Judging, t.Public, rules.MakesDead)).Has(c)
}

// anyScoop reports whether somebody scoops, which can end a hand before anybody has declared.
func (t Table) anyScoop() bool {
	r := newReferee(t.Judging, t.Public)
	s := r.newSearch(r.Halves[0])
	return slices.ContainsFunc(t.Contenders, func(c Contender) bool { return s.enter(c).tier == scoop })
}

// repeats reports whether any card is in two places.
func (t Table) repeats() bool {
	var seen, twice ranking.Set
	for c := range t.cards {
		twice |= seen & ranking.SetOf(c)
		seen |= ranking.SetOf(c)
	}
	return twice != 0
}

func (t Table) checkRepeats() error {
	if !t.repeats() {
		return nil
	}
	places := append([]Contender{{Down: t.Public.Board, Up: t.Public.Shared}}, t.Contenders...)
	where := func(i int) string {
		switch {
		case i == 0:
			return "on the board"
		case places[i].Name == thePool:
			return "in the pool"
		}
		return "in " + places[i].Name + "'s hand"
	}
	var seen ranking.Set
	for i, place := range places {
		for _, c := range slices.Concat(place.Down, place.Up) {
			if !seen.Has(c) {
				seen |= ranking.SetOf(c)
				continue
			}
			first := slices.IndexFunc(places, func(p Contender) bool { return slices.Contains(p.Down, c) || slices.Contains(p.Up, c) })
			if first == i {
				return refusal.Invalidf("The %s (%s) is %s twice.", c.Name(), c, where(i))
			}
			return refusal.Invalidf("The %s (%s) is both %s and %s.", c.Name(), c, where(first), where(i))
		}
	}
	return nil
}
