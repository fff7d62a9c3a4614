package hand_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/notation"
	"houserules/domain/rules"
)

// written lists the hands under testdata, which hold their own expectations.
func written(t *testing.T) []string {
	t.Helper()
	files, err := filepath.Glob("testdata/*/*.hand")
	if err != nil || len(files) == 0 {
		t.Fatalf("no written hands: %v", err)
	}
	return files
}

func readFile(t *testing.T, name string) *hand.Hand {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return read(t, string(text))
}

func read(t *testing.T, text string) *hand.Hand {
	t.Helper()
	h, err := notation.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestWrittenHands(t *testing.T) {
	for _, name := range written(t) {
		t.Run(filepath.Base(filepath.Dir(name))+"/"+filepath.Base(name), func(t *testing.T) {
			h := readFile(t, name)
			if h.HasSecrets() {
				return
			}
			text, err := notation.Write(h.Log())
			if err != nil {
				t.Fatal(err)
			}
			if again := read(t, text); !slices.Equal(again.Players, h.Players) {
				t.Errorf("written out again, it replays to %+v\n%s", again.Players, text)
			}
		})
	}
}

// An option that several games share needs a hand in only one of them.
func TestEveryGameOptionAndTwistHasAWrittenHand(t *testing.T) {
	games, options, twists := map[rules.GameID]bool{}, map[string]bool{}, map[rules.TwistID]bool{}
	for _, name := range written(t) {
		r := readFile(t, name).Rules
		games[r.ID] = true
		for option := range r.Options {
			options[option] = true
		}
		for _, twist := range r.Twists {
			twists[twist] = true
		}
	}
	for _, game := range catalogue.Games() {
		if !games[game.ID] {
			t.Errorf("no written hand of %s", game.ID)
		}
		for _, option := range game.Options {
			if !options[option.Name] {
				t.Errorf("no written hand with %s's option %s", game.ID, option.Name)
			}
		}
	}
	for _, twist := range catalogue.Twists() {
		if !twists[twist.ID] {
			t.Errorf("no written hand with %s", twist.ID)
		}
	}
}
