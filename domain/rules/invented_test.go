package rules_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/rulestest"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/domain/simulate"
)

func TestWhateverPassesTheCheckPlaysToItsEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rulestest.Valid().Draw(t, "rules")
		t.Logf("%s", rulesfile.Write(r))
		stakes := rules.DefaultStakes()
		stakes.Burn = rapid.Bool().Draw(t, "burn")
		if rapid.Bool().Draw(t, "blinds") && r.Count(rules.Bet) > 0 {
			stakes.Blinds, stakes.BringIn = []money.Cents{10, 25}, 10
		}
		stack := rapid.SampledFrom([]money.Cents{100_000, 2000, 150}).Draw(t, "stack")
		stack = max(stack, r.StakesAt(stakes).Ante*money.Cents(r.Lives())) // with less he is not dealt in
		seed := rapid.Uint64().Draw(t, "seed")
		type way struct {
			level hand.Level
			style simulate.Style
		}
		ways := []way{{hand.Everything, simulate.Style{}}, {hand.Everything, simulate.Friendly}, {hand.Everything, simulate.Erratic}}
		for _, level := range hand.Levels() {
			ways = append(ways, way{level, simulate.Hurried})
		}
		for i, w := range ways {
			players := rapid.SampledFrom([]int{r.Seats, rules.MinSeats, (r.Seats + rules.MinSeats) / 2}).Draw(t, "players")
			table := simulate.NewPlayers(rand.New(rand.NewPCG(seed, uint64(i))), w.style)
			setup := simulate.Setup(r, stakes, players, stack)
			setup.Level = w.level
			h, err := simulate.Play(setup, table)
			if err == nil && h.CheckSettle() == nil {
				err = settle(h, table)
			}
			if err != nil || !h.Over {
				t.Fatalf("%d players, %+v: %v", players, w, err)
			}
		}
	})
}

// settle takes a finished hand through a dispute, which must move no chips.
func settle(h *hand.Hand, table *simulate.Players) error {
	before := slices.Clone(h.Players)
	events, err := h.Settle()
	for err == nil {
		if err := simulate.Apply(h, events); err != nil {
			return err
		}
		if h.Over {
			break
		}
		events, err = h.Decide(table.Answer(h))
	}
	if err == nil && !slices.Equal(h.Players, before) {
		return fmt.Errorf("a dispute left %+v as %+v", before, h.Players)
	}
	return err
}

func TestEveryCatalogueGamePlaysTheSameFromItsFile(t *testing.T) {
	for seed, r := range cataloguetest.Variants(t) {
		read, err := rulesfile.Read(bytes.NewReader(rulesfile.Write(r)))
		if err != nil {
			t.Fatal(err)
		}
		play := func(r rules.Rules) []event.Event {
			table := simulate.NewPlayers(rand.New(rand.NewPCG(uint64(seed), 0)), simulate.Friendly)
			h, err := simulate.Play(simulate.Setup(r, rules.DefaultStakes(), 4, 5000), table)
			if err != nil {
				t.Fatalf("%s %v: %v", r.ID, r.Options, err)
			}
			return h.Log()
		}
		if !reflect.DeepEqual(play(r), play(read)) {
			t.Errorf("%s %v %v has other events from its file", r.ID, r.Options, r.Twists)
		}
	}
}
