package builder

import (
	"slices"
	"strings"
	"unicode/utf8"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// A game that nobody names is called after the one that it began as, and what it has that that one had not.
const (
	originField   = "origin"
	featuresField = "origin-features"
	// longestGiven leaves room for a number that tells two games of one name apart.
	longestGiven = rules.MaxName - 4
	ourWay       = ", Our Way"
)

// origin is the game that a draft began as. The zero origin gives no name.
type origin struct{ name, features string }

// originOf takes out of a name the features that it tells of, since they may be changed again.
func originOf(r rules.Rules) origin {
	parts, has := strings.Split(strings.TrimSuffix(r.Name, ourWay), ", "), features(r)
	told := parts[1:]
	name := []rune(strings.Join(slices.Concat(parts[:1], without(told, func(part string) bool { return slices.Contains(has, part) })), ", "))
	untold := without(has, func(feature string) bool { return slices.Contains(told, feature) })
	return origin{string(name[:min(len(name), longestGiven-len(ourWay))]), strings.Join(untold, ",")}
}

func (o origin) nameFor(r rules.Rules) string {
	if o.name == "" {
		return ""
	}
	name, had := o.name, strings.Split(o.features, ",")
	for _, feature := range features(r) {
		if longer := name + ", " + feature; !slices.Contains(had, feature) && utf8.RuneCountInString(longer) <= longestGiven {
			name = longer
		}
	}
	if name == o.name {
		name += ourWay
	}
	return rules.TidyName(name)
}

// features are what a table would say of a game first.
func features(r rules.Rules) (said []string) {
	if ranks, _ := splitWilds(r.Judging.Wilds); len(ranks) > 0 {
		said = append(said, strings.Join(list.Map(ranks, func(rank cards.Rank) string { return words.Capital(rank.Plural()) }), " ")+" Wild")
	}
	if r.Judging.Jokers > 0 {
		said = append(said, "Jokers")
	}
	if r.Has(rules.Wagering) {
		return said
	}
	if p, ok := list.Find(winPresets, func(p preset) bool { return winsBy(p, r) }); ok {
		said = append(said, p.short)
	}
	if p, ok := list.Find(boardPresets, func(p preset) bool { return liesAs(p, r) }); ok {
		said = append(said, p.short)
	}
	return said
}
