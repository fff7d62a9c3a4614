package main

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"houserules/domain/rulesfile"
)

func TestGamesListsGamesAndTwists(t *testing.T) {
	var listed []gameListing
	if err := json.Unmarshal([]byte(invocation{}.ok(t, "games", "--json")), &listed); err != nil {
		t.Fatal(err)
	}
	plain := invocation{}.ok(t, "games")
	for _, g := range listed {
		if g.Options == nil || !strings.Contains(plain, "\n"+g.ID+" ") {
			t.Errorf("%s has no list of options, or is not in the plain list", g.ID)
		}
	}
	i := slices.IndexFunc(listed, func(g gameListing) bool { return g.ID == "three-five-seven" })
	if len(listed) != 63 || listed[i].Options[1].Name != "cap" || listed[i].Options[1].Default != "$5" {
		t.Errorf("got %d entries, with %+v", len(listed), listed[i])
	}
}

func TestGamesShowsARulesFile(t *testing.T) {
	file := invocation{}.ok(t, "games", "--show", "omaha", "--option", "goal=high-low", "--option", "wild=2,Js", "--twist", "running-wild")
	r, err := rulesfile.Read(strings.NewReader(file))
	if err != nil || len(r.Judging.Halves) != 2 || len(r.Judging.Wilds) != 3 {
		t.Errorf("%v from\n%s", err, file)
	}
}

func TestGamesTellsTheRulesWithTheirCredit(t *testing.T) {
	got := invocation{}.ok(t, "games", "--tell", "royal-scandal", "--option", "caught=showing")
	for _, want := range []string{"at once if both are face up", "House rulings:", "invented by ironphoenix"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestGamesNamesWhatItDoesNotKnow(t *testing.T) {
	for want, args := range map[string][]string{
		`"snap"`:    {"games", "--show", "snap"},
		`"innings"`: {"games", "--show", "baseball", "--option", "innings=9"},
		"--show":    {"games", "--twist", "running-wild"},
	} {
		if got := (invocation{}).run(t, args...); got.status == exitOK || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%v: got %+v", args, got)
		}
	}
}
