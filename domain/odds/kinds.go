package odds

import (
	"fmt"

	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// Kinds of hand are ordered by a number; these lie above and below all the ordinary ones.
const (
	orderSpecial     = 100
	orderUncontested = -100
	orderNobody      = -101
)

// kindOf sorts a winning hand into one bar of its half's chart.
func kindOf(half rules.Half, r showdown.Rating) Win {
	switch {
	case r.Strength == 0:
		return Win{Hand: "Nobody", order: orderNobody}
	case r.Special != "":
		return Win{Hand: words.Capital(r.Special), order: orderSpecial}
	}
	return goals[half.Goal].kind(half, r)
}

func titleOf(game rules.Rules, step int, half rules.Half) string {
	if game.Count(rules.Stay) > 1 {
		round := rules.Rules{Steps: game.Steps[:step+1]}.Count(rules.Stay)
		return fmt.Sprintf("%s round, for %s", words.Capital(words.Ordinal(round)), half.Name)
	}
	if len(game.Judging.Halves) == 1 {
		return ""
	}
	return half.Title()
}
