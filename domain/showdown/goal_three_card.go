package showdown

import (
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

func init() {
	goals[rules.ThreeCard] = &goal{call: callPoker, margin: threeCardMargin, rank: func(_ *referee, _ *rules.Half, e *entry) bool {
		e.playPoker(ranking.Order{Three: true})
		return true
	}}
}

func threeCardMargin(r *referee, half rules.Half, won, lost *entry) string {
	margin := highMargin(r, half, won, lost)
	if won.hand.Category() < lost.hand.Category() {
		return "with three cards, " + margin
	}
	return margin
}
