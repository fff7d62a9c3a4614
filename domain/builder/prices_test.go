package builder_test

import (
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/builder"
	"houserules/domain/internal/rulestest"
	"houserules/domain/money"
	"houserules/domain/rules"
)

func TestAnyGameCanBePricedInAnyChips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, chip := rulestest.Valid().Draw(t, "rules"), rapid.SampledFrom([]money.Cents{7, 10, 25, 100}).Draw(t, "chip")
		given := builder.Start(r).Values()
		priced := builder.InChips(r, chip)
		if problems := append(priced.Unpayable(rules.Stakes{Chip: chip}), priced.Problems()...); len(problems) > 0 {
			t.Fatal(problems)
		}
		if !reflect.DeepEqual(builder.InChips(priced, chip), priced) || !reflect.DeepEqual(builder.Start(r).Values(), given) {
			t.Fatal("it changed prices that could be paid, or the game that it was given")
		}
	})
}

func TestASecondMarketSellsFromTheSameRow(t *testing.T) {
	p := startFrom(t, "five-card-draw")
	p.tap("Buy an up card")
	p.set("steps.5.prices", "1 2")
	p.tap("Buy an up card")
	if got := p.draft.Rules.Steps[5].Prices; !slices.Equal(got, []money.Cents{100, 200}) || len(p.draft.Problems) > 0 {
		t.Errorf("got %v, with the problems %q", got, p.draft.Problems)
	}
}

func TestAStepThatIsPaidForStartsWithAPrice(t *testing.T) {
	p := startFrom(t, "five-card-draw")
	p.tap("Keep or push", "Pay to replace")
	if steps := p.draft.Rules.Steps; steps[4].Price != 25 || steps[5].Price != 25 {
		t.Errorf("got %+v", steps)
	}
}
