package notation_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"houserules/domain/notation"
)

// The files hold hands as the first release played them, each ending with its nets. They are never edited.
func TestReleasedExportsOpenAndExportAgain(t *testing.T) {
	var texts []string
	for _, name := range []string{"testdata/released.txt", "testdata/released-mid-pass.txt"} {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, strings.Split(string(file), "----\n")...)
	}
	for _, text := range texts {
		h, err := notation.Read(text)
		if err != nil {
			t.Errorf("%v\n%s", err, text)
			continue
		}
		exported, err := notation.Write(h.Log())
		if err != nil {
			t.Errorf("exporting again: %v\n%s", err, text)
			continue
		}
		again, err := notation.Read(exported)
		if err != nil || !slices.Equal(again.Players, h.Players) {
			t.Errorf("%v: it was\n%s\nand is exported as\n%s", err, text, exported)
		}
	}
}

func TestOnlyAnExportIsReadAsTheFirstReleaseWould(t *testing.T) {
	const bettingOn = "game five-card-draw\nseat A 20, seat B 0.50, seat C 20\nA bets 1, B calls, B adds 5, B folds, C folds\n"
	if _, err := notation.Read(bettingOn); err == nil || !strings.Contains(err.Error(), "out of turn") {
		t.Errorf("an all-in player acted again: %v", err)
	}
	if _, err := notation.Read(bettingOn + "expect net A 0.75 B -0.50 C -0.25\r\n"); err != nil {
		t.Error(err)
	}
}
