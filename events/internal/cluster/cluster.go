// Package cluster runs a private Postgres in a data folder, for as long as any
// process is using it.
//
// Two kernel file locks do all the bookkeeping, so kill -9 never leaves them wrong:
//
//   - Every process that uses the cluster holds users.lock shared. Whoever can
//     take it exclusively knows that nobody is left, and stops Postgres.
//   - Postgres and all its children inherit running.lock. Whoever can take it
//     knows that the last of them has gone, and may start Postgres.
//
// Nothing here ever deletes a cluster, and only Join makes one.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"syscall"
)

// The names within a data folder.
const (
	dataName    = "postgres"
	stagingName = "postgres.new"
	logName     = "postgres.log"
	usersName   = "users.lock"
	runningName = "running.lock"
)

const (
	superuser  = "houserules"
	socketName = ".s.PGSQL.5432"
	// maxSocketPath is the shorter of the limits on macOS (103) and Linux (107).
	maxSocketPath = 103
)

// Options says where a cluster lives and what runs it.
type Options struct {
	// Folder is the data folder. It is made if it is missing.
	Folder string
	// Binaries says where to find Postgres.
	Binaries Binaries
	// Settings are further server settings, each "name=value".
	Settings []string
	// Progress, if not nil, is told of anything slow.
	Progress io.Writer
}

// Cluster is one process's share in a private Postgres.
type Cluster struct {
	options Options
	share   *os.File
	// keeper starts the keeper, at most once.
	keeper func() error
	// joined is nil until Join has found or made the cluster.
	joined *identity
}

// Join returns once the folder's Postgres accepts connections, having made and
// started it if need be. It stays up until every process that joined has left or died.
func Join(ctx context.Context, options Options) (*Cluster, error) {
	folder, err := filepath.Abs(options.Folder)
	if err != nil {
		return nil, err
	}
	options.Folder = folder
	if options.Progress == nil {
		options.Progress = io.Discard
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	c := &Cluster{options: options, keeper: sync.OnceValue(func() error { return startKeeper(folder) })}
	c.share, err = openLock(c.path(usersName))
	if err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	if err := poll(ctx, func() (bool, error) { return tryLock(c.share, syscall.LOCK_SH) }); err != nil {
		return nil, errors.Join(err, c.share.Close())
	}
	if err := c.ensure(ctx); err != nil {
		return nil, errors.Join(err, c.Leave())
	}
	id, err := c.readIdentity()
	if err != nil {
		return nil, errors.Join(err, c.Leave())
	}
	c.joined = &id
	return c, nil
}

// Leave gives up this process's share. If it was the last, Postgres has stopped when Leave returns.
func (c *Cluster) Leave() error {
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

// URL is the connection string of the cluster's one database. Only Dial can
// reach it if the folder's path is too long for a socket's.
func (c *Cluster) URL() string {
	query := url.Values{"host": {c.path(dataName)}, "port": {"5432"}, "user": {superuser}, "sslmode": {"disable"}}
	return "postgres:///postgres?" + query.Encode()
}

// Dial connects to Postgres, starting it again first if it has died. It fails with ErrMoved as InPlace does.
func (c *Cluster) Dial(ctx context.Context) (net.Conn, error) {
	if err := c.InPlace(); err != nil {
		return nil, err
	}
	if conn, err := c.dial(ctx); err == nil {
		return conn, nil
	}
	if err := c.ensure(ctx); err != nil {
		return nil, err
	}
	return c.dial(ctx)
}

// dial reaches the socket, which is inside the cluster's own 0700 folder: that is what keeps other users out.
func (c *Cluster) dial(ctx context.Context) (conn net.Conn, err error) {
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

// OutOfSpace reports whether the disk lacks room for one more segment of the write-ahead log.
func (c *Cluster) OutOfSpace() bool {
	const segment = 16 << 20
	var disk syscall.Statfs_t
	return syscall.Statfs(c.options.Folder, &disk) == nil && float64(disk.Bavail)*float64(disk.Bsize) < segment
}

func (c *Cluster) path(name string) string { return filepath.Join(c.options.Folder, name) }
