package events_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"houserules/events"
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
