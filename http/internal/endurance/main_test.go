// Package endurance tests the real binary from outside, over loopback: whole
// nights through crashes and outages, and the speed goals.
package endurance

import (
	"cmp"
	"flag"
	"net/url"
	"path/filepath"
	"testing"
	"time"
)

var (
	faultCount = flag.Int("faults", 2*len(faults), "how many faults TestFaults causes")
	seed       = flag.Uint64("seed", 1, "decides the play and the order of the faults")
)

// patience bounds every wait.
const patience = 2 * time.Minute

func check(t testing.TB, errs ...error) {
	t.Helper()
	if err := cmp.Or(errs...); err != nil {
		t.Fatal(err)
	}
}

// must is for the harness's own chores, whose failure says nothing about the app.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// eventually waits for try to succeed.
func eventually(t testing.TB, what string, try func() error) {
	t.Helper()
	tick := time.NewTicker(2 * time.Millisecond)
	defer tick.Stop()
	for deadline := time.Now().Add(patience); ; <-tick.C {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s: %v", what, err)
		}
	}
}

// insideURL reaches a data folder's private Postgres without taking a share in it, so it neither starts it nor keeps it up.
func insideURL(folder string) string {
	return "postgres:///postgres?" + url.Values{"host": {filepath.Join(folder, "postgres")}, "port": {"5432"}, "user": {"houserules"}}.Encode()
}
