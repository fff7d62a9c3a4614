package events_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

func TestPrivatePostgresKeepsTheLog(t *testing.T) {
	// Too long for a socket, awkward in a URL, and below a folder that only its owner can enter.
	home := filepath.Join(t.TempDir(), "home")
	if err := os.Mkdir(home, 0o700); err != nil {
		t.Fatal(err)
	}
	options := events.Options{Folder: filepath.Join(home, `Zoë's "poker", & 100% `+strings.Repeat("long", 25))}
	for want := range events.Position(2) {
		log := must(events.Open(t.Context(), options))
		if got := must(log.Head(t.Context())).Position; got != want {
			t.Errorf("the log has %d events, want %d", got, want)
		}
		fill(t, log, 1)
		for setting, want := range map[string]string{"fsync": "on", "data_checksums": "on", "listen_addresses": ""} {
			var got string
			if err := log.DB().QueryRow(t.Context(), `select current_setting($1)`, setting).Scan(&got); err != nil || got != want {
				t.Errorf("%s is %q, want %q (%v)", setting, got, want, err)
			}
		}
		if err := log.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

func TestPrivatePostgresIgnoresThePGVariables(t *testing.T) {
	nowhere := t.TempDir()
	variables := map[string]string{
		"PGSERVICE": "work", "PGSERVICEFILE": filepath.Join(nowhere, "services"), "PGHOST": nowhere, "PGDATA": nowhere,
		"PGOPTIONS": "-c default_transaction_read_only=on", "PGTZ": "Nowhere/Land", "PGTARGETSESSIONATTRS": "standby",
		"PGCONNECT_TIMEOUT": "soon", "PGREQUIREAUTH": "scram-sha-256", "PGSSLMODE": "require", "PGUSER": "ann", "PGDATABASE": "work",
	}
	for name, value := range variables {
		t.Setenv(name, value)
	}
	fill(t, eventstest.Open(t, events.Options{Folder: t.TempDir()}), 1)
	for name, want := range variables {
		if got := os.Getenv(name); got != want {
			t.Errorf("%s is left as %q", name, got)
		}
	}
}

func TestARenamedDataFolderIsWaitedFor(t *testing.T) {
	folder, elsewhere := filepath.Join(t.TempDir(), "club"), filepath.Join(t.TempDir(), "moved")
	log := eventstest.Open(t, events.Options{Folder: folder})
	fill(t, log, 3)
	must(0, os.Rename(folder, elsewhere))
	leavesNothing := func() {
		t.Helper()
		if err := log.BackUpNow(t.Context()); err == nil {
			t.Error("a backup was made")
		}
		if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) {
			t.Fatalf("something was made at the old path: %v", err)
		}
	}
	saysMoved := func() {
		t.Helper()
		_, err := log.Head(t.Context())
		if refusal.CodeOf(err) != refusal.Unavailable || !strings.Contains(fmt.Sprint(err), "data folder has been moved") {
			t.Errorf("got %v", err)
		}
	}
	leavesNothing()

	pid, _, _ := strings.Cut(string(must(os.ReadFile(filepath.Join(elsewhere, "postgres", "postmaster.pid")))), "\n")
	must(0, syscall.Kill(must(strconv.Atoi(pid)), syscall.SIGKILL))
	running := must(os.Open(filepath.Join(elsewhere, "running.lock")))
	must(0, errors.Join(syscall.Flock(int(running.Fd()), syscall.LOCK_EX), running.Close())) // until its last process has gone
	saysMoved()
	leavesNothing()

	// Another command makes a new club at the old path, which must not be taken for this one.
	other := must(events.Open(t.Context(), events.Options{Folder: folder}))
	saysMoved()
	must(0, errors.Join(other.Close(), os.RemoveAll(folder), os.Rename(elsewhere, folder)))

	fill(t, log, 1)
	if got := must(log.Head(t.Context())).Position; got != 4 {
		t.Errorf("the log has %d events, want 4", got)
	}
}
