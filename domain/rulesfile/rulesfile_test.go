package rulesfile_test

import (
	"bytes"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/internal/rulestest"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
)

const sevens = `name = "Zoë's  Sevens"
seats = 6
steps = [
  { do = "deal", down = 2, up = 1 },
  { do = "bet" },
  { do = "pass", left = 1 },
  { do = "showdown" },
]

[[triggers]]
rank = 7
effect = "pass-left"

[[triggers]]
rank = "4"
effect = "buy"
price = "50¢"

[judging]
halves = [{ name = "high", goal = "high" }]
`

func TestEveryCatalogueGameRoundTrips(t *testing.T) {
	for _, want := range cataloguetest.Variants(t) {
		file := rulesfile.Write(want)
		got, err := rulesfile.Read(bytes.NewReader(file))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %+v from\n%s", err, got, file)
		}
	}
}

func TestAnyGameRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rulestest.Valid().Draw(t, "rules")
		want.Name = rules.TidyName("A " + rapid.StringMatching(`[\PC]{0,20}`).Draw(t, "name"))
		file := rulesfile.Write(want)
		if got, err := rulesfile.Read(bytes.NewReader(file)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%v: got %+v from\n%s", err, got, file)
		}
	})
}

func TestAFileTypedByHand(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sevens)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{sevens, "\ufeff" + strings.ReplaceAll(sevens, "\n", "\r\n"), utf16, strings.ReplaceAll(sevens, " ", "\u00a0")} {
		r, err := rulesfile.Read(strings.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		want := []rules.Trigger{{Rank: cards.Seven, Effect: rules.PassLeft}, {Rank: cards.Four, Effect: rules.Buy, Price: 50}}
		if r.ID != "zoes-sevens" || r.Name != "Zoë's Sevens" || !reflect.DeepEqual(r.Triggers, want) {
			t.Errorf("got %+v", r)
		}
	}
}

func TestRefusalsNameTheLine(t *testing.T) {
	for _, c := range []struct{ old, typed, want string }{
		{"left = 1", "lefty = 1", `Line 6: "lefty" is not a word`},
		{"left = 1", "left = 4", "Line 6: Step 3: Nobody holds four cards to pass"},
		{"left = 1", `left = "one"`, `Line 6: "left" takes a small whole number`},
		{`"bet"`, `"wager"`, `Line 5: Step 2: "wager" is not an action`},
		{`"bet"`, `bet`, "Line 5 is not TOML"},
		{`"showdown"`, `"bet"`, "Line 7: Step 4: The game has no way to end"},
		{`{ do = "bet" }`, `"bet"`, `Line 5: "steps" takes a table`},
		{`"50¢"`, `50`, `Line 17: "price" takes an amount in quotes`},
		{`"50¢"`, `"lots"`, `Line 17: "lots" is not an amount`},
		{`rank = "4"`, `rank = "14"`, `Line 15: "14" is not a rank`},
		{`"buy"`, `"steal"`, `Line 14: Trigger 2: "price" does not go with "steal"`},
		{"seats = 6", "seats = 14", "Line 2: The most players must be from 2 to 13"},
		{"seats = 6", "seats = 6\nseats = 7", "Line 3 is not TOML"},
		{"[judging]", "[judgeing]", `Line 19: "judgeing" is not a word`},
		{`goal = "high"`, `goal = "low"`, "Line 20: Half 1: Choose a way to rank lows"},
		{`{ do = "bet" },`, strings.Repeat(`{ do = "bet" },`, 200), "Line 3: A game can have at most 200 steps; this has 203"},
		{sevens, "# nothing", "empty"},
	} {
		_, err := rulesfile.Read(strings.NewReader(strings.Replace(sevens, c.old, c.typed, 1)))
		if refusal.CodeOf(err) != refusal.Invalid || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40s: got %v, want %s", c.typed, err, c.want)
		}
	}
}

func TestTheLargestFile(t *testing.T) {
	full := sevens + strings.Repeat("#", rulesfile.MaxSize-len(sevens))
	if _, err := rulesfile.Read(strings.NewReader(full)); err != nil {
		t.Error(err)
	}
	if _, err := rulesfile.Read(strings.NewReader(full + "#")); refusal.CodeOf(err) != refusal.TooLarge {
		t.Errorf("one byte more: got %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(sevens))
	f.Add([]byte("a = " + strings.Repeat("[", 30_000) + strings.Repeat("]", 30_000)))
	for _, g := range catalogue.Games() {
		r, err := catalogue.Build(g.ID, nil, nil)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(rulesfile.Write(r))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		r, err := rulesfile.Read(bytes.NewReader(file))
		if err != nil {
			if refusal.CodeOf(err) == refusal.Internal {
				t.Fatalf("not a refusal: %v", err)
			}
			return
		}
		again, err := rulesfile.Read(bytes.NewReader(rulesfile.Write(r)))
		if refusal.CodeOf(err) != refusal.TooLarge && (err != nil || !reflect.DeepEqual(again, r)) {
			t.Fatalf("%+v came back as %+v, %v", r, again, err)
		}
	})
}
