package projections_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/domain/calendar"
	"houserules/domain/event"
	"houserules/events"
	"houserules/projections"
	"houserules/projections/projectionstest"
)

func orFail(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The files under testdata/frozen are what releases have stored. They are never edited.
func TestFrozenLogsOpenToTheSameStandings(t *testing.T) {
	backups, err := filepath.Glob("testdata/frozen/*.jsonl.gz")
	orFail(t, err)
	frozen := map[event.Kind]bool{}
	for _, name := range backups {
		store := projectionstest.Open(t)
		backup, err := os.Open(name)
		orFail(t, err)
		orFail(t, store.Restore(t.Context(), backup))
		orFail(t, backup.Close())

		want, err := os.ReadFile(strings.TrimSuffix(name, ".jsonl.gz") + ".txt")
		orFail(t, err)
		if got := standingsOf(t, store); got != string(want) {
			t.Errorf("%s opens to\n%s", name, got)
		}
		report, err := store.Verify(t.Context())
		orFail(t, err)
		if !report.OK() || len(report.Differences) > 0 {
			t.Errorf("%s: %+v", name, report)
		}
		head, err := store.Log.Head(t.Context())
		orFail(t, err)
		orFail(t, store.Log.Scan(t.Context(), head.Position, func(entries []events.Entry) error {
			for _, entry := range entries {
				frozen[entry.Event.Kind()] = true
			}
			return nil
		}))
	}
	for _, kind := range events.Kinds() {
		if !frozen[kind] {
			t.Errorf("no frozen log holds a %s: add one that does", kind)
		}
	}
}

// standingsOf writes out each player's net and debt, and the money of every hand.
func standingsOf(t *testing.T, store *projections.Store) string {
	t.Helper()
	book, err := store.Book(t.Context())
	orFail(t, err)
	var out strings.Builder
	standings := book.Standings(calendar.Period{})
	for _, row := range standings.Rows {
		fmt.Fprintf(&out, "%s: net %s, nights %d, legs %d, matches %d, owed %s\n", book.Club.Name(row.Player),
			row.Net.Decimal(), len(row.Nights), row.Legs, row.Matches, book.Owed()[row.Player].Decimal())
	}
	fmt.Fprintf(&out, "on the books: %s\n", standings.Discrepancy.Decimal())
	for _, listed := range standings.Nights {
		n, err := store.Night(t.Context(), listed.Number)
		orFail(t, err)
		for _, h := range n.Played {
			fmt.Fprintf(&out, "%s hand %d, %s:", n.Date, h.Number, h.Game)
			for _, p := range h.Players {
				fmt.Fprintf(&out, " %d", p.Net)
			}
			out.WriteString("\n")
		}
	}
	return out.String()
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
