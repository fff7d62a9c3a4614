package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/domain/notation"
)

func fileOf(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "hand")
	if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

const foldedHand = "game holdem\nseat Ann 20, seat Bob 20\nAnn folds\n"

func TestReplayAnswersEachFileInItsOwnUnits(t *testing.T) {
	got := invocation{}.run(t, "replay", "--json",
		fileOf(t, "\ufeff"+foldedHand),
		fileOf(t, strings.Repeat(" ", notation.MaxSize+1)),
		fileOf(t, "variant = 'NT'\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]\nactions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']"))
	want := `{"stacks":[19.75,20.25]}
{"error":"a written hand can be at most 1 MiB"}
{"stacks":[10,8]}
`
	if got.stdout != want || got.status != exitFailed || !strings.Contains(got.stderr, "1 MiB") {
		t.Errorf("got %+v", got)
	}
}

func TestReplayTellsTheHand(t *testing.T) {
	got := invocation{stdin: foldedHand}.ok(t, "replay", "-")
	if !strings.Contains(got, "\n  Ann and Bob ante 25¢.\n") || !strings.Contains(got, "Bob takes 50¢.\n  Stacks: Ann 19.75, Bob 20.25\n") {
		t.Errorf("got\n%s", got)
	}
}

func TestSimulatePlaysTheSameGamesFromAGameOrItsRulesFile(t *testing.T) {
	rulesFile := fileOf(t, invocation{}.ok(t, "games", "--show", "baseball", "--option", "steal=on"))
	common := []string{"--twist", "running-wild", "--players", "7", "--hands", "20", "--seed", "3", "--json"}
	byID := invocation{}.ok(t, append([]string{"simulate", "--game", "baseball", "--option", "steal=on"}, common...)...)
	byFile := invocation{}.ok(t, append([]string{"simulate", "--rules", rulesFile}, common...)...)
	var report simulation
	if err := json.Unmarshal([]byte(byID), &report); err != nil || report.Hands != 20 || report.Paid < 20*7*25 || byID != byFile {
		t.Errorf("got %s and %s, %v", byID, byFile, err)
	}
}

func TestSimulateNamesBadInput(t *testing.T) {
	for args, want := range map[string]string{
		"--game snap":                 "snap",
		"--game baseball --players 8": "takes 2 to 7 players",
		"--game baseball --hands 0":   "--hands",
		"--rules missing.toml":        "missing.toml",
		"":                            "--game",
	} {
		got := invocation{}.run(t, append([]string{"simulate"}, strings.Fields(args)...)...)
		if got.status == exitOK || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
