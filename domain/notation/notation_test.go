package notation_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/notation"
	"houserules/domain/refusal"
	"houserules/domain/rulesfile"
)

const seats = "seat A 20, seat B 20\n"

const baseball = `game baseball cap=$5 +running-wild
stakes ante=0.50
seat Ann 20.00
seat "Mary Jo" 15.50
dealer Ann

"Mary Jo" 3d, Ann 4c
"Mary Jo" matches
Ann buys down
"Mary Jo" bets 0.50, Ann raises to 1.00, "Mary Jo" folds

expect net Ann 2.00 "Mary Jo" -2.00
`

func rewrite(t *testing.T, text string) (*hand.Hand, string) {
	t.Helper()
	h, err := notation.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	written, err := notation.Write(h.Log())
	if err != nil {
		t.Fatal(err)
	}
	return h, written
}

func TestAHandIsWrittenAsItWasRead(t *testing.T) {
	if _, got := rewrite(t, baseball); got != baseball {
		t.Errorf("got\n%s", got)
	}
}

func TestTypingIsForgiven(t *testing.T) {
	typed := "GAME Baseball cap=5.00 +running-wild # tonight\r\nstakes ante=50¢\r\nseat Ann $20; seat \"Mary Jo\" 15.5\r\ndealer ann\r\n" +
		"\"mary jo\" 3♦;\tann 4C\r\n\"Mary Jo\" Matches\r\nAnn buys DOWN\r\n\"Mary Jo\" bets .5, Ann raises 1, \"Mary Jo\" folds"
	if _, got := rewrite(t, typed); got != baseball {
		t.Errorf("got\n%s", got)
	}
}

func TestAnyNameSurvives(t *testing.T) {
	names := []string{"<b>Zoë</b>", "board", "As", "all", `Bob "the Rock", Jr. #1`, "??", "none", "🦊"}
	text := "game holdem\n"
	for _, name := range names {
		text += "seat " + strconv.Quote(name) + " 5\n"
	}
	for _, name := range names[1:] {
		text += strconv.Quote(name) + " leaves\n"
	}
	h, written := rewrite(t, text)
	again, _ := rewrite(t, written)
	if !slices.Equal(again.Players, h.Players) || again.Players[4].Name != names[4] {
		t.Errorf("got %+v from\n%s", again.Players, written)
	}
}

func TestAnInventedGameCarriesItsRules(t *testing.T) {
	game, err := catalogue.Build("five-card-draw", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	game.ID, game.Name, game.Steps = "no-draw", "No Draw", slices.Delete(slices.Clone(game.Steps), 2, 4)
	_, written := rewrite(t, "rules\n"+string(rulesfile.Write(game))+"end\n"+seats+"all check\nA mucks")
	if h, _ := rewrite(t, written); h.Rules.Name != "No Draw" || h.At(2).Net != 25 {
		t.Errorf("got %+v from\n%s", h.Players, written)
	}
}

func TestBadHandsNameTheLineAndTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                                                        "starts with its game",
		"game snap":                                               `"snap"`,
		"game baseball innings=9":                                 `"innings"`,
		"game baseball +curveball":                                `"curveball"`,
		"game seven-twenty-seven +running-wild":                   "7/27",
		"game holdem\nstakes rake=1":                              `line 2: "stakes rake=1": "rake" is not one of the stakes`,
		"game holdem\nseat A 20, seat a 5":                        "already has a seat",
		"game holdem\nseat A lots":                                `"lots" is not an amount`,
		"game holdem\nseat \"A 20":                                "quotation mark",
		"game holdem\nseat A 20":                                  "at least two players",
		"game holdem\n" + seats + "dealer C":                      "The dealer is not one of the players",
		"game holdem\n" + seats + "C checks":                      `"C" is neither a player nor a word`,
		"game holdem\n" + seats + "B checks":                      `line 3: "B checks": out of turn. A opens`,
		"game holdem\n" + seats + "A checks":                      "the lines end before the hand does. B to act",
		"game baseball\n" + seats + "A 1c":                        `"1c" is not a card`,
		"game baseball\n" + seats + "A 5c, B 5c":                  "5♣ is already in play",
		"rules\nname = 'x'":                                       `no "end"`,
		"game holdem\n" + seats + "A folds\nexpect net A 0":       "A's net is -0.25, not 0.00",
		"game holdem\n" + seats + "expect pot 1":                  "the pot is 0.50, not 1.00",
		"game holdem\n" + seats + "expect says \"B opens\"":       "the referee says",
		"game holdem\n" + seats + "expect refusal \"x\"\nA folds": "a refusal was expected",
		strings.Repeat("#", notation.MaxSize+1):                   "1 MiB",
	} {
		if _, err := notation.Read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: got %v, want %q", text, err, want)
		}
	}
}

func TestPrivateCardsAreNotWritten(t *testing.T) {
	h, err := notation.Read("game three-five-seven\n" + seats + "stay A B\nask-referee\nA shows Qc\nunfinished")
	if err != nil {
		t.Fatal(err)
	}
	if text, err := notation.Write(h.Log()); refusal.CodeOf(err) != refusal.Forbidden || text != "" {
		t.Errorf("got %q, %v", text, err)
	}
}

func FuzzRead(f *testing.F) {
	files, err := filepath.Glob("../hand/testdata/*/*.hand")
	if err != nil {
		f.Fatal(err)
	}
	for _, name := range files {
		text, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(text))
	}
	f.Fuzz(func(t *testing.T, text string) {
		h, err := notation.Read(text)
		if err != nil {
			if refusal.CodeOf(err) == refusal.Internal {
				t.Fatal(err)
			}
			return
		}
		sum := h.Pot
		for _, p := range h.Players {
			sum += p.Net
		}
		if sum != 0 {
			t.Fatalf("the money adds up to %s", sum)
		}
	})
}
