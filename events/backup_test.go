package events_test

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

func backupOf(t *testing.T, log *events.Log) string {
	t.Helper()
	var backup strings.Builder
	if err := log.Backup(t.Context(), &backup); err != nil {
		t.Fatal(err)
	}
	return backup.String()
}

func restore(t *testing.T, log *events.Log, backup string) error {
	return log.Maintain(t.Context(), func(tx *events.Tx) error { return tx.Restore(t.Context(), strings.NewReader(backup)) })
}

func gzipped(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return packed.String()
}

// sample is a backup of four events. It pins the format and the hash: it must restore for ever.
func sample() string { return string(must(os.ReadFile("testdata/backup.jsonl"))) }

func TestBackupRestoresToAnIdenticalChain(t *testing.T) {
	original, copied := open(t), open(t)
	fill(t, original, 3)
	must(add(t, original, events.Command{ID: "many"}, "c", slices.Repeat([]string{"Ann\u2028&"}, 2500)...))
	backup := backupOf(t, original)

	// Spoiled after the first page has gone to the database.
	if err := restore(t, copied, backup[:len(backup)-5]); err == nil || must(copied.Version(t.Context(), "a")) != 0 {
		t.Fatalf("a spoiled backup was not refused whole: %v", err)
	}
	if err := restore(t, copied, backup); err != nil {
		t.Fatal(err)
	}
	if backupOf(t, copied) != backup {
		t.Error("the restored log differs")
	}
	if err := restore(t, copied, backup); refusal.CodeOf(err) != refusal.Conflict {
		t.Errorf("restoring over events: got %v", err)
	}
	fill(t, copied, 2)
	if found := firstBreak(t, copied); found != nil {
		t.Errorf("after carrying on: %v", found)
	}
}

func TestFormatOfBackupsIsUnchanged(t *testing.T) {
	log := open(t)
	if err := restore(t, log, backupOf(t, log)); err != nil {
		t.Fatalf("the backup of an empty log: %v", err)
	}
	if err := restore(t, log, sample()); err != nil {
		t.Fatal(err)
	}
	if got := backupOf(t, log); got != sample() {
		t.Errorf("got\n%s", got)
	}
}

func TestBackupSurvivesBeingSavedAnotherWay(t *testing.T) {
	want := must(events.CheckBackup(strings.NewReader(sample())))
	for name, backup := range map[string]string{
		"gzip":              gzipped(sample()),
		"CRLF":              strings.ReplaceAll(sample(), "\n", "\r\n"),
		"BOM":               "\ufeff" + sample(),
		"UTF-16":            must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample())),
		"blank lines":       "\n" + strings.ReplaceAll(sample(), "\n", " \n\n"),
		"written out again": strings.NewReplacer(`":`, `": `, `\u003c`, "<", `\u003e`, ">").Replace(sample()),
		"no end of line":    strings.TrimSpace(sample()),
	} {
		if got, err := events.CheckBackup(strings.NewReader(backup)); err != nil || got != want {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func TestSpoiledBackupIsRefusedNamingTheLine(t *testing.T) {
	lines := strings.SplitAfter(sample(), "\n")
	pick := func(numbers ...int) (text string) {
		for _, n := range numbers {
			text += lines[n-1]
		}
		return text
	}
	edit := func(from, to string) string { return strings.Replace(sample(), from, to, 1) }
	packed := gzipped(sample())
	for _, c := range []struct{ backup, says string }{
		{"", "Line 1 of the backup is missing: the file is empty"},
		{"player,net\nAnn,5\n", "Line 1 of the backup is not how"},
		{pick(2, 3, 4, 5), "Line 1 of the backup is not how"},
		{edit(`"format":1`, `"format":2,"new":true`), "Line 1 of the backup says that it is in format 2"},
		{pick(1, 2, 3, 4), "Line 5 of the backup is missing: the file was cut short after 3 of its 4 events"},
		{pick(1, 2) + lines[2][:60], "Line 3 of the backup was cut short"},
		{packed[:len(packed)-4], "cut short"},
		{pick(1, 2, 4, 5), "Line 3 of the backup holds event 3 where event 2 belongs"},
		{pick(1, 2, 4, 3, 5), "Line 3 of the backup holds event 3"},
		{pick(1, 2, 2, 3, 4, 5), "Line 3 of the backup holds event 1"},
		{sample() + sample(), "Line 6 of the backup is one too many"},
		{edit(`\u003e 3`, `\u003e 8`), "Line 4 of the backup was altered"},
		{edit(`"position":2,`, `"position":2,"note":1,`), "Line 3 of the backup is not an event"},
		{strings.Replace(pick(1, 2, 3, 4), `"events":4`, `"events":3`, 1), "Line 1 of the backup gives the seal"},
		{pick(1) + strings.Repeat("x", 3<<20), "Line 2 of the backup is longer than 2 MiB"},
	} {
		_, err := events.CheckBackup(strings.NewReader(c.backup))
		if refusal.CodeOf(err) != refusal.Invalid || !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("got %v, want %q", err, c.says)
		}
	}
}

func TestBackupCutAnywhereIsRefused(t *testing.T) {
	for _, whole := range []string{strings.TrimSpace(sample()), gzipped(sample())} {
		for size := range len(whole) {
			if _, err := events.CheckBackup(strings.NewReader(whole[:size])); err == nil {
				t.Fatalf("accepted %q", whole[:size])
			}
		}
	}
}

// Whatever is done to a backup, it is refused with a line number or it is still the same log.
func FuzzBackup(f *testing.F) {
	want := must(events.CheckBackup(strings.NewReader(sample())))
	f.Add(sample())
	f.Add(gzipped(sample()))
	f.Add(`{"backup":"houserules","format":1,"events":0,"seal":"0-00000000000000000000"}`)
	f.Fuzz(func(t *testing.T, backup string) {
		got, err := events.CheckBackup(strings.NewReader(backup))
		if err == nil && got != want && got != (events.Seal{}) {
			t.Errorf("accepted another log, %v", got)
		}
		if err != nil && (refusal.CodeOf(err) != refusal.Invalid || !strings.HasPrefix(err.Error(), "Line ") || len(err.Error()) > 1000) {
			t.Errorf("refused with %v", err)
		}
	})
}

func TestAutomaticBackupIsFinishedByClose(t *testing.T) {
	options := eventstest.Options(t)
	log := must(events.Open(t.Context(), options))
	fill(t, log, 3)
	want := backupOf(t, log)
	log.BackUpSoon()
	log.BackUpSoon()
	if err := errors.Join(log.Close(), log.BackupFailure()); err != nil {
		t.Fatal(err)
	}

	files := must(log.Backups())
	if len(files) != 1 || files[0].Events != 3 || files[0].Occasion != events.NightClosed {
		t.Fatalf("got %+v", files)
	}
	file := must(log.OpenBackup(files[0].Name))
	if got := must(io.ReadAll(must(gzip.NewReader(file)))); string(got) != want || file.Close() != nil {
		t.Errorf("got %s", got)
	}
	for _, name := range []string{"", "..", "../backups/" + files[0].Name, strings.Replace(files[0].Name, "-3-", "-4-", 1)} {
		if _, err := log.OpenBackup(name); refusal.CodeOf(err) != refusal.NotFound {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestOnlyASoundBackupPushesOutOldOnes(t *testing.T) {
	log := open(t)
	must(0, os.MkdirAll(log.BackupFolder(), 0o700))
	spared := []string{
		"notes.txt",
		"houserules-2001-01-01T000000Z-1-before-upgrade.jsonl.gz",
		"houserules-2001-01-01T000000Z-900-night-closed.jsonl.gz", // of a longer log than this one
	}
	for _, name := range spared {
		must(0, os.WriteFile(filepath.Join(log.BackupFolder(), name), nil, 0o600))
	}
	for range 14 {
		fill(t, log, 1)
		must(0, log.BackUpNow(t.Context()))
	}
	eventstest.Tamper(t, log.DB(), `update events set hand = 7 where position = 5`)
	fill(t, log, 1)
	if err := log.BackUpNow(t.Context()); !strings.Contains(fmt.Sprint(err), "damaged after event 4") {
		t.Errorf("backing up a damaged log: got %v", err)
	}

	files := must(log.Backups())
	if len(must(os.ReadDir(log.BackupFolder()))) != 12+len(spared) || files[0].Events != 14 || files[11].Events != 3 {
		t.Errorf("got %+v", files)
	}
}

func TestLogIsBackedUpBeforeAMigration(t *testing.T) {
	options := eventstest.Options(t)
	log := eventstest.Open(t, options)
	fill(t, log, 3)
	// Pretend that the latest migration is yet to come. It will fail, as its tables are there; the backup comes first.
	must(log.DB().Exec(t.Context(), `update schema_migrations set version = version - 1`))
	if upgraded, err := events.Open(t.Context(), options); err == nil {
		must(0, upgraded.Close())
	}
	if files := must(log.Backups()); len(files) != 1 || files[0].Occasion != events.BeforeUpgrade || files[0].Events != 3 {
		t.Errorf("got %+v", files)
	}
}

func TestAWrongClockNeverCostsTheNewestBackup(t *testing.T) {
	log := open(t)
	must(0, os.MkdirAll(log.BackupFolder(), 0o700))
	for i := 1; i <= 12; i++ {
		name := fmt.Sprintf("houserules-2999-01-%02dT000000Z-%d-night-closed.jsonl.gz", i, i)
		must(0, os.WriteFile(filepath.Join(log.BackupFolder(), name), nil, 0o600))
	}
	fill(t, log, 11)
	for range 3 {
		fill(t, log, 1)
		must(0, log.BackUpNow(t.Context()))
	}
	var kept []events.Position
	for _, file := range must(log.Backups()) {
		kept = append(kept, file.Events)
	}
	if want := []events.Position{14, 13, 12, 12, 11, 10, 9, 8, 7, 6, 5, 4}; !slices.Equal(kept, want) {
		t.Errorf("kept %v, want %v", kept, want)
	}
}
