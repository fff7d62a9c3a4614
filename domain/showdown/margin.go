package showdown

import (
	"fmt"

	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// margin says the first thing that sets a winning entry above a losing one.
func (r *referee) margin(s *side, won, lost *entry) string {
	_, winning := r.call(s.Half, won)
	switch {
	case won.tier == scoop:
		return winning + " takes the whole pot, whatever the other hands"
	case won.tier == special:
		return winning + " beats everything"
	case won.tier == deadFlush && lost.tier != deadFlush:
		return fmt.Sprintf("five real %s beat every other hand", r.DeadSuit.Name())
	case won.tier != lost.tier:
		return fmt.Sprintf("a hand with %s or more %s loses to any hand with fewer", words.Number(r.Glut.Cards), r.Glut.Suit.Name())
	case won.worth == lost.worth:
		return fmt.Sprintf("of equal hands the one with fewer wilds wins, here %s against %s", sayNumber(won.wildsUsed), sayNumber(lost.wildsUsed))
	case s.Goal == rules.Points:
		return r.pointsMargin(s.Half, won.points, lost.points)
	case s.Goal == rules.HoleCard:
		return "the higher " + singular(s.Suit) + " wins"
	case s.Goal == rules.Low:
		return lowMargin(won.hand, lost.hand)
	}
	return highMargin(won.hand, lost.hand)
}

func sayNumber(n int) string {
	if n == 0 {
		return "none"
	}
	return words.Number(n)
}

func (r *referee) pointsMargin(half rules.Half, won, lost halfPoints) string {
	near, far := won.miss(half.Target), lost.miss(half.Target)
	switch {
	case near == 0:
		return fmt.Sprintf("that misses %d by %s", half.Target, far)
	case near < far:
		return fmt.Sprintf("that misses %d by %s, and %s misses by only %s", half.Target, far, won, near)
	}
	first, last := r.Halves[0].Target, r.Halves[len(r.Halves)-1].Target
	between := fmt.Sprintf("total from %d to %d beats one outside", min(first, last), max(first, last))
	if near == far {
		return "just as near, but a " + between
	}
	return "nearer, but any " + between
}

func highMargin(won, lost ranking.Hand) string {
	c := won.Category()
	switch {
	case lost.Len() == 0:
		return "any card beats none"
	case c != lost.Category():
		return c.Name() + " beats " + lost.Category().Name()
	case c == ranking.StraightFlush || c == ranking.Straight:
		return "the higher straight wins"
	}
	ours, theirs := won.Deciders(), lost.Deciders()
	i := firstDifference(won, lost)
	switch {
	case i == len(theirs):
		return "the rest is the same, and " + an(ours[i].Name()) + " beats a missing card"
	case c.Shape()[i] > 1:
		return ours[i].Plural() + " beat " + theirs[i].Plural()
	}
	return sayDecider(c, i) + an(ours[i].Name()) + " beats " + an(theirs[i].Name())
}

func lowMargin(won, lost ranking.Hand) string {
	c := won.Category()
	switch {
	case lost.Len() == 0:
		return "any card beats none"
	case won.Len() != lost.Len():
		return "in a low, a hand of " + words.Count(won.Len(), "card") + " beats one of " + words.Number(lost.Len())
	case c != lost.Category():
		return "in a low, " + lost.Category().Name() + " counts against you"
	}
	ours, theirs := won.Deciders(), lost.Deciders()
	i := firstDifference(won, lost)
	if c.Shape()[i] > 1 {
		return ours[i].Plural() + " are lower than " + theirs[i].Plural()
	}
	return sayDecider(c, i) + an(ours[i].Name()) + " is lower than " + an(theirs[i].Name())
}

// firstDifference indexes the first deciding rank in which two unequal hands of one category differ.
func firstDifference(won, lost ranking.Hand) (i int) {
	ours, theirs := won.Deciders(), lost.Deciders()
	for i < len(theirs) && ours[i] == theirs[i] {
		i++
	}
	return i
}

// sayDecider leads up to the single card that decides, if it is not the first.
func sayDecider(c ranking.Category, i int) string {
	switch {
	case i == 0:
		return ""
	case c.Shape()[0] > 1:
		return "it goes to the kicker, and "
	}
	return "it goes to the " + ordinal(i) + " card, and "
}
