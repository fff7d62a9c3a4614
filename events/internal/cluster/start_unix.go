//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

func (c *shared) ensure(ctx context.Context) error {
	ctx, cancel := context.WithTimeoutCause(ctx, startLimit,
		fmt.Errorf("Postgres did not start in %v; see %s", startLimit, c.path(logName)))
	defer cancel()
	var exited <-chan error
	return poll(ctx, func() (done bool, err error) {
		if err := c.InPlace(); err != nil {
			return false, err
		}
		if c.ready(ctx) {
			return true, nil
		}
		if exited == nil {
			exited, err = c.startIfStopped(ctx)
			return false, err
		}
		select {
		case err := <-exited:
			return false, fmt.Errorf("Postgres stopped as it started (%w). %s ends:\n%s", err, c.path(logName), c.logTail())
		default:
			return false, nil
		}
	})
}

func (c *shared) ready(ctx context.Context) bool {
	if !readPostmaster(c.options.Folder).ready {
		return false
	}
	conn, err := c.dial(ctx)
	return err == nil && conn.Close() == nil
}

// startIfStopped starts Postgres and returns where its exit will be reported.
// It returns nil while any process of another Postgres is alive in the folder.
func (c *shared) startIfStopped(ctx context.Context) (exited <-chan error, err error) {
	running, err := openLock(c.path(runningName))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, running.Close()) }()
	if free, err := tryLock(running, syscall.LOCK_EX); !free {
		return nil, err
	}
	major, err := c.major()
	if err != nil {
		return nil, err
	}
	if major == anyMajor && c.joined != nil {
		return nil, ErrMoved // in the instant since ensure looked
	}
	bin, err := c.options.Binaries.find(ctx, major, c.options.Folder, c.options.Progress)
	if err != nil {
		return nil, err
	}
	if err := c.keeper(); err != nil {
		return nil, err
	}
	if major == anyMajor {
		if err := c.create(ctx, bin, running); err != nil {
			return nil, err
		}
	}
	if err := c.clearStaleLocks(); err != nil {
		return nil, err
	}
	return c.start(bin, running)
}

func (c *shared) create(ctx context.Context, bin string, running *os.File) error {
	staging, err := c.stage()
	if err != nil {
		return err
	}
	if err := giveAway(staging); err != nil {
		return err
	}
	exited, err := c.spawn(filepath.Join(bin, "initdb"), staging, running,
		"--username", superuser, "--auth-local", "trust", "--auth-host", "reject",
		"--encoding", "UTF8", "--locale", "C", "--data-checksums", "--no-instructions")
	if err != nil {
		return err
	}
	select {
	case <-ctx.Done():
		return context.Cause(ctx)
	case err := <-exited:
		if !errors.Is(err, errExited) {
			return fmt.Errorf("initdb failed (%w). %s ends:\n%s", err, c.path(logName), c.logTail())
		}
	}
	return c.unstage()
}

// clearStaleLocks removes the lock files of a Postgres of ours that died.
// Postgres would refuse to start if their process id had since been reused,
// as it may be after a power cut. The caller holds running.lock.
func (c *shared) clearStaleLocks() error {
	if p := readPostmaster(c.options.Folder); p.pid != 0 && !p.ours {
		return nil // started by hand, and perhaps alive: Postgres will judge
	}
	for _, name := range []string{socketName + ".lock", pidName} {
		if err := os.Remove(filepath.Join(c.path(dataName), name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

func (c *shared) start(bin string, running *os.File) (<-chan error, error) {
	private := []string{"listen_addresses=", "unix_socket_directories=" + ownSocketFolder}
	var args []string
	for _, setting := range slices.Concat(private, commonSettings, systemSettings, c.options.Settings) {
		args = append(args, "-c", setting)
	}
	return c.spawn(filepath.Join(bin, "postgres"), c.path(dataName), running, args...)
}

// logTail returns the last lines that Postgres wrote, which say why it stopped.
func (c *shared) logTail() string {
	text, err := os.ReadFile(c.path(logName))
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return strings.Join(lines[max(0, len(lines)-6):], "\n")
}
