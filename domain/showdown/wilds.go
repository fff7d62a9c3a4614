package showdown

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// reading is one way to read a pool, after its dead cards have left: everything that a wild rule may look at.
type reading struct {
	pool
	// own is the player's cards, and down those of them that are face down.
	own, down ranking.Set
	// aceLow counts his aces as low in finding his lowest or highest rank.
	aceLow bool
}

// The kinds of wild that the deck and the board bring, which no list in the rules names.
const (
	wildJokers rules.WildKind = "jokers"
	wildSigned rules.WildKind = "signed"
)

// wildsOf returns the wild rules that hold in a half. The list is read-only.
func wildsOf(j rules.Judging, half rules.Half) []rules.Wild {
	if half.Natural {
		return nil
	}
	wilds := append(slices.Clip(j.Wilds), half.Wilds...)
	if slices.Contains(j.Signs, rules.MakesWild) {
		wilds = append(wilds, rules.Wild{Kind: wildSigned})
	}
	if j.Jokers > 0 {
		wilds = append(wilds, rules.Wild{Kind: wildJokers})
	}
	return wilds
}

// mark splits the playable cards of a pool into naturals and wilds. A joker that is not wild is neither.
func (r *referee) mark(wilds []rules.Wild, at *reading, playable ranking.Set) ranking.Pool {
	var p ranking.Pool
	for i := range wilds {
		p.Wilds |= r.wildBy(&wilds[i], at) & playable
		p.Elevens = p.Elevens || wilds[i].Kind == rules.Elevens
	}
	p.Naturals = playable &^ p.Wilds &^ ranking.Jokers
	if r.Bug {
		p.Wilds, p.Bugs = p.Wilds&^ranking.Jokers, p.Wilds&ranking.Jokers
	}
	return p
}

// wildBy returns every card of the deck that one rule makes wild in a reading.
func (r *referee) wildBy(w *rules.Wild, at *reading) ranking.Set {
	switch w.Kind {
	case rules.WildRanks:
		return ofRanks(w.Ranks)
	case rules.WildCards:
		return ranking.SetOf(w.Cards...)
	case rules.WildSuit:
		return ranking.OfSuit(w.Suit)
	case rules.LoneOfSuit:
		if suited := (at.own | r.shared) & ranking.OfSuit(w.Suit); suited.Len() == 1 && at.own != 0 {
			return suited
		}
	case rules.CentreRank:
		return ranking.OfRank(at.centre)
	case rules.PreviousCentre:
		if r.public.Previous == 0 {
			return ofRanks(w.Ranks)
		}
		return ranking.OfRank(r.public.Previous)
	case rules.LowestHeld:
		lowest, _ := at.own.Ends(at.aceLow)
		return ranking.OfRank(lowest)
	case rules.HighestHeld:
		_, highest := at.own.Ends(at.aceLow)
		return ranking.OfRank(highest)
	case rules.LowestDown:
		lowest, _ := at.down.Ends(false)
		return ranking.OfRank(lowest)
	case rules.Follows:
		return ranking.OfRank(r.public.Followed)
	case rules.Running:
		return at.cards.Neighbours()
	case wildJokers:
		return ranking.Jokers
	case wildSigned:
		return r.signed
	case rules.Elevens:
		// A group is traded, not marked.
	}
	return 0
}

func ofRanks(ranks []cards.Rank) (s ranking.Set) {
	for _, rank := range ranks {
		s |= ranking.OfRank(rank)
	}
	return s
}

// whyWild gives the first reason that a card is wild in a reading.
func (r *referee) whyWild(wilds []rules.Wild, at reading, c cards.Card) string {
	i := slices.IndexFunc(wilds, func(w rules.Wild) bool { return r.wildBy(&w, &at).Has(c) })
	plural := c.Rank().Plural()
	switch wilds[i].Kind {
	case rules.WildCards:
		return "the " + c.Name() + " is wild"
	case rules.WildSuit:
		return c.Suit().Name() + " are wild"
	case rules.LoneOfSuit:
		return "it is the hand's only " + c.Suit().Singular()
	case wildJokers:
		if r.Bug {
			return "the bug is an ace, or any card of a straight, a flush or a low"
		}
		return "jokers are wild"
	case rules.CentreRank, wildSigned:
		return "the centre card makes " + plural + " wild"
	case rules.PreviousCentre:
		if r.public.Previous != 0 {
			return "the last deal's centre card makes " + plural + " wild"
		}
	case rules.LowestHeld:
		return plural + " are the hand's lowest rank"
	case rules.HighestHeld:
		return plural + " are the hand's highest rank"
	case rules.LowestDown:
		return plural + " are the lowest rank in the hole"
	case rules.Follows:
		return "the follow card makes " + plural + " wild"
	case rules.Running:
		return "the run " + labels(runOf(c, at.cards)) + " is wild"
	case rules.WildRanks, rules.Elevens:
	}
	return plural + " are wild"
}

// runOf returns a card and all those of the pool that are joined to it by neighbours.
func runOf(c cards.Card, pool ranking.Set) ranking.Set {
	run := ranking.SetOf(c)
	for next := run.Neighbours() & pool; next != 0; next = run.Neighbours() & pool &^ run {
		run |= next
	}
	return run
}
