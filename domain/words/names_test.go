package words_test

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"houserules/domain/words"
)

func TestNamesInAnyScriptAreKeptAsTyped(t *testing.T) {
	for _, name := range []string{
		"O’Neil", "علی\u200cرضا", "אבי", "ශ්\u200dරී", "അവന്\u200d", "김민수", "葛\U000e0100城", "ᠨᠠᠷ\u180eᠠ", "⠁⠝⠝", "Nguyễn", "?",
		"👩\u200d👩\u200d👧", "❤\ufe0f\u200d🔥", "7\ufe0f\u20e3", "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f",
	} {
		if got, err := words.Name("A name", name, 10); got != name || err != nil {
			t.Errorf("Name(%+q) = %+q, %v", name, got, err)
		}
	}
}

func TestNameDropsWhatPastingLeaves(t *testing.T) {
	for _, text := range []string{"\ufeffAnn Lee\u200b", "\u202aAnn Lee\u202c", "\u2067Ann\u200f Lee", "Ann\u3164Lee\u2800", "A\u00adnn \u200d Lee"} {
		if got, err := words.Name("A name", text, 7); got != "Ann Lee" || err != nil {
			t.Errorf("Name(%+q) = %+q, %v", text, got, err)
		}
	}
}

func TestNameSaysWhyItRefuses(t *testing.T) {
	for why, texts := range map[string][]string{
		"nothing that can be seen": {"\u3164", "\u2800 \u2800", "\uffa0", "\u115f\u1160", "\ufe0f", "\u200d", "\u034f", "\u0301", "\U000e0041"},
		"direction of its letters": {"\u202ennA", "Ann\u202d"},
		"control characters":       {"A\x00n", "A\xffn"},
		"cannot be empty.":         {"", " "},
	} {
		for _, text := range texts {
			if _, err := words.Name("A name", text, 10); err == nil || !strings.Contains(err.Error(), why) {
				t.Errorf("Name(%+q): %v, want %q", text, err, why)
			}
		}
	}
}

func TestShortenShowsWhereNamesDiffer(t *testing.T) {
	for names, want := range map[string]string{
		"Ann,Bartholomew Jones":                     "Ann,Bartholomew…",
		"Christopher Anderson,Christopher Brown":    "Chri…Anders…,Chri…Brown",
		"Christopher Anderson,Christopher Andersen": "Chri…nderson,Chri…ndersen",
		"Christopher,Christopher Lee":               "Christopher,Chri…Lee",
	} {
		if got := strings.Join(words.Shorten(strings.Split(names, ","), 12), ","); got != want {
			t.Errorf("%s: got %s, want %s", names, got, want)
		}
	}
}

func TestShortenedNamesFitAndDiffer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfNDistinct(rapid.StringMatching(`(Christopher|C)( Anderson| A|é|e){0,4}`), 1, 10, rapid.ID).Draw(t, "names")
		most := rapid.IntRange(6, 20).Draw(t, "most")
		short := words.Shorten(names, most)
		for i, name := range short {
			if utf8.RuneCountInString(name) > most || slices.Index(short, name) != i {
				t.Fatalf("got %q", short)
			}
		}
	})
}
