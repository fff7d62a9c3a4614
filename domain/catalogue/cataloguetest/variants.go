// Package cataloguetest gives tests the catalogue in all its variety.
package cataloguetest

import (
	"maps"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/rules"
)

// Variants returns every game with its defaults, with each other value of
// each option in effect, and with all the twists that fit it.
func Variants(t testing.TB) []rules.Rules {
	t.Helper()
	var all []rules.Rules
	add := func(id rules.GameID, options rules.Options, twists []rules.TwistID) rules.Rules {
		r, err := catalogue.Build(id, options, twists)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, r)
		return r
	}
	for _, g := range catalogue.Games() {
		plain := add(g.ID, nil, nil)
		for _, o := range g.Options {
			for _, value := range o.Values {
				if value != o.Default {
					options := MeetNeeds(g, o)
					options[o.Name] = value
					add(g.ID, options, nil)
				}
			}
		}
		var twists []rules.TwistID
		for _, twist := range catalogue.Twists() {
			if twist.Fits(plain) == nil {
				twists = append(twists, twist.ID)
			}
		}
		if len(twists) > 0 {
			add(g.ID, nil, twists)
		}
	}
	return all
}

// MeetNeeds returns other options of the game under which an option takes effect.
func MeetNeeds(g catalogue.Game, o catalogue.Option) rules.Options {
	options := rules.Options{}
	for _, other := range g.Options {
		if wanted, ok := o.Needs[other.Name]; ok {
			maps.Copy(options, MeetNeeds(g, other))
			options[other.Name] = wanted[len(wanted)-1]
		}
	}
	return options
}
