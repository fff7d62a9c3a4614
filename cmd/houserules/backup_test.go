package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/events"
	"houserules/events/eventstest"
)

const (
	sampleBackup = "../../events/testdata/backup.jsonl"
	sampleSeal   = "4-188af59289da3cc35376"
)

func TestBackupMovesAClubBetweenDatabases(t *testing.T) {
	sample, err := os.ReadFile(sampleBackup)
	if err != nil {
		t.Fatal(err)
	}
	private, data := invocation{}, filepath.Join(t.TempDir(), "new", "folder")
	if got := private.ok(t, "restore", "--data", data, sampleBackup); got != "Restored 4 events. The log's seal is "+sampleSeal+".\n" {
		t.Errorf("got %q", got)
	}
	other := onNewDatabase(t)
	other.stdin = private.ok(t, "backup", "--data", data)
	other.ok(t, "restore", "-")
	other.ok(t, "rebuild")
	if got := other.ok(t, "backup"); got != string(sample) {
		t.Errorf("got %s", got)
	}
	if got := other.ok(t, "verify", "--seal", sampleSeal); !strings.Contains(got, sampleSeal+" holds") || strings.Contains(got, "FAILED") {
		t.Errorf("got %s", got)
	}
}

func TestDataCommandsNameTheCauseOfAFailure(t *testing.T) {
	club := onNewDatabase(t)
	fails := func(says string, args ...string) {
		t.Helper()
		if got := club.run(t, args...); got.status != exitFailed || !strings.Contains(got.stderr, says) {
			t.Errorf("%v: got %+v, want %q", args, got, says)
		}
	}
	fails("missing.jsonl", "restore", "missing.jsonl")
	fails("Line 1 of the backup", "restore", "backup_test.go")
	club.ok(t, "restore", sampleBackup)
	fails("only into an empty database", "restore", sampleBackup)
	fails("no seal in that", "verify", "--seal", "4-188a")
	fails("a check failed", "verify", "--seal", "9"+sampleSeal)

	log := eventstest.Open(t, events.Options{URL: club.env["DATABASE_URL"]})
	eventstest.Tamper(t, log.DB(), `delete from events where position = 3`)
	fails("event 3 was removed", "verify")
	fails("damaged after event 2", "backup")

	club.env["DATABASE_URL"] = "mysql://nowhere"
	fails("DATABASE_URL is not like", "backup")
}

func TestAClubWithADamagedHeadIsRescuedByItsBackup(t *testing.T) {
	for _, sql := range []string{
		`delete from log_head`,
		`update log_head set (position, hash) = (select position, hash from events where position = 2)`,
	} {
		club, rescued := onNewDatabase(t), onNewDatabase(t)
		club.ok(t, "restore", sampleBackup)
		eventstest.Tamper(t, eventstest.Open(t, events.Options{URL: club.env["DATABASE_URL"]}).DB(), sql)
		for command, says := range map[string]string{"verify": "restore that file", "rebuild": "nothing was changed", "backup": "holds all 4 events"} {
			if got := club.run(t, command); got.status != exitFailed || !strings.Contains(got.stdout+got.stderr, says) {
				t.Errorf("%s, then %s: got %+v", sql, command, got)
			}
		}
		rescued.reading(club.run(t, "backup").stdout).ok(t, "restore", "-")
		rescued.ok(t, "verify", "--seal", sampleSeal)
	}
}
