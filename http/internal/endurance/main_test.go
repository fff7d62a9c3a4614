// Package endurance tests the real binary from outside, over loopback: whole
// nights through crashes and outages, and the speed goals.
package endurance

import (
	"cmp"
	"flag"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"houserules/http/internal/browsertest"
)

var (
	faultCount = flag.Int("faults", 2*len(faults), "how many faults TestFaults causes")
	seed       = flag.Uint64("seed", 1, "decides the play and the order of the faults")
	binaryFlag = flag.String("binary", "", "the binary to test, instead of one built from this source")
)

// patience bounds every wait.
const patience = 2 * time.Minute

// scratch holds the binary and the data folders. It is not under TMPDIR, which may be too long a path for a socket.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("/tmp", "houserules-endurance-"); err != nil {
		panic(err)
	}
	m.Run()
	browsertest.Close()
	if err := os.RemoveAll(scratch); err != nil {
		panic(err)
	}
}

var build = sync.OnceValues(func() (string, error) {
	if *binaryFlag != "" {
		return *binaryFlag, nil
	}
	binary := filepath.Join(scratch, "houserules")
	if out, err := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "houserules/cmd/houserules").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building the binary: %w\n%s", err, out)
	}
	return binary, nil
})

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

func newFolder() string { return must(os.MkdirTemp(scratch, "")) }

// insideURL reaches a data folder's private Postgres without taking a share in it, so it neither starts it nor keeps it up.
func insideURL(folder string) string {
	return "postgres:///postgres?" + url.Values{"host": {filepath.Join(folder, "postgres")}, "port": {"5432"}, "user": {"houserules"}}.Encode()
}
