package words_test

import (
	"strings"
	"testing"

	"houserules/domain/refusal"
	"houserules/domain/words"
)

func TestLineTidies(t *testing.T) {
	for text, want := range map[string]string{"  Ann \t Lee\n": "Ann Lee", "Zoe\u0308": "Zoë", "<b>Bo</b>": "<b>Bo</b>", "ëëëëëëëëëë": "ëëëëëëëëëë"} {
		if got, err := words.Line("A name", text, 10); got != want || err != nil {
			t.Errorf("Line(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestLineRefuses(t *testing.T) {
	for text, want := range map[string]refusal.Code{
		"": refusal.Invalid, "  \n": refusal.Invalid, "A\x00n": refusal.Invalid, "A\xffn": refusal.Invalid,
		"\x1b[31m": refusal.Invalid, "Maximiliana": refusal.TooLarge,
	} {
		if _, err := words.Line("A name", text, 10); refusal.CodeOf(err) != want || !strings.HasPrefix(err.Error(), "A name ") {
			t.Errorf("Line(%q): %v, want a refusal that is %s", text, err, want)
		}
	}
}

func TestNoteKeepsItsLines(t *testing.T) {
	if got, err := words.Note("A reason", " one\r\n\ttwo \n"); got != "one\n\ttwo" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := words.Note("A reason", strings.Repeat("é", words.MaxNote+1)); refusal.CodeOf(err) != refusal.TooLarge {
		t.Errorf("got %v", err)
	}
}

func TestPhrases(t *testing.T) {
	for _, tc := range [][2]string{
		{words.And(nil), ""},
		{words.And([]string{"Ann"}), "Ann"},
		{words.And([]string{"Ann", "Bob", "Zoë"}), "Ann, Bob and Zoë"},
		{words.Or([]string{"3", "5"}), "3 or 5"},
		{words.Count(0, "card"), "no cards"},
		{words.Count(1, "card"), "one card"},
		{words.Count(11, "card"), "11 cards"},
		{words.Number(-1), "-1"},
		{words.Capital("école"), "École"},
		{words.Capital(""), ""},
	} {
		if tc[0] != tc[1] {
			t.Errorf("got %q, want %q", tc[0], tc[1])
		}
	}
}

func TestAnArticleGoesByTheSoundOfItsNoun(t *testing.T) {
	for noun, want := range map[string]string{"king": "a king", "eight": "an eight", "outhouse": "an outhouse", "one eyed jack": "a one eyed jack"} {
		if got := words.A(noun); got != want {
			t.Errorf("A(%q) = %q, want %q", noun, got, want)
		}
	}
}
