package projections

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"testing"

	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/events"
	"houserules/events/eventstest"
)

// annsChips is a projection with one figure, which each version counts in its own unit.
func annsChips(version int) projection {
	return projection{
		name: "anns-chips", version: version,
		tables: []table{{"anns_chips", `create table anns_chips (total bigint); insert into anns_chips values (0)`}},
		night: func(q queue, before, after *night.Night, _ []event.Record) {
			q.Queue(`update anns_chips set total = total + $1`, int(after.Stack(1)-before.Stack(1))*version)
		},
	}
}

func (b bench) wantChips(want int) {
	b.t.Helper()
	if got := sure(collect[struct{ Total int }](b.t.Context(), b.db(), `table anns_chips`)); len(got) != 1 || got[0].Total != want {
		b.t.Errorf("the projection holds %v, want %d", got, want)
	}
}

func TestProjectionsRebuildThemselvesAfterAnUpgrade(t *testing.T) {
	options := eventstest.Options(t)
	old := openBench(t, options, annsChips(1))
	sure(old.try(beginNight))
	sure(old.try(annBuys(500)))
	old.wantChips(500)

	var progress strings.Builder
	options.Progress = &progress
	openBench(t, options, annsChips(1))
	if progress.Len() > 0 {
		t.Errorf("the same version said %q", &progress)
	}
	upgraded := openBench(t, options, annsChips(2))
	if !strings.Contains(progress.String(), "Rebuilding them from 6 events") {
		t.Errorf("the upgrade said %q", &progress)
	}
	upgraded.wantChips(1000)
	if _, err := old.try(annBuys(500)); !errors.Is(err, errSuperseded) {
		t.Errorf("the old server: got %v", err)
	}
	sure(upgraded.try(annBuys(100)))
	upgraded.wantChips(1200)

	if _, err := openBench(t, options).db().Exec(t.Context(), `table anns_chips`); err == nil {
		t.Error("a version without the projection left its table")
	}
}

func TestVerifyFindsWhatRebuildMends(t *testing.T) {
	b := openBench(t, eventstest.Options(t), annsChips(1))
	sure(b.try(beginNight))
	sure(b.try(annBuys(500)))
	const oneRow = "anns_chips does not follow from the log (rows wrong, missing or extra: 1)"
	for damage, says := range map[string]string{
		`update anns_chips set total = 501`:       oneRow,
		`delete from anns_chips`:                  oneRow,
		`insert into anns_chips table anns_chips`: oneRow,
		`drop table anns_chips`:                   "anns_chips is missing",
	} {
		sure(b.db().Exec(t.Context(), damage))
		for range 2 { // verifying mends nothing
			report := sure(b.Verify(t.Context()))
			if report.OK() || !strings.Contains(fmt.Sprint(report.Checks), says) {
				t.Errorf("%s: got %+v", damage, report.Checks)
			}
		}
		sure(0, b.Rebuild(t.Context()))
		b.wantChips(500)
		b.wantSound()
	}
}

func TestFailedRebuildKeepsTheOldTables(t *testing.T) {
	b := openBench(t, eventstest.Options(t), annsChips(1))
	sure(b.try(beginNight))
	sure(b.try(annBuys(500)))
	eventstest.Tamper(t, b.db(), `update events set payload = '[]' where position = 6`)
	if err := b.Rebuild(t.Context()); !strings.Contains(fmt.Sprint(err), "event 6 cannot be read") {
		t.Errorf("got %v", err)
	}
	b.wantChips(500)
	if report := sure(b.Verify(t.Context())); report.Break == nil || report.Break.Position != 6 || !strings.Contains(fmt.Sprint(report.Checks), "cannot be played back") {
		t.Errorf("got %+v", report)
	}
}

func TestRestoreBringsBackTheTableAndItsProjections(t *testing.T) {
	original, copied := openBench(t, eventstest.Options(t), annsChips(1)), openBench(t, eventstest.Options(t), annsChips(1))
	sure(original.try(beginNight))
	sure(original.try(annBuys(500)))
	var backup bytes.Buffer
	sure(0, original.Log.Backup(t.Context(), &backup))

	sure(copied.Now(t.Context())) // a running server, which has seen the database empty
	sure(0, copied.Restore(t.Context(), &backup))
	copied.wantStack(500)
	sure(copied.try(annBuys(100)))
	copied.wantChips(600)
	if report := sure(copied.Verify(t.Context(), sure(original.Log.Head(t.Context())).Seal())); !report.OK() {
		t.Errorf("got %+v", report.Checks)
	}
}

func TestVerifyChecksSeals(t *testing.T) {
	b := openBench(t, eventstest.Options(t))
	sure(b.try(beginNight))
	early := sure(b.Log.Head(t.Context())).Seal().String()
	sure(b.try(annBuys(500)))
	late := sure(b.Log.Head(t.Context())).Seal().String()
	eventstest.Tamper(t, b.db(), `update events set actor_name = 'Bob' where position = 6`)
	for seal, says := range map[string]string{
		early:           "holds",
		late:            "the chain breaks at event 6",
		"4" + early[1:]: "the first 4 events were rewritten",
	} {
		check := sure(b.Verify(t.Context(), sure(events.ParseSeal(seal)))).Checks[1]
		if check.OK != (seal == early) || !strings.Contains(check.Findings[0], says) {
			t.Errorf("%s: got %+v, want %q", seal, check, says)
		}
	}
}
