package showdown

import (
	"cmp"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func init() {
	goals[rules.Low] = &goal{rank: rankLow, call: callPoker, margin: lowMargin, unclaimed: func(half rules.Half) string {
		return "Nobody has a low: it takes five different ranks, " + half.Qualifier.Name() + " or lower."
	}}
}

func rankLow(_ *referee, half *rules.Half, e *entry) bool {
	e.playPoker(ranking.Order{Low: cmp.Or(half.Lowball, rules.AceToFive)})
	return half.Qualifier == 0 || qualifies(e.hand, e.order, half.Qualifier)
}

// qualifies reports whether a low has five different ranks, none above the limit.
func qualifies(h ranking.Hand, order ranking.Order, limit cards.Rank) bool {
	tooHigh := func(rank cards.Rank) bool {
		return rank > limit && (rank != cards.Ace || order.Low == rules.DeuceToSeven)
	}
	return h.Len() == ranking.Size && h.Category().Shape()[0] == 1 && !slices.ContainsFunc(h.Ranks(), tooHigh)
}

func lowMargin(_ *referee, _ rules.Half, winner, loser *entry) string {
	won, lost := winner.hand, loser.hand
	c := won.Category()
	switch {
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
	return sayDecider(c, i) + words.A(ours[i].Name()) + " is lower than " + words.A(theirs[i].Name())
}
