package projections_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/rules"
	"houserules/domain/simulate"
	"houserules/events"
	"houserules/projections"
	"houserules/projections/internal/frozen"
	"houserules/projections/projectionstest"
)

func orFail(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The files under testdata/frozen are what releases have stored. They are never edited.
func TestFrozenLogsMeanWhatTheyDid(t *testing.T) {
	backups, err := filepath.Glob("testdata/frozen/*" + frozen.BackupFile)
	orFail(t, err)
	held := holdings{kinds: map[event.Kind]bool{}, steps: make(map[rules.Action]bool), effects: make(map[rules.Effect]bool)}
	for _, backup := range backups {
		name := strings.TrimSuffix(backup, frozen.BackupFile)
		t.Run(filepath.Base(name), func(t *testing.T) {
			store := projectionstest.Open(t)
			orFail(t, store.Restore(t.Context(), strings.NewReader(readFrozen(t, backup))))
			standings, err := frozen.Standings(t.Context(), store)
			orFail(t, err)
			sameLines(t, standings, readFrozen(t, name+frozen.StandingsFile))
			moments, err := frozen.Moments(t.Context(), store)
			orFail(t, err)
			sameLines(t, frozen.Prompts(moments), readFrozen(t, name+frozen.PromptsFile))
			held.add(t, store)

			playOnFrom(t, moments)
			finishTonight(t, store)
			report, err := store.Verify(t.Context())
			orFail(t, err)
			if !report.OK() || len(report.Differences) > 0 {
				t.Errorf("%+v", report)
			}
		})
	}
	held.checkComplete(t)
}

func readFrozen(t *testing.T, name string) string {
	t.Helper()
	file, err := os.Open(name)
	orFail(t, err)
	defer func() { orFail(t, file.Close()) }()
	var content io.Reader = file
	if strings.HasSuffix(name, ".gz") {
		content, err = gzip.NewReader(file)
		orFail(t, err)
	}
	text, err := io.ReadAll(content)
	orFail(t, err)
	return string(text)
}

func sameLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Errorf("%d lines, where there were %d", len(gotLines), len(wantLines))
	}
	shown := 0
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] && shown < 10 {
			shown++
			t.Errorf("line %d is\n\t%s\nand was\n\t%s", i+1, gotLines[i], wantLines[i])
		}
	}
}

// playOnFrom plays each hand to its end from the first moment at which it asked about each topic.
// A log cut off after any command is one that a release could have left.
func playOnFrom(t *testing.T, moments []*night.Night) {
	t.Helper()
	tried := map[string]bool{}
	for i, n := range moments {
		h := n.Hand.Clone()
		if h.Prompt() == nil {
			t.Fatalf("night %d asks nothing at %d", n.Number, n.Version)
		}
		place := fmt.Sprint(n.Number, len(n.Played), h.Prompt().Topic)
		if tried[place] {
			continue
		}
		tried[place] = true
		players := simulate.NewPlayers(rand.New(rand.NewPCG(uint64(i), 0)), simulate.Friendly)
		for !h.Over {
			facts, err := h.Decide(players.Answer(h))
			if err == nil {
				err = simulate.Apply(h, facts)
			}
			if err != nil {
				t.Fatalf("playing on from night %d at %d: %v", n.Number, n.Version, err)
			}
		}
	}
}

// finishTonight plays a hand that was left open to its end, through the store.
func finishTonight(t *testing.T, store *projections.Store) {
	t.Helper()
	n, err := store.Tonight(t.Context())
	orFail(t, err)
	players := simulate.NewPlayers(rand.New(rand.NewPCG(1, 0)), simulate.Friendly)
	for n != nil && n.InPlay() {
		facts, err := n.Answer(players.Answer(n.Hand))
		orFail(t, err)
		command := events.Command{ID: event.CommandID(fmt.Sprint("later-", n.Version))}
		receipt, err := store.Run(t.Context(), command, func(tx *projections.Tx) error { return tx.RecordNight(n.Number, facts...) })
		orFail(t, err)
		n = receipt.Present.Tonight
	}
}

// holdings are the kinds of event, the steps begun and the triggers fired in the frozen logs.
type holdings struct {
	kinds   map[event.Kind]bool
	steps   map[rules.Action]bool
	effects map[rules.Effect]bool
}

func (h holdings) add(t *testing.T, store *projections.Store) {
	t.Helper()
	head, err := store.Log.Head(t.Context())
	orFail(t, err)
	var game rules.Rules
	orFail(t, store.Log.Scan(t.Context(), head.Position, func(entries []events.Entry) error {
		for _, entry := range entries {
			h.kinds[entry.Event.Kind()] = true
			switch e := entry.Event.(type) {
			case hand.Began:
				game = e.Rules
			case hand.StepBegan:
				h.steps[game.Steps[e.Step].Do] = true
			case hand.Ruled:
				// A card that ends the deal does so before any trigger is fixed.
				ends := slices.ContainsFunc(game.Triggers, func(t rules.Trigger) bool { return t.Effect == rules.EndDeal })
				h.effects[rules.EndDeal] = h.effects[rules.EndDeal] || ends && e.Verdicts[0].Basis == hand.CutShort
			case hand.Triggered:
				for _, firing := range e.Firings {
					h.effects[game.Triggers[firing.Trigger].Effect] = true
				}
			}
		}
		return nil
	}))
}

func (h holdings) checkComplete(t *testing.T) {
	t.Helper()
	for _, kind := range events.Kinds() {
		if !h.kinds[kind] {
			t.Errorf("no frozen log holds a %s: add one that does", kind)
		}
	}
	for _, do := range rules.Actions() {
		if !h.steps[do] {
			t.Errorf("no frozen log begins the step %q: add one that does", do)
		}
	}
	for _, effect := range rules.Effects() {
		if !h.effects[effect] {
			t.Errorf("no frozen log fires the trigger %q: add one that does", effect)
		}
	}
}

func TestTheManualListsEveryKindOfEvent(t *testing.T) {
	page, err := os.ReadFile("../docs/events.md")
	orFail(t, err)
	for _, kind := range events.Kinds() {
		if !strings.Contains(string(page), "`"+string(kind)+"`") {
			t.Errorf("docs/events.md does not list %s", kind)
		}
	}
}
