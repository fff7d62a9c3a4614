package question

import (
	"maps"
	"reflect"
	"slices"

	"houserules/domain/catalogue"
	"houserules/domain/rules"
)

// Bearing returns those of a game's options that can change a showdown, such
// as the way lows rank, and leaves out the rest, such as the price of a card.
func Bearing(g catalogue.Game) []catalogue.Option {
	return slices.DeleteFunc(slices.Clone(g.Options), func(o catalogue.Option) bool {
		usual := enabling(g, o)
		return !slices.ContainsFunc(o.Values, func(value string) bool {
			changed := maps.Clone(usual)
			changed[o.Name] = value
			return !reflect.DeepEqual(showdownsOf(g, usual), showdownsOf(g, changed))
		})
	})
}

// enabling returns values for the other options under which one takes effect.
func enabling(g catalogue.Game, o catalogue.Option) rules.Options {
	values := rules.Options{}
	for _, other := range g.Options {
		if _, needed := o.Needs[other.Name]; needed {
			maps.Copy(values, enabling(g, other))
		}
	}
	for _, other := range g.Options {
		if wanted, needed := o.Needs[other.Name]; needed {
			values[other.Name] = wanted[0]
		}
	}
	return values
}

// round is all that a showdown depends on besides its cards.
type round struct {
	size    int
	judging rules.Judging
}

func showdownsOf(g catalogue.Game, options rules.Options) (rounds []round) {
	r, err := catalogue.Build(g.ID, options, nil)
	if err != nil {
		return nil
	}
	needs := NeedsOf(r)
	for i, step := range needs.rounds {
		j := r.JudgingAt(step)
		j.Scandal.AtOnce = false
		rounds = append(rounds, round{needs.Sizes[i], j})
	}
	return rounds
}
