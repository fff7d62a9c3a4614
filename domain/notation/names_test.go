package notation_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/notation"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// checkWrittenAs gives a hand's players other names, and requires it to be written and read back the same.
func checkWrittenAs(t *testing.T, h *hand.Hand, names ...string) *hand.Hand {
	t.Helper()
	events := slices.Clone(h.Log())
	began := events[0].(hand.Began)
	began.Players = slices.Clone(began.Players)
	for i, name := range names {
		began.Players[i].Name = name
	}
	events[0] = began
	text, err := notation.Write(events)
	if err != nil {
		t.Fatalf("%s among %q: %v", h.Rules.Name, names, err)
	}
	again, err := notation.Read(text)
	if err != nil {
		t.Fatalf("%v\n%s", err, text)
	}
	if !slices.Equal(again.Slots, h.Slots) || !slices.EqualFunc(again.Players, h.Players, func(a, b hand.Player) bool { return a.Net == b.Net }) {
		t.Fatalf("among %q, this is another hand:\n%s", names, text)
	}
	return again
}

func TestAPlayersNameIsNeverTakenForAnythingElse(t *testing.T) {
	h, _ := rewrite(t, `game hi-jack; seat A 20, seat B 20, seat C 20; dealer B
		C Jd, A Js, B Jh
		C steals B ??, A steals Jd, B steals C ??@2
		correct Jd Qd; transpose Qd Js; correct Js Jd
		level result; A puts-in 1, B puts-in 1, C puts-in 1; winners B`)
	for _, name := range []string{
		"JD", "jd", "J♦", "10s", "Js Jd", "JdJs", "??", "??@2", "Jd@1", "0", "1", "2.50", "-", "+1", "$5",
		"to", "To", "none", "all", "board", "centre", "dummy", "seat", "dealer", "end", "rules", "expect", "pay", "level", "tranſpose",
		"steals", "checks", "shows", "adds", "a=b", "#1", "Smith, J.", "x;y", `"Q"`, `back\slash`, "O'Neil", "Zoë 🎲",
	} {
		for seat := range 3 {
			names := []string{"A", "B", "C"}
			names[seat] = name
			if got := checkWrittenAs(t, h, names...).Players[seat].Name; got != name {
				t.Errorf("%q is read back as %q", name, got)
			}
		}
	}
}

func TestNamesThatCannotBeToldApartAreNumbered(t *testing.T) {
	h, _ := rewrite(t, "game five-card-draw; seat A 20, seat B 20, seat C 20; A bets 1, B folds, C folds")
	long := strings.Repeat("é", player.MaxName)
	for _, c := range [][2][]string{
		{{"Bob", "bob", "Bob"}, {"Bob", "bob (2)", "Bob (3)"}},
		{{"Bob", "Bob", "Bob (2)"}, {"Bob", "Bob (3)", "Bob (2)"}},
		{{"Mary Jo", "Mary  Jo", ""}, {"Mary Jo", "Mary Jo (2)", "Player 3"}},
		{{long, long, "C"}, {long, strings.Repeat("é", player.MaxName-4) + " (2)", "C"}},
	} {
		again := checkWrittenAs(t, h, c[0]...)
		if got := []string{again.Name(1), again.Name(2), again.Name(3)}; !slices.Equal(got, c[1]) {
			t.Errorf("%q are written as %q", c[0], got)
		}
	}
}

func TestEveryGameIsWrittenAmongAwkwardNames(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, entry := range catalogue.Games() {
		game, err := catalogue.Build(entry.ID, nil, nil)
		if err != nil {
			t.Fatal(err)
		}
		h, err := simulate.Play(simulate.Setup(game, rules.DefaultStakes(), 4, 5000), simulate.NewPlayers(r, simulate.Erratic))
		if err != nil {
			t.Fatal(err)
		}
		var faces []string
		for _, c := range h.Slots {
			faces = append(faces, c.Card.String())
		}
		r.Shuffle(len(faces), func(i, j int) { faces[i], faces[j] = faces[j], faces[i] })
		checkWrittenAs(t, h, append(faces, "JK", "Ah", "2c", "Td")[:4]...)
		checkWrittenAs(t, h, "to", "2", "none", "Dummy")
	}
}
