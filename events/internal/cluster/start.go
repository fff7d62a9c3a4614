package cluster

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	// startLimit allows for a download, and for crash recovery on a slow disk.
	startLimit = 15 * time.Minute
	maxLogSize = 1 << 20
	// ownSocketFolder puts the socket in the cluster's own folder. In
	// postmaster.pid it also marks a Postgres that this package started.
	ownSocketFolder = "."
)

// ensure returns once Postgres accepts connections, whichever process starts it.
func (c *Cluster) ensure(ctx context.Context) error {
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

func (c *Cluster) ready(ctx context.Context) bool {
	if !readPostmaster(c.options.Folder).ready {
		return false
	}
	conn, err := c.dial(ctx)
	return err == nil && conn.Close() == nil
}

// startIfStopped starts Postgres and returns where its exit will be reported.
// It returns nil while any process of another Postgres is alive in the folder.
func (c *Cluster) startIfStopped(ctx context.Context) (exited <-chan error, err error) {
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

// major returns the Postgres version that made the cluster, or anyMajor if there is none yet.
func (c *Cluster) major() (int, error) {
	if _, err := os.Lstat(c.path(dataName)); errors.Is(err, fs.ErrNotExist) {
		return anyMajor, nil
	}
	text, err := os.ReadFile(filepath.Join(c.path(dataName), "PG_VERSION"))
	if err != nil {
		return 0, fmt.Errorf("%s is not a Postgres data folder that this user can read; it was left as it is: %w", c.path(dataName), err)
	}
	major, err := strconv.Atoi(strings.TrimSpace(string(text)))
	if err != nil || major <= anyMajor {
		return 0, fmt.Errorf("%s says that it is from Postgres %q, which is not supported; it was left as it is", c.path(dataName), text)
	}
	return major, nil
}

// create makes the cluster under another name and renames it, so that an
// interrupted first start never looks like a damaged database.
func (c *Cluster) create(ctx context.Context, bin string, running *os.File) error {
	fmt.Fprintf(c.options.Progress, "Making a new database in %s\n", c.options.Folder)
	staging := c.path(stagingName)
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	if err := os.Mkdir(staging, 0o700); err != nil {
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
	if err := os.Rename(staging, c.path(dataName)); err != nil {
		return err
	}
	return SyncFolder(c.options.Folder)
}

// SyncFolder makes a rename within a folder outlast a power cut.
func SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

// clearStaleLocks removes the lock files of a Postgres of ours that died.
// Postgres would refuse to start if their process id had since been reused,
// as it may be after a power cut. The caller holds running.lock.
func (c *Cluster) clearStaleLocks() error {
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

func (c *Cluster) start(bin string, running *os.File) (<-chan error, error) {
	common := []string{"listen_addresses=", "unix_socket_directories=" + ownSocketFolder, "jit=off", "log_checkpoints=off"}
	var args []string
	for _, setting := range slices.Concat(common, systemSettings, c.options.Settings) {
		args = append(args, "-c", setting)
	}
	return c.spawn(filepath.Join(bin, "postgres"), c.path(dataName), running, args...)
}

// logTail returns the last lines that Postgres wrote, which say why it stopped.
func (c *Cluster) logTail() string {
	text, err := os.ReadFile(c.path(logName))
	if err != nil {
		return err.Error()
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return strings.Join(lines[max(0, len(lines)-6):], "\n")
}
