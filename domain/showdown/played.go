package showdown

import (
	"cmp"
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// played lists the hands half by half, best first.
func (v *verdict) played() (hands []Played) {
	for h := range v.sides {
		s := &v.sides[h]
		var contenders []int
		for i := TheBoard; i < len(s.entries); i++ {
			if s.entry(i).tier != noHand {
				contenders = append(contenders, i)
			}
		}
		slices.SortStableFunc(contenders, func(a, b int) int { return cmp.Compare(s.entry(b).strength(), s.entry(a).strength()) })
		for _, i := range contenders {
			hands = append(hands, v.show(i, s.Half, s.entry(i)))
		}
	}
	return hands
}

// show lays out the cards of an entry as they play.
func (r *referee) show(contender int, half rules.Half, e *entry) Played {
	p := Played{Contender: contender, Half: half.Name, Pool: e.at.String()}
	p.Code, p.Name = r.call(half, e)
	if e.hand == 0 {
		order := byRank
		if half.Goal == rules.Badugi {
			order = byRankAceLow
		}
		for _, c := range order(e.marked.Naturals) {
			p.Cards = append(p.Cards, PlayedCard{Printed: []cards.Card{c}})
		}
		return p
	}
	parts, _ := e.marked.Play(e.order, e.hand)
	for _, part := range parts {
		card := PlayedCard{Printed: byRank(part.Cards), As: part.As}
		if len(card.Printed) > 1 {
			card.Wild = "they add up to 11"
		} else if card.As.Seen() {
			card.Wild = r.whyWild(wildsOf(r.Judging, half), e.at, card.Printed[0])
		}
		p.Cards = append(p.Cards, card)
	}
	return p
}

// call gives an entry's code and its name.
func (r *referee) call(half rules.Half, e *entry) (code, name string) {
	switch {
	case e.tier >= special:
		held := r.holdingOf(half, e)
		return held.Name, words.A(spaced(held.Name))
	case e.tier == deadFlush:
		kind := r.DeadSuit.Singular() + " flush"
		if e.hand.Category() == ranking.StraightFlush {
			kind = "straight " + kind
		}
		return deadFlushCode(r.DeadSuit) + " " + e.hand.Letters(), "a " + kind + ", " + e.hand.Ranks()[0].Name() + " high"
	}
	return goalOf(&half).call(e)
}

func deadFlushCode(s cards.Suit) string { return s.Singular() + "-flush" }

// holdingOf returns the holding that lifts an entry above all others.
func (r *referee) holdingOf(half rules.Half, e *entry) rules.Holding {
	if e.tier == special && half.Beats.Name != "" {
		return half.Beats
	}
	return r.Scoop
}

func spaced(slug string) string { return strings.ReplaceAll(slug, "-", " ") }

// byRank lists cards from the highest down.
func byRank(s ranking.Set) []cards.Card {
	list := s.Cards()
	slices.SortStableFunc(list, func(a, b cards.Card) int { return cmp.Compare(b.Rank(), a.Rank()) })
	return list
}

func byRankAceLow(s ranking.Set) []cards.Card {
	aces := s & ranking.OfRank(cards.Ace)
	return append(byRank(s&^aces), aces.Cards()...)
}

func labels(s ranking.Set) string { return cards.Labels(byRank(s)) }
