//go:build unix

package cluster

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

const (
	usersName  = "users.lock"
	socketName = ".s.PGSQL.5432"
	// maxSocketPath is the shorter of the limits on macOS (103) and Linux (107).
	maxSocketPath = 103
)

// shared keeps Postgres up until every process that joined has left or died.
// Two kernel file locks do all the bookkeeping, so kill -9 never leaves them wrong:
//
//   - Every process that uses the cluster holds users.lock shared. Whoever can
//     take it exclusively knows that nobody is left, and stops Postgres.
//   - Postgres and all its children inherit running.lock. Whoever can take it
//     knows that the last of them has gone, and may start Postgres.
type shared struct {
	*Cluster
	share *os.File
	// keeper starts the keeper, at most once.
	keeper func() error
}

func systemRunner(ctx context.Context, c *Cluster) (runner, error) {
	share, err := openLock(c.path(usersName))
	if err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	if err := poll(ctx, func() (bool, error) { return tryLock(share, syscall.LOCK_SH) }); err != nil {
		return nil, errors.Join(err, share.Close())
	}
	return &shared{c, share, sync.OnceValue(func() error { return startKeeper(c.options.Folder) })}, nil
}

func (c *shared) leave() error {
	if errors.Is(c.InPlace(), ErrMoved) {
		return c.share.Close() // the keeper went with the folder, and stops Postgres there
	}
	last, err := tryLock(c.share, syscall.LOCK_EX)
	switch {
	case last:
		err = stop(c.options.Folder)
	case err == nil:
		// Changing a lock drops it first, so a keeper may have slipped in. Wait for it to finish.
		err = waitLock(c.share, syscall.LOCK_SH)
	}
	return errors.Join(err, c.share.Close())
}

// url is no use without dial if the folder's path is too long for a socket's.
func (c *shared) url() string {
	query := url.Values{"host": {c.path(dataName)}, "port": {"5432"}, "user": {superuser}, "sslmode": {"disable"}}
	return "postgres:///postgres?" + query.Encode()
}

// dial reaches the socket, which is inside the cluster's own 0700 folder: that is what keeps other users out.
func (c *shared) dial(ctx context.Context) (conn net.Conn, err error) {
	socket := filepath.Join(c.path(dataName), socketName)
	if len(socket) > maxSocketPath {
		short, tempErr := os.MkdirTemp("/tmp", "houserules-")
		if tempErr != nil {
			return nil, tempErr
		}
		defer func() { err = errors.Join(err, os.RemoveAll(short)) }()
		link := filepath.Join(short, "socket")
		if err := os.Symlink(socket, link); err != nil {
			return nil, err
		}
		socket = link
	}
	return new(net.Dialer).DialContext(ctx, "unix", socket)
}

func freeSpace(folder string) (bytes float64, err error) {
	var disk syscall.Statfs_t
	err = syscall.Statfs(folder, &disk)
	return float64(disk.Bavail) * float64(disk.Bsize), err
}

// SyncFolder makes a rename within a folder outlast a power cut.
func SyncFolder(path string) error {
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}
