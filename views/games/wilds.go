package games

import (
	"slices"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/views/ui"
)

// nicknamed are the cards that a table calls wild by a name of their own.
var nicknamed = []ui.Option{{Value: "Jh Js", Label: "One-eyed jacks"}, {Value: "Kh", Label: "Suicide king"}}

// wildButtons name wilds. Each value is a part of the option as it would be typed.
type wildButtons struct {
	usual, single []ui.Option
	ticked        []string
	// unfolded is set if one of single is ticked.
	unfolded bool
}

// wildButtonsFor ticks a value in its usual spelling. A word that is no card gets a button too, so that it can be taken off.
func wildButtonsFor(value string) (w wildButtons) {
	named := slices.DeleteFunc(strings.Fields(value), func(word string) bool { return word == catalogue.None })
	take := func(o ui.Option) bool {
		parts := strings.Fields(o.Value)
		if slices.ContainsFunc(parts, func(part string) bool { return !slices.Contains(named, part) }) {
			return false
		}
		named = slices.DeleteFunc(named, func(word string) bool { return slices.Contains(parts, word) })
		w.ticked = append(w.ticked, o.Value)
		return true
	}
	for rank := cards.Two; rank <= cards.Ace; rank++ {
		w.usual = append(w.usual, ui.Option{Value: rank.String(), Label: rank.Label()})
	}
	w.usual = append(w.usual, nicknamed...)
	for _, o := range w.usual {
		take(o)
	}
	for _, c := range cards.Deck() {
		if o := (ui.Option{Value: c.String(), Label: c.Label()}); !slices.ContainsFunc(nicknamed, func(n ui.Option) bool { return n.Value == o.Value }) {
			w.single, w.unfolded = append(w.single, o), take(o) || w.unfolded
		}
	}
	if rest := strings.Join(named, " "); rest != "" {
		w.usual, w.ticked = append(w.usual, ui.Option{Value: rest, Label: rest}), append(w.ticked, rest)
	}
	return w
}
