package projections_test

import (
	"compress/gzip"
	"io"
	"strings"
	"testing"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
	"houserules/projections"
)

// restoreBench is a server, for the tests of restoring.
type restoreBench struct {
	*projections.Store
	t *testing.T
}

func newRestoreBench(t *testing.T, options events.Options) restoreBench {
	t.Helper()
	store, err := projections.Open(t.Context(), options)
	b := restoreBench{store, t}
	b.check(err)
	t.Cleanup(func() { b.check(store.Close()) })
	return b
}

func (b restoreBench) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

func (b restoreBench) record(id event.CommandID, e event.Event) {
	b.t.Helper()
	_, err := b.Run(b.t.Context(), events.Command{ID: id}, func(tx *projections.Tx) error { return tx.RecordClub(e) })
	b.check(err)
}

func (b restoreBench) now() projections.Present {
	b.t.Helper()
	now, err := b.Now(b.t.Context())
	b.check(err)
	return now
}

func (b restoreBench) backup() string {
	b.t.Helper()
	var backup strings.Builder
	b.check(b.Log.Backup(b.t.Context(), &backup))
	return backup.String()
}

func TestRestoreReplacesAClubThatHasOnlySettings(t *testing.T) {
	old := newRestoreBench(t, eventstest.Options(t))
	empty := old.backup()
	old.record("ann", club.PlayerAdded{Player: 1, Name: "Ann"})
	backup := old.backup()

	options := eventstest.Options(t)
	here, other := newRestoreBench(t, options), newRestoreBench(t, options)
	here.record("favourite", club.FavouriteMarked{Game: "holdem", Favourite: true})
	replaced, eras := here.backup(), []int{here.now().Era, other.now().Era}

	for _, bad := range []string{backup[:len(backup)-9], empty} {
		if err := here.Restore(t.Context(), strings.NewReader(bad)); refusal.CodeOf(err) != refusal.Invalid || here.backup() != replaced {
			t.Fatalf("a useless backup: got %v, and left\n%s", err, here.backup())
		}
	}
	here.check(here.Restore(t.Context(), strings.NewReader(backup)))
	for i, server := range []restoreBench{here, other} {
		if now := server.now(); now.Era == eras[i] || now.Club.Name(1) != "Ann" || now.Club.Favourite("holdem") || server.backup() != backup {
			t.Errorf("server %d has %+v", i, now)
		}
	}
	if _, err := here.Log.DB().Exec(t.Context(), `delete from events`); err == nil {
		t.Error("the log is no longer append-only")
	}

	files, err := here.Log.Backups()
	if err != nil || len(files) != 1 || files[0].Occasion != events.BeforeRestore {
		t.Fatalf("got the backups %+v, %v", files, err)
	}
	file, err := here.Log.OpenBackup(files[0].Name)
	here.check(err)
	unpacked, err := gzip.NewReader(file)
	here.check(err)
	if kept, err := io.ReadAll(unpacked); err != nil || string(kept) != replaced {
		t.Errorf("kept %s, %v", kept, err)
	}
	here.check(file.Close())
}

func TestRestoreNeverReplacesANightOrAPlayer(t *testing.T) {
	for name, use := range map[string]func(*projections.Tx) error{
		"a player": func(tx *projections.Tx) error { return tx.RecordClub(club.PlayerAdded{Player: 1, Name: "Ann"}) },
		"a night": func(tx *projections.Tx) error {
			_, err := tx.BeginNight()
			return err
		},
	} {
		b := newRestoreBench(t, eventstest.Options(t))
		_, err := b.Run(t.Context(), events.Command{ID: "use"}, use)
		b.check(err)
		if offered, err := b.Restorable(t.Context()); offered || err != nil {
			t.Errorf("%s: Restorable gives %v, %v", name, offered, err)
		}
		if err := b.Restore(t.Context(), strings.NewReader(b.backup())); refusal.CodeOf(err) != refusal.Conflict {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
