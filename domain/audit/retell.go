package audit

import (
	"slices"

	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/rules"
)

// retold returns an amendment in the names that the hand's players have now. The pots must stand as they did just before it.
func (c *Case) retold(a night.Amendment) night.Amendment {
	stored := a.Changes
	a.Pots = slices.Clone(a.Pots)
	remade := 0
	for i, ruling := range a.Pots {
		if ruling.Verdict == nil {
			continue
		}
		p, v := c.Pots[ruling.Pot-1], *ruling.Verdict
		if v.Table == nil {
			v.Ruling.Why, a.Changes = whyNamed(v), p.tellNamed(v, winnersByHalf(v))
		} else {
			v = p.Then.Renamed(v)
			// The changes begin with the cards of the disputed pot. Other pots that they reached have only some of them.
			if then := p.tellCards(*ruling.Verdict); len(then) > remade && len(then) <= len(stored) && slices.Equal(then, stored[:len(then)]) {
				a.Changes, remade = slices.Concat(p.tellCards(v), stored[len(then):]), len(then)
			}
		}
		a.Pots[i].Verdict = &v
	}
	return a
}

// tellCards says how the cards of a new verdict differ from those that the pot was last judged on, in the new verdict's names.
func (p *Pot) tellCards(v hand.Verdict) []string {
	was, judged := p.Facts()
	if !judged {
		return nil
	}
	return edit{was: was, now: Facts{Hands: v.Table.Contenders, Public: v.Table.Public}}.tell()
}

func winnersByHalf(v hand.Verdict) map[rules.HalfName][]hand.Seat {
	winners := map[rules.HalfName][]hand.Seat{}
	for _, share := range v.Ruling.Shares {
		winners[share.Half] = append(winners[share.Half], v.Seats[share.Contender])
	}
	return winners
}
