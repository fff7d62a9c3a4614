package main

import (
	"context"
	"io"
	"strings"
	"testing"
)

// ctrlC is a terminal at which somebody presses Ctrl-C instead of typing.
type ctrlC struct {
	press  func()
	closed <-chan struct{}
}

func (c ctrlC) Read([]byte) (int, error) {
	c.press()
	<-c.closed
	return 0, io.EOF
}

func TestCtrlCStopsEveryCommandInPlainWords(t *testing.T) {
	club := onNewDatabase(t)
	for line, reads := range map[string]bool{
		"judge": true, "replay --json -": true, "import -": true, "restore -": true,
		"simulate --game holdem": false, "demo": false, "backup": false, "verify": false, "rebuild": false, "standings": false, "host-link": false,
	} {
		ctx, press := context.WithCancel(t.Context())
		if !reads {
			press()
		}
		var stdout, stderr strings.Builder
		status := Main(ctx, strings.Fields(line), &Console{
			In: ctrlC{press, t.Context().Done()}, Out: &stdout, Err: &stderr, Getenv: func(name string) string { return club.env[name] },
		})
		if status != exitFailed || stdout.String() != "" || stderr.String() != "houserules: stopped before it had finished\n" {
			t.Errorf("%s: status %d, %q, %q", line, status, &stdout, &stderr)
		}
	}
}
