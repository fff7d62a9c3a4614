package notation_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"houserules/domain/notation"
)

// The file holds hands that the first release exported, each ending with its nets. It is never edited.
func TestReleasedExportsOpenAndExportAgain(t *testing.T) {
	file, err := os.ReadFile("testdata/released.txt")
	if err != nil {
		t.Fatal(err)
	}
	for text := range strings.SplitSeq(string(file), "----\n") {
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
