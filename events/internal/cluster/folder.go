package cluster

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

const (
	pidName    = "postmaster.pid"
	maxLogSize = 1 << 20
	// ownSocketFolder puts the socket in the cluster's own folder. In
	// postmaster.pid it also marks a Postgres that this package started on Unix.
	ownSocketFolder = "."
)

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

// stage returns an empty folder in which to make the cluster. It is renamed only once
// that is done, so that an interrupted first start never looks like a damaged database.
func (c *Cluster) stage() (string, error) {
	fmt.Fprintf(c.options.Progress, "Making a new database in %s\n", c.options.Folder)
	staging := c.path(stagingName)
	if err := os.RemoveAll(staging); err != nil {
		return "", err
	}
	return staging, os.Mkdir(staging, 0o700)
}

// unstage makes the new cluster the folder's own.
func (c *Cluster) unstage() error {
	if err := os.Rename(c.path(stagingName), c.path(dataName)); err != nil {
		return err
	}
	return SyncFolder(c.options.Folder)
}

// postmaster is what postmaster.pid says; the zero value if there is none.
type postmaster struct {
	pid, port   int
	ours, ready bool
}

func readPostmaster(folder string) postmaster {
	const pidLine, portLine, socketLine, statusLine = 0, 3, 4, 7
	text, readErr := os.ReadFile(filepath.Join(folder, dataName, pidName))
	// Postgres adds the lines as it starts, so the later ones may be missing.
	var lines [statusLine + 1]string
	copy(lines[:], strings.Split(string(text), "\n"))
	pid, err := strconv.Atoi(strings.TrimSpace(lines[pidLine]))
	if readErr != nil || err != nil {
		return postmaster{}
	}
	port, _ := strconv.Atoi(strings.TrimSpace(lines[portLine])) // 0 until it has been written
	return postmaster{
		pid:   pid,
		port:  port,
		ours:  pid > 0 && lines[socketLine] == ownSocketFolder,
		ready: strings.TrimSpace(lines[statusLine]) == "ready",
	}
}

// openLog opens the log for appending, and starts it afresh once it has grown long.
func (c *Cluster) openLog() (*os.File, error) {
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if info, err := os.Stat(c.path(logName)); err == nil && info.Size() > maxLogSize {
		flags |= os.O_TRUNC
	}
	return os.OpenFile(c.path(logName), flags, 0o600)
}
