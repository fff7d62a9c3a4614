//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"
)

const (
	stopLimit = 2 * time.Minute
	// keeperVariable holds a data folder, and turns this program into that folder's keeper.
	keeperVariable = "HOUSERULES_KEEPER"
)

// The keeper is a second copy of this program, which sleeps until the cluster's
// last user has gone and then stops Postgres: so none is left behind, even by
// kill -9. (A parent-death signal would not do: the process that started
// Postgres is often not the last to use it.) It takes over in init so that it
// works in every binary that can start a cluster, test binaries included.
func init() {
	if os.Getenv(keeperVariable) == "" {
		return
	}
	const folder = "." // it runs in the data folder, and so follows it if that is renamed
	users, err := os.Open(filepath.Join(folder, usersName))
	if err != nil || waitLock(users, syscall.LOCK_EX) != nil || stop(folder) != nil || users.Close() != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func startKeeper(folder string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	cmd := &exec.Cmd{
		Path: self, Args: []string{"houserules: keeper of " + folder}, Dir: folder,
		Env:         []string{keeperVariable + "=" + folder},
		SysProcAttr: &syscall.SysProcAttr{Setsid: true},
	}
	if err := cmd.Start(); err != nil {
		return fmt.Errorf("cannot start the process that stops Postgres: %w", err)
	}
	go cmd.Wait() //nolint:errcheck // only reaps it; Leave stops Postgres whatever became of the keeper
	return nil
}

// stop shuts Postgres down cleanly and waits for its last process. The caller holds users.lock exclusively.
func stop(folder string) (err error) {
	running, err := os.Open(filepath.Join(folder, runningName))
	if errors.Is(err, os.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, running.Close()) }()
	ctx, cancel := context.WithTimeoutCause(context.Background(), stopLimit, fmt.Errorf("Postgres did not stop in %v", stopLimit))
	defer cancel()
	told := 0
	return poll(ctx, func() (bool, error) {
		if gone, err := tryLock(running, syscall.LOCK_EX); gone || err != nil {
			return gone, err
		}
		if p := readPostmaster(folder); p.ours && p.pid != told {
			told = p.pid
			if err := syscall.Kill(p.pid, syscall.SIGINT); err != nil && !errors.Is(err, syscall.ESRCH) {
				return false, fmt.Errorf("cannot stop Postgres: %w", err)
			}
		}
		return false, nil
	})
}
