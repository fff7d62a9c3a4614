package phh

import (
	"fmt"
	"strings"
	"testing"

	"houserules/domain/refusal"
)

// folded takes six lines, and leaves p1 with 101.
var folded = holdem(blinds("1, 2"), "100, 100", "p2 f")

// answers gives a line for each hand: its name, and p1's stack or the refusal.
func answers(text string) string {
	entries, err := Split(text)
	if err != nil {
		return err.Error()
	}
	var lines []string
	for _, e := range entries {
		if h, unit, err := e.Read(); err != nil {
			lines = append(lines, e.Name+": "+err.Error())
		} else {
			lines = append(lines, e.Name+": "+unit.Format(h.Players[0].Stack))
		}
	}
	return strings.Join(lines, "\n")
}

// numbered repeats a format 100,000 times, each with its own number.
func numbered(format string) string {
	var text strings.Builder
	for i := range 100_000 {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestSplitAnswersEachHandInTheOrderOfTheFile(t *testing.T) {
	between := func(bad string) string { return "[1]\n" + folded + "[2]\n" + bad + "[3]\n" + folded }
	for name, c := range map[string]struct{ text, want string }{
		"any headings":         {"# May\n\n[10]\n" + folded + "  [ 'the last' ] # late\n" + folded + "[9]\n" + folded, "10: 101\nthe last: 101\n9: 101"},
		"a hand's own table":   {between(folded + "[2._notes]\nby = 'Ann'\n"), "1: 101\n2: 101\n3: 101"},
		"a heading in a value": {between("_a = '''\n[7]\n'''\n_b = [\n[8]\n]\n" + folded), "1: 101\n2: 101\n3: 101"},
		"one hand's table":     {folded + "[_notes]\nby = 'Ann'\n", ": 101"},
		"a wrong value":        {between("min_bet = 'two'\n"), "1: 101\n2: line 9, at \"'two'\": this is the wrong kind of value for min_bet\n3: 101"},
		"not TOML":             {between("min_bet = 2 é\n"), "1: 101\n2: line 9, at \"é\": expected newline\n3: 101"},
		"too long":             {between("# " + strings.Repeat("x", maxHandSize) + "\n"), "1: 101\n2: a written hand can be at most 1 MiB\n3: 101"},
		"too many keys":        {between(numbered("k%d=1\n")), "1: 101\n2: a PHH hand can have at most 200 keys\n3: 101"},
		"no first heading":     {folded + "[2]\n" + folded, "in a file of many hands, every field must come after a heading such as [1]"},
	} {
		if got := answers(c.text); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
	if got := answers(between("antes = [1,\n")); !strings.HasPrefix(got, "1: 101\n2: line ") || !strings.HasSuffix(got, "\n3: 101") {
		t.Errorf("an open list: got\n%s", got)
	}
}

func TestTooManyKeysAreRefusedInEveryForm(t *testing.T) {
	const n = 100_000
	for name, text := range map[string]string{
		"fields":       folded + numbered("k%d=1\n"),
		"tables":       folded + numbered("[k%d]\n"),
		"hands":        numbered("[k%d]\n") + folded,
		"inline":       folded + "_x = {" + numbered("k%d=1,") + "z=1}",
		"empty tables": folded + "_x = [" + strings.Repeat("{},", n) + "]",
		"dotted":       folded + strings.Repeat("k.", n) + "k = 1",
	} {
		if _, _, err := Read(text); refusal.CodeOf(err) != refusal.TooLarge {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
