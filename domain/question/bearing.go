package question

import (
	"maps"
	"reflect"

	"houserules/domain/catalogue"
	"houserules/domain/rules"
)

// Bearing returns those of a game's options that can change a showdown, such
// as the way lows rank, and leaves out the rest, such as the price of a card.
func Bearing(g catalogue.Game) []catalogue.Option {
	options, _ := bearing(g, nil, func(r rules.Rules) (rounds []round) {
		needs := NeedsOf(r)
		for i, step := range needs.rounds {
			rounds = append(rounds, round{needs.Sizes[i], judgingAt(r, step)})
		}
		return rounds
	})
	return options
}

// BearingAt is Bearing for one step of a game that was played with some options. Its cards have been dealt,
// so the size of a hand no longer bears on it. It also lists the ways of judging that the options lead to.
func BearingAt(g catalogue.Game, played rules.Options, step int) ([]catalogue.Option, []rules.Judging) {
	return bearing(g, played, func(r rules.Rules) rules.Judging { return judgingAt(r, step) })
}

// round is all that a showdown depends on besides its cards.
type round struct {
	size    int
	judging rules.Judging
}

// judgingAt leaves out what bears only on the play.
func judgingAt(r rules.Rules, step int) rules.Judging {
	j := r.JudgingAt(step)
	j.Showing, j.Scandal.AtOnce = rules.Showing{}, false
	return j
}

// bearing keeps the options that change what is read from the rules, under some way of meeting their needs.
func bearing[T any](g catalogue.Game, from rules.Options, read func(rules.Rules) T) (options []catalogue.Option, all []T) {
	for _, o := range g.Options {
		bears := false
		for _, enabled := range enablings(g, o, from) {
			first := len(all)
			for _, value := range append([]string{o.Default}, o.Values...) {
				if r, err := catalogue.Build(g.ID, with(enabled, o.Name, value), nil); err == nil {
					all = append(all, read(r))
					bears = bears || !reflect.DeepEqual(all[first], all[len(all)-1])
				}
			}
		}
		if bears {
			options = append(options, o)
		}
	}
	return options, all
}

// enablings lists each way to change some options so that another takes effect.
func enablings(g catalogue.Game, o catalogue.Option, from rules.Options) []rules.Options {
	ways := []rules.Options{from}
	for _, needed := range g.Options {
		if len(o.Needs[needed.Name]) == 0 {
			continue
		}
		var next []rules.Options
		for _, way := range ways {
			for _, enabled := range enablings(g, needed, way) {
				for _, value := range o.Needs[needed.Name] {
					next = append(next, with(enabled, needed.Name, value))
				}
			}
		}
		ways = next
	}
	return ways
}

func with(options rules.Options, name, value string) rules.Options {
	changed := rules.Options{}
	maps.Copy(changed, options)
	changed[name] = value
	return changed
}
