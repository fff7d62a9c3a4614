// Package cluster runs a private Postgres in a data folder, for as long as any process is using it.
// How that is done depends on the system: see [runner]. Nothing here ever deletes a cluster, and only Join makes one.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"time"
)

// The names within a data folder.
const (
	dataName    = "postgres"
	stagingName = "postgres.new"
	logName     = "postgres.log"
	runningName = "running.lock"
)

const (
	superuser = "houserules"
	// startLimit allows for a download, and for crash recovery on a slow disk.
	startLimit = 15 * time.Minute
)

// commonSettings are the server's on every system.
var commonSettings = []string{"jit=off", "log_checkpoints=off"}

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
	runner  runner
	// joined is nil until Join has found or made the cluster.
	joined *identity
}

// runner starts, reaches and stops Postgres. On Unix it is shared, and on Windows supervised.
type runner interface {
	// ensure returns once Postgres accepts connections, whichever process starts it.
	ensure(ctx context.Context) error
	dial(ctx context.Context) (net.Conn, error)
	url() string
	leave() error
}

// Join returns once the folder's Postgres accepts connections, having made and
// started it if need be. It never outlives the last process that joined.
func Join(ctx context.Context, options Options) (*Cluster, error) {
	return joinWith(ctx, options, systemRunner)
}

func joinWith(ctx context.Context, options Options, newRunner func(context.Context, *Cluster) (runner, error)) (*Cluster, error) {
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
	c := &Cluster{options: options}
	c.runner, err = newRunner(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := c.runner.ensure(ctx); err != nil {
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
func (c *Cluster) Leave() error { return c.runner.leave() }

// URL is the connection string of the cluster's one database. Only Dial is sure to reach it.
func (c *Cluster) URL() string { return c.runner.url() }

// Dial connects to Postgres, starting it again first if it has died. It fails with ErrMoved as InPlace does.
func (c *Cluster) Dial(ctx context.Context) (net.Conn, error) {
	if err := c.InPlace(); err != nil {
		return nil, err
	}
	if conn, err := c.runner.dial(ctx); err == nil {
		return conn, nil
	}
	if err := c.runner.ensure(ctx); err != nil {
		return nil, err
	}
	return c.runner.dial(ctx)
}

// OutOfSpace reports whether the disk lacks room for one more segment of the write-ahead log.
func (c *Cluster) OutOfSpace() bool {
	const segment = 16 << 20
	free, err := freeSpace(c.options.Folder)
	return err == nil && free < segment
}

func (c *Cluster) path(name string) string { return filepath.Join(c.options.Folder, name) }

// poll calls done until it says yes or fails.
func poll(ctx context.Context, done func() (bool, error)) error {
	tick := time.NewTicker(5 * time.Millisecond)
	defer tick.Stop()
	for {
		if ok, err := done(); ok || err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-tick.C:
		}
	}
}
