package readaloud_test

import (
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/money"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
)

var update = flag.Bool("update", false, "rewrite testdata/catalogue.txt")

func TestTheCatalogueReadsAsWritten(t *testing.T) {
	var got strings.Builder
	for _, g := range catalogue.Games() {
		r, err := catalogue.Build(g.ID, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		script := readaloud.Of(r, money.Dollars)
		fmt.Fprintf(&got, "# %s\n%s\n", r.Name, strings.Join(script.Lines(), "\n"))
		for _, ruling := range script.Rulings {
			fmt.Fprintln(&got, "†", ruling)
		}
		fmt.Fprintln(&got)
	}
	const file = "testdata/catalogue.txt"
	if *update {
		if err := os.WriteFile(file, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(file); err != nil || got.String() != string(want) {
		t.Errorf("the wording differs from %s (%v): run with -update and read the diff", file, err)
	}
}

func TestEveryOptionIsHeardAndNoScriptTakesOverAMinute(t *testing.T) {
	const wordsAMinute = 190
	told := map[string]rules.Rules{}
	for _, r := range cataloguetest.Variants(t) {
		script := readaloud.Of(r, money.Dollars)
		text := strings.Join(script.Lines(), " ")
		if n := len(strings.Fields(text)); n > wordsAMinute && len(r.Twists) == 0 {
			t.Errorf("%s %v takes %d words", r.ID, r.Options, n)
		}
		key := fmt.Sprint(r.ID, text, script.Rulings)
		if other, ok := told[key]; ok && !reflect.DeepEqual(other, r) {
			t.Errorf("%s reads the same with %v as with %v", r.ID, r.Options, other.Options)
		}
		told[key] = r
	}
}

func TestStakes(t *testing.T) {
	casino := rules.Stakes{Currency: "€", Chip: 5, Blinds: []money.Cents{50, 100}, BringIn: 25, Limit: rules.FixedLimit, Small: 100, Big: 200}
	for _, c := range []struct {
		id     rules.GameID
		stakes rules.Stakes
		want   string
	}{
		{"baseball", rules.DefaultStakes(), "Ante 25¢. Bet 25¢ to $1, with at most three raises."},
		{"bullshit", rules.DefaultStakes(), "Ante 25¢. No betting."},
		{"holdem", casino, "No ante. Blinds €0.50 and €1. Bets are €1 early and €2 late."},
		{"baseball", casino, "No ante. Bring-in €0.25. Bets are €1 early and €2 late."},
	} {
		r, err := catalogue.Build(c.id, nil, nil)
		if got := readaloud.Stakes(r, c.stakes); err != nil || got != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.id, got, err, c.want)
		}
	}

	// The referee posts no blinds in a game whose only betting follows its hits.
	for up, want := range []string{"No ante. Bets are €1 early and €2 late.", "No ante. Bring-in €0.25. Bets are €1 early and €2 late."} {
		r := rules.Rules{Steps: []rules.Step{{Do: rules.Deal, Down: 1, Up: up}, {Do: rules.Hit}, {Do: rules.Showdown}}}
		if got := readaloud.Stakes(r, casino); got != want {
			t.Errorf("hits after %d up: got %q, want %q", up, got, want)
		}
	}
}
