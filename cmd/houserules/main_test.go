package main

import (
	"strings"
	"testing"

	"houserules/events/eventstest"
)

// invocation is the input and environment of one command line.
type invocation struct {
	stdin string
	env   map[string]string
}

// onNewDatabase runs commands on an empty database and data folder of the test's own.
func onNewDatabase(t *testing.T) invocation {
	t.Helper()
	return invocation{env: map[string]string{"DATABASE_URL": eventstest.URL(t), "XDG_DATA_HOME": t.TempDir()}}
}

// outcome is what a command line left behind.
type outcome struct {
	status         int
	stdout, stderr string
}

func (i invocation) run(t *testing.T, args ...string) outcome {
	t.Helper()
	var stdout, stderr strings.Builder
	status := Main(t.Context(), args, &Console{
		In: strings.NewReader(i.stdin), Out: &stdout, Err: &stderr,
		Getenv: func(name string) string { return i.env[name] },
	})
	return outcome{status, stdout.String(), stderr.String()}
}

// ok runs a command line that must succeed, and returns its stdout.
func (i invocation) ok(t *testing.T, args ...string) string {
	t.Helper()
	got := i.run(t, args...)
	if got.status != exitOK {
		t.Fatalf("houserules %s: status %d\n%s%s", strings.Join(args, " "), got.status, got.stdout, got.stderr)
	}
	return got.stdout
}

func TestVersion(t *testing.T) {
	if got, want := (invocation{}).ok(t, "--version"), "houserules "+version()+"\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHelp(t *testing.T) {
	if got := (invocation{}).ok(t, "--help"); !strings.Contains(got, "Usage: houserules") {
		t.Errorf("got %q", got)
	}
}

func TestUnknownCommandIsNamed(t *testing.T) {
	got := invocation{}.run(t, "shuffle")
	if got.status != exitUsage || got.stdout != "" || !strings.Contains(got.stderr, "shuffle") {
		t.Errorf("got %+v", got)
	}
}
