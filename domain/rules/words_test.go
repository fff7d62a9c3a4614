package rules_test

import (
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/domain/simulate"
)

// The other packages' property tests meet only what the invented games use.
func TestEveryWordIsInvented(t *testing.T) {
	actions, effects, fields := make(map[rules.Action]bool), make(map[rules.Effect]bool), map[string]bool{}
	note := func(v reflect.Value) {
		for field, value := range v.Fields() {
			name := v.Type().Name() + "." + field.Name
			fields[name] = fields[name] || !value.IsZero()
		}
	}
	for seed := range 300 {
		r := rulestest.Valid().Example(seed)
		for _, s := range r.Steps {
			actions[s.Do] = true
			note(reflect.ValueOf(s))
			note(reflect.ValueOf(s.Guts))
		}
		for _, trigger := range r.Triggers {
			effects[trigger.Effect] = true
			note(reflect.ValueOf(trigger))
		}
	}
	const place = "the games of internal/rulestest/rulestest.go"
	rulestest.Covers(t, place, rules.Actions(), actions)
	rulestest.Covers(t, place, rules.Effects(), effects)
	for name, set := range fields {
		if !set {
			t.Errorf("%s is missing from %s", name, place)
		}
	}
}

func TestEveryWordIsInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../docs/adding-a-game.md")
	if err != nil {
		t.Fatal(err)
	}
	actions, effects := make(map[rules.Action]bool), make(map[rules.Effect]bool)
	for _, row := range strings.Split(string(page), "\n| `") {
		word, _, _ := strings.Cut(row, "`")
		actions[rules.Action(word)], effects[rules.Effect(word)] = true, true
	}
	rulestest.Covers(t, "docs/adding-a-game.md", rules.Actions(), actions)
	rulestest.Covers(t, "docs/adding-a-game.md", rules.Effects(), effects)
}

func TestEveryWordDoesWhatItsRowSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rulestest.Valid().Draw(t, "rules")
		t.Logf("%s", rulesfile.Write(r))
		players := rapid.IntRange(rules.MinSeats, r.Seats).Draw(t, "players")
		table := simulate.NewPlayers(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)), simulate.Style{})
		played, err := simulate.Play(simulate.Setup(r, rules.DefaultStakes(), players, 100_000), table)
		if err != nil {
			t.Fatal(err)
		}
		_, most := r.DeckNeed(players, false)
		h := &hand.Hand{}
		for _, e := range played.Log() {
			h.Apply(e)
			if h.Deal > 1 {
				return
			}
			switch e.(type) {
			case hand.BettingOpened:
				if do := r.Steps[h.Step].Do; !do.Has(rules.Betting) {
					t.Fatalf("%q has betting, and its row in rules/action.go does not say so", do)
				}
			case hand.StepBegan:
				if len(h.Slots) > most {
					t.Fatalf("%d cards are drawn before step %d, and the rows allow for %d", len(h.Slots), h.Step+1, most)
				}
				for _, s := range h.Live() {
					if got, want := len(h.Held(s)), h.CardsAfter(h.Step-1).Held(); got != want && !r.Has(rules.Resizing) && most <= cards.DeckSize {
						t.Fatalf("%s holds %d cards after %q, and its row in rules/action.go counts %d", h.Name(s), got, r.Steps[h.Step-1].Do, want)
					}
				}
			}
		}
	})
}

func TestTheDeckAllowsForADummyWhoMeetsAGrownHand(t *testing.T) {
	r := rules.Rules{Steps: []rules.Step{
		{Do: rules.Deal, Up: 5}, {Do: rules.Give}, {Do: rules.Stay, Guts: rules.Guts{Alone: rules.MeetsDummy}},
	}}
	if _, most := r.DeckNeed(2, false); most < 16 {
		t.Errorf("two hands of five and a dummy of six take 16 cards, and the count allows for %d", most)
	}
}

func TestTheDeckCanRunShortWhenAPassedCardDrawsAgain(t *testing.T) {
	r := rules.Rules{
		Steps:    []rules.Step{{Do: rules.Deal, Up: 5}, {Do: rules.Showdown}},
		Triggers: []rules.Trigger{{Effect: rules.PassLeft}, {Rank: cards.Jack, Passed: true, Effect: rules.DealAll}},
	}
	if _, most := r.DeckNeed(2, false); most <= cards.DeckSize {
		t.Errorf("a jack deals to all whenever it is passed, and the count allows for only %d cards", most)
	}
}
