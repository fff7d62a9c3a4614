package games

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"houserules/domain/catalogue"
	"houserules/views/games"
)

// This file is the search, which games-picker.js repeats as the dealer types.

// terms are the words of a text, without case, accents or apostrophes.
func terms(text string) []string {
	plain := strings.Map(func(r rune) rune {
		if r == '\'' || r == '’' || unicode.IsMark(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) })
}

// otherSpelling turns a name's British spelling into the American one, and the other way about.
var otherSpelling = strings.NewReplacer(
	"neighbour", "neighbor", "neighbor", "neighbour", "colour", "color", "color", "colour", "centre", "center", "center", "centre",
)

// names runs the words of each of a game's names together, so that "357" finds 3-5-7, and "hold em" or "texasholdem" Hold'em.
func names(g catalogue.Game) string {
	all := []string{g.Name, string(g.ID), string(g.Family)}
	for _, alias := range g.Aliases {
		all = append(all, alias+g.Name)
	}
	for i, name := range all {
		all[i] = strings.Join(terms(name), "")
	}
	all = slices.Insert(all, 1, otherSpelling.Replace(all[0]))
	return strings.Join(slices.Compact(all), " ")
}

// keywords are what else finds a game. A table may call any of them poker.
func keywords(g catalogue.Game) string {
	return strings.Join(terms(g.Summary+" "+g.Inventor+" poker"), " ")
}

// search marks the games that have every term in their names or, if there are none, in their names and keywords.
// So a name brings up its game, and not those that mention it.
func search(tiles []games.Tile, asked string) {
	wanted := terms(asked)
	has := func(text string) bool {
		return !slices.ContainsFunc(wanted, func(term string) bool { return !strings.Contains(text, term) })
	}
	named := slices.ContainsFunc(tiles, func(t games.Tile) bool { return has(t.Names) })
	for i, t := range tiles {
		tiles[i].Found = has(t.Names) || !named && has(t.Names+" "+t.Keywords)
	}
}
