package builder_test

import (
	"reflect"
	"strings"
	"testing"

	"houserules/domain/builder"
	"houserules/domain/cards"
	"houserules/domain/rules"
)

func TestEveryGoalHasAControlForEachFieldThatItReads(t *testing.T) {
	for _, goal := range rules.Goals() {
		if goal.Traits().Wager {
			continue // it comes with its step
		}
		r := builder.Blank()
		r.Judging.Halves = []rules.Half{{
			Name: "best", Goal: goal, Colour: cards.Red, Wilds: []rules.Wild{{Kind: rules.Elevens}},
			Beats: rules.Holding{Name: "run", Ranks: []cards.Rank{cards.Two}},
		}}
		sent, controls := builder.Start(r).Values(), map[string]bool{}
		for name := range sent {
			if _, rest, ok := strings.Cut(name, "halves."); ok && strings.Contains(rest, ".") {
				controls[strings.Split(rest, ".")[1]] = true
			}
		}
		for field := range reflect.TypeFor[rules.Half]().Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if want := goal.Reads(name) || name == "name" || name == "goal"; controls[name] != want {
				t.Errorf("for the goal %q, bindHalf's control for %q is there: %t, want %t", goal, name, controls[name], want)
			}
		}
		if got := builder.Read(sent).Rules.Judging.Halves[0].Goal; got != goal || goal.Traits().Label == "" {
			t.Errorf("the goal %q, labelled %q, comes back from the form as %q", goal, goal.Traits().Label, got)
		}
	}
}
