package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/player"
	"houserules/domain/words"
)

// writeName quotes a name that could be taken for anything else.
func writeName(name string) string {
	_, notCards := cards.ParseList(name)
	// Words are matched in any case, and some letters, such as the long s, reach ASCII only as capitals.
	if notCards == nil || isKeyword(strings.ToUpper(name)) || strings.EqualFold(name, "to") || strings.ContainsAny(name, "@?") {
		return strconv.Quote(name)
	}
	return quoteIfNeeded(name)
}

// withDistinctNames gives every player a name that a reader accepts and can tell from the others.
// The second Bob becomes "Bob (2)". A name that is nobody else's is kept.
func withDistinctNames(players []hand.Entrant) []hand.Entrant {
	players = slices.Clone(players)
	for i, p := range players {
		name, err := words.Line("A name", p.Name, player.MaxName)
		if err != nil {
			name = fmt.Sprint("Player ", i+1)
		}
		players[i].Name = name
	}
	for i, p := range players {
		name, others := p.Name, players[:i]
		for n := 2; hasName(others, name); n++ {
			name, others = numbered(p.Name, n), players
		}
		players[i].Name = name
	}
	return players
}

func hasName(players []hand.Entrant, name string) bool {
	return slices.ContainsFunc(players, func(p hand.Entrant) bool { return strings.EqualFold(p.Name, name) })
}

// numbered adds a number to a name, cutting the name to make room.
func numbered(name string, n int) string {
	number := fmt.Sprintf(" (%d)", n)
	return strings.TrimSpace(fmt.Sprintf("%.*s", player.MaxName-len(number), name)) + number
}
