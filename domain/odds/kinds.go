package odds

import (
	"fmt"
	"strings"

	"houserules/domain/internal/ranking"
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

// misses names each distance from a target, in half points; the last stands for all that are further.
var misses = []string{"Exactly", "½ off", "1 off", "1½ off", "2 off", "2½ off", "3 or more off"}

// kindOf sorts a winning hand into one bar of its half's chart.
func kindOf(half rules.Half, r showdown.Rating) Win {
	category := r.Hand.Category()
	switch {
	case r.Strength == 0:
		return Win{Hand: "Nobody", order: orderNobody}
	case r.Special != "":
		return Win{Hand: words.Capital(r.Special), order: orderSpecial}
	case half.Goal == rules.Points:
		miss := min(r.Miss, len(misses)-1)
		return Win{Hand: misses[miss], order: -miss}
	case half.Goal == rules.HoleCard:
		c := r.Cards.First()
		return Win{Hand: words.Capital(c.Name()), order: int(c.Rank())}
	case half.Goal == rules.High:
		return Win{Hand: words.Capital(strings.TrimPrefix(category.Name(), "a ")), order: int(category)}
	case category != ranking.HighCard || r.Hand.Len() == 0:
		return Win{Hand: "Pair or worse", order: orderUncontested + 1}
	}
	top := r.Hand.Ranks()[0]
	return Win{Hand: words.Capital(top.Name()) + " low", order: -lowNumber(half, top)}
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
