//go:build unix

package desktop

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"runtime"
)

// StayAwake keeps the computer from sleeping until ctx ends, or says why it could not.
//
// The system's own program does that for as long as a command runs. The command reads
// a pipe from this process, so it ends with this process, even after kill -9.
func StayAwake(ctx context.Context) error {
	cmd := exec.CommandContext(ctx, "systemd-inhibit", "--what=idle:sleep", "--who=House Rules", "--why=A poker night is open", "cat")
	if runtime.GOOS == "darwin" {
		cmd = exec.CommandContext(ctx, "caffeinate", "-i", "-s", "cat")
	}
	pipe, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	cmd.Cancel = pipe.Close
	said, err := cmd.CombinedOutput()
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return fmt.Errorf("%s: %w %s", cmd.Args[0], cmp.Or(err, errors.New("it ended early")), bytes.TrimSpace(said))
}
