package events

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"houserules/events/internal/cluster"
)

const (
	channel = "houserules"
	// quietLimit is how long the listener goes without checking that its connection is alive.
	quietLimit = 10 * time.Second
	// relistenDelay is the pause between attempts to reach a database that is away.
	relistenDelay = 250 * time.Millisecond
)

// Watch returns a channel that is ready whenever the log may have grown, in
// this process or another, or the database has gone away or come back. It says
// only "look again": wake-ups that pile up become one, so a slow watcher holds
// up nobody. Watch first and then read, and nothing is missed. It ends with ctx.
func (l *Log) Watch(ctx context.Context) <-chan struct{} {
	w := &l.watchers
	wake := make(chan struct{}, 1)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stop == nil {
		var listening context.Context
		listening, w.stop = context.WithCancel(context.Background())
		w.listener.Go(func() { l.listen(listening) })
	}
	w.all[wake] = struct{}{}
	context.AfterFunc(ctx, func() {
		w.mu.Lock()
		defer w.mu.Unlock()
		delete(w.all, wake)
	})
	return wake
}

type watchers struct {
	mu       sync.Mutex
	all      map[chan struct{}]struct{}
	stop     context.CancelFunc // nil until the first Watch
	listener sync.WaitGroup
}

func (w *watchers) wake() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for wake := range w.all {
		select {
		case wake <- struct{}{}:
		default:
		}
	}
}

func (w *watchers) close() {
	w.mu.Lock()
	if w.stop != nil {
		w.stop()
	}
	w.stop = func() {} // and no listener starts after this
	w.mu.Unlock()
	w.listener.Wait()
}

// listen passes on other processes' notifications until ctx ends. Since
// connecting starts a private Postgres that has died, it is also what brings one back unasked.
func (l *Log) listen(ctx context.Context) {
	away, moved := false, false
	connected := func() {
		if away {
			fmt.Fprintln(l.options.Progress, "The database is back.")
		}
		away, moved = false, false
		l.watchers.wake() // for whatever was missed
	}
	for {
		err := l.listenOnce(ctx, connected)
		if ctx.Err() != nil {
			return
		}
		if !away {
			away = true
			fmt.Fprintf(l.options.Progress, "The database is away; waiting for it. (%v)\n", err)
			l.pool.Reset()
			l.watchers.wake()
		}
		if !moved && errors.Is(err, cluster.ErrMoved) {
			moved = true
			fmt.Fprintf(l.options.Progress, "%s (%s)\n", errMoved.Message, l.options.Folder)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(relistenDelay):
		}
	}
}

func (l *Log) listenOnce(ctx context.Context, connected func()) (err error) {
	conn, err := pgx.ConnectConfig(ctx, l.pool.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, conn.Close(ctx)) }()
	if _, err := conn.Exec(ctx, "listen "+channel); err != nil {
		return err
	}
	connected()
	for {
		if err := l.relayNext(ctx, conn); err != nil {
			return err
		}
	}
}

// relayNext waits for one notification, and pings if none comes.
func (l *Log) relayNext(ctx context.Context, conn *pgx.Conn) error {
	waiting, cancel := context.WithTimeout(ctx, quietLimit)
	defer cancel()
	notification, err := conn.WaitForNotification(waiting)
	if errors.Is(err, context.DeadlineExceeded) {
		pinging, cancel := context.WithTimeout(ctx, answerLimit)
		defer cancel()
		return conn.Ping(pinging)
	}
	if err == nil && notification.Payload != l.id {
		l.watchers.wake()
	}
	return err
}
