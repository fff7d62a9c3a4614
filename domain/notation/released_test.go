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
