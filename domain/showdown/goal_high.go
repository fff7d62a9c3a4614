package showdown

import (
	"fmt"
	"slices"

	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func init() {
	goals[rules.High] = &goal{rank: rankHigh, call: callPoker, margin: highMargin, unclaimed: func(half rules.Half) string {
		var takes []string
		if half.Colour != "" {
			takes = append(takes, words.Count(max(half.MinCards, 1), string(half.Colour)+" card"))
		}
		if half.AtLeast != "" {
			takes = append(takes, leastCategory(half.AtLeast).Name()+" or better")
		}
		return fmt.Sprintf("Nobody can claim %s: it takes %s.", sayHalf(half), words.And(takes))
	}}
}

func rankHigh(_ *referee, half *rules.Half, e *entry) bool {
	if e.dead.Len() >= ranking.Size {
		e.tier, e.marked = deadFlush, ranking.Pool{Naturals: e.dead}
	}
	e.playPoker(ranking.Order{})
	return (half.AtLeast == "" || e.tier == deadFlush || e.hand.Category() >= leastCategory(half.AtLeast)) &&
		(half.Colour == "" || e.marked.Cards().Len() >= max(half.MinCards, 1))
}

func leastCategory(c rules.Category) ranking.Category {
	return ranking.Pair + ranking.Category(max(slices.Index(rules.Categories(), c), 0))
}

func (e *entry) playPoker(order ranking.Order) {
	e.order, e.hand = order, e.marked.Best(order)
	e.worth = order.Worth(e.hand)
}

func callPoker(e *entry) (code, name string) { return e.hand.String(), e.order.Name(e.hand) }

func highMargin(_ *referee, _ rules.Half, winner, loser *entry) string {
	won, lost := winner.hand, loser.hand
	c := won.Category()
	switch {
	case c != lost.Category():
		return c.Name() + " beats " + lost.Category().Name()
	case c == ranking.StraightFlush || c == ranking.Straight:
		return "the higher straight wins"
	}
	ours, theirs := won.Deciders(), lost.Deciders()
	i := firstDifference(won, lost)
	switch {
	case i == len(theirs):
		return "the rest is the same, and " + words.A(ours[i].Name()) + " beats a missing card"
	case c.Shape()[i] > 1:
		return ours[i].Plural() + " beat " + theirs[i].Plural()
	}
	return sayDecider(c, i) + words.A(ours[i].Name()) + " beats " + words.A(theirs[i].Name())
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
	return "it goes to the " + words.Ordinal(i+1) + " card, and "
}
