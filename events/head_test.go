package events_test

import (
	"fmt"
	"strings"
	"testing"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

func TestADamagedHeadLosesNoEventAndTakesNoMore(t *testing.T) {
	for name, c := range map[string]struct{ sql, says string }{
		"moved back":    {`update log_head set (position, hash) = (select position, hash from events where position = 2)`, "says event 2, but the log ends at event 4"},
		"moved to zero": {`update log_head set position = 0, hash = ''`, "says event 0"},
		"another hash":  {`update log_head set hash = sha256('x')`, "does not match event 4"},
		"empty":         {`delete from log_head`, "is missing"},
	} {
		t.Run(name, func(t *testing.T) {
			log := open(t)
			fill(t, log, 4)
			whole := backupOf(t, log)
			eventstest.Tamper(t, log.DB(), c.sql)

			var backup strings.Builder
			if err := log.Backup(t.Context(), &backup); !strings.Contains(fmt.Sprint(err), c.says) || backup.String() != whole {
				t.Errorf("Backup: got %v, and\n%s", err, &backup)
			}
			if err := log.BackUpNow(t.Context()); err == nil || len(must(log.Backups())) > 0 {
				t.Errorf("an automatic backup was kept: %v", err)
			}
			_, appending := add(t, log, events.Command{ID: "more"}, "a", "Ann")
			for _, err := range []error{appending, log.Maintain(t.Context(), func(*events.Tx) error { return nil })} {
				if refusal.CodeOf(err) != refusal.Conflict || !strings.Contains(fmt.Sprint(err), c.says) {
					t.Errorf("writing: got %v", err)
				}
			}
		})
	}
}

func TestALogCutShortDoesNotPassForAWholeOne(t *testing.T) {
	log := open(t)
	fill(t, log, 4)
	eventstest.Tamper(t, log.DB(), `delete from events where position = 4`)
	var backup strings.Builder
	if err := log.Backup(t.Context(), &backup); !strings.Contains(fmt.Sprint(err), "damaged after event 3") {
		t.Errorf("Backup: got %v", err)
	}
	if _, err := events.CheckBackup(strings.NewReader(backup.String())); err == nil {
		t.Error("its backup would restore")
	}
	if _, err := add(t, log, events.Command{ID: "more"}, "a", "Ann"); refusal.CodeOf(err) != refusal.Conflict {
		t.Errorf("appending after the gap: got %v", err)
	}
}

func TestACommandThatWaitedForARestoreSeesANewEra(t *testing.T) {
	options := eventstest.Options(t)
	restoring, playing := eventstest.Open(t, options), eventstest.Open(t, options)
	fill(t, playing, 4)
	before := must(playing.Head(t.Context()))

	seen := make(chan events.Sighting, 1)
	must(0, restoring.Maintain(t.Context(), func(tx *events.Tx) error {
		go func() {
			defer close(seen)
			must(playing.Run(t.Context(), events.Command{ID: "waits"}, func(tx *events.Tx) error {
				seen <- tx.Before
				return nil
			}))
		}()
		for waiting := false; !waiting; {
			must(0, restoring.DB().QueryRow(t.Context(), `select exists (
				select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock')`).Scan(&waiting))
		}
		return tx.Replace(t.Context(), strings.NewReader(sample()))
	}))
	if after := <-seen; after.Era == before.Era || after.Head == before.Head || after.Damage() != "" {
		t.Errorf("before %+v, after %+v", before, after)
	}
	<-seen
}
