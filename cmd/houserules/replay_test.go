package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/domain/hand"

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
		fileOf(t, foldedHand+strings.Repeat(" ", notation.MaxSize)),
		fileOf(t, "variant = 'NT'\nblinds_or_straddles = [1, 2]\nmin_bet = 2\nstarting_stacks = [9, 9]\nactions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']"))
	want := `{"stacks":[19.75,20.25]}
{"error":"a written hand can be at most 1 MiB"}
{"stacks":[10,8]}
`
	if got.stdout != want || got.status != exitFailed || !strings.Contains(got.stderr, "1 MiB") {
		t.Errorf("got %+v", got)
	}
}

const threeHands = `[1]
variant = 'NT'
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [inf, 900]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 cbr 250', 'p1 f']
[2]
variant = 'NT'
blinds_or_straddles = [1, 2]
min_bet = 2
starting_stacks = [9, 9]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 cbr 3']
[3]
variant = 'NT'
blinds_or_straddles = [0.5, 1]
min_bet = 1
starting_stacks = [9, 9]
actions = ['d dh p1 ????', 'd dh p2 ????', 'p2 f']
`

func TestReplayAnswersEveryHandOfAFileWhateverItsLineEnds(t *testing.T) {
	want := `{"stacks":[null,902]}
{"error":"action 3, \"p2 cbr 3\": The least that p2 can make it is 4."}
{"stacks":[9.50,8.50]}
`
	for _, end := range []string{"\n", "\r\n", "\r"} {
		got := invocation{stdin: strings.ReplaceAll(threeHands, "\n", end)}.run(t, "replay", "--json", "-")
		if got.stdout != want || got.status != exitFailed || !strings.Contains(got.stderr, "- [2]: action 3") {
			t.Errorf("%q: got %+v", end, got)
		}
	}
}

func TestReplayTellsChipsAsChips(t *testing.T) {
	got := invocation{stdin: threeHands}.run(t, "replay", "-").stdout
	for _, want := range []string{"- [1]\n", "p2 raises to 250.", "Stacks: p1 unknown (−2), p2 902\n- [3]\n", "p2 posts a blind of 0.50.", "p1 takes 1.\n"} {
		if !strings.Contains(got, want) || strings.ContainsAny(got, "$¢") {
			t.Errorf("want %q and no money in\n%s", want, got)
		}
	}
}

func TestReplayGivesTheEstimatedStacksOfOurOwnNotation(t *testing.T) {
	got := invocation{stdin: strings.Replace(foldedHand, "Ann 20", "Ann 20 estimated", 1)}.ok(t, "replay", "--json", "-")
	if got != `{"stacks":[19.75,20.25]}`+"\n" {
		t.Errorf("got %s", got)
	}
}

// stuck is input that never comes. Asking for it sends the signal.
type stuck struct {
	signal func()
	until  <-chan struct{}
}

func (s stuck) Read([]byte) (int, error) {
	s.signal()
	<-s.until
	return 0, io.EOF
}

func TestReplayStopsOnASignalWithoutWaitingForItsWork(t *testing.T) {
	ctx, signal := context.WithCancel(t.Context())
	command := replayCommand{Files: []string{"-"}}
	if err := command.Run(ctx, &Console{In: stuck{signal, t.Context().Done()}, Out: io.Discard}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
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

func TestSimulatePlaysAtEveryLevel(t *testing.T) {
	for _, level := range hand.Levels() {
		got := invocation{}.ok(t, "simulate", "--game", "baseball", "--level", string(level), "--hands", "20", "--json")
		var report simulation
		if err := json.Unmarshal([]byte(got), &report); err != nil || report.Level != level ||
			(report.Paid > 0) != level.HasAmounts() || (report.Showdowns > 0) != level.JudgesCards() {
			t.Errorf("at %s got %s, %v", level, got, err)
		}
	}
}

func TestSimulateNamesBadInput(t *testing.T) {
	for args, want := range map[string]string{
		"--game snap":                 "snap",
		"--game baseball --players 9": "takes 2 to 8 players",
		"--game baseball --hands 0":   "--hands",
		"--game holdem --level lots":  "--level",
		"--rules missing.toml":        "missing.toml",
		"":                            "--game",
	} {
		got := invocation{}.run(t, append([]string{"simulate"}, strings.Fields(args)...)...)
		if got.status == exitOK || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
