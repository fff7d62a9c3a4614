package showdown

import (
	"fmt"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func init() {
	goals[rules.Badugi] = &goal{rank: rankBadugi, call: callBadugi, margin: badugiMargin}
}

func rankBadugi(_ *referee, _ *rules.Half, e *entry) bool {
	played, worth := ranking.Badugi(e.marked.Cards())
	e.marked, e.worth = ranking.Pool{Naturals: played}, worth
	return true
}

// badugiRanks lists the ranks that play, from the highest down.
func badugiRanks(e *entry) []cards.Rank {
	return list.Map(byRankAceLow(e.marked.Naturals), cards.Card.Rank)
}

func callBadugi(e *entry) (code, name string) {
	ranks := badugiRanks(e)
	code = strings.TrimSpace("badugi " + strings.Join(list.Map(ranks, cards.Rank.String), ""))
	switch len(ranks) {
	case 0:
		return code, "no cards"
	case 4:
		return code, "a badugi, " + ranking.Dashed(ranks)
	}
	return code, "a " + words.Number(len(ranks)) + "-card hand, " + ranking.Dashed(ranks)
}

func badugiMargin(_ *referee, _ rules.Half, winner, loser *entry) string {
	won, lost := badugiRanks(winner), badugiRanks(loser)
	if len(won) != len(lost) {
		return fmt.Sprintf("only cards of different ranks and suits play, and %s %s %s",
			words.Number(len(won)), words.Agree(len(won), "beats", "beat"), sayNumber(len(lost)))
	}
	i := 0
	for won[i] == lost[i] {
		i++
	}
	return sayDecider(ranking.HighCard, i) + words.A(won[i].Name()) + " is lower than " + words.A(lost[i].Name())
}
