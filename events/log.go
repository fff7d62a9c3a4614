// Package events is the log: every fact, in order, in Postgres. Events are
// only ever appended, a command at a time, and each is chained by hash to the
// one before.
package events

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"

	"houserules/events/internal/cluster"
	"houserules/migrations"
)

const (
	maxConnections = 8
	// answerLimit is how long a database may take over something trivial before it counts as away.
	answerLimit = 5 * time.Second
	// recoveryLimit is how long Open waits for a Postgres that says it is starting.
	recoveryLimit = time.Minute
)

// sessionSettings make a commit durable whatever the server's default, and
// keep a process that froze with the append lock from holding up others for ever.
const sessionSettings = `
	set synchronous_commit = on;
	set lock_timeout = '15s';
	set idle_in_transaction_session_timeout = '60s'`

// Options says where the log is.
type Options struct {
	// URL names a Postgres database. If it is empty, a private Postgres runs in Folder.
	URL string
	// Folder is the data folder, which also holds the automatic backups.
	Folder string
	// Progress, if not nil, is told of anything slow, and of trouble in the background.
	Progress io.Writer
	// Clock, if not nil, takes the place of the system's in dating things. Waits and deadlines are not its business.
	Clock interface{ Now() time.Time }
}

// Log is safe for concurrent use, and any number of processes may share its database.
type Log struct {
	Reader

	options Options
	pool    *pgxpool.Pool
	private *cluster.Cluster // or nil
	// turn queues this process's writers, so that they do not fill the pool while they wait for the lock.
	turn chan struct{}
	// id marks this Log's own notifications.
	id       string
	watchers watchers
	backups  *backups
	// latest is the furthest head that this Log has seen.
	latest atomic.Pointer[Sighting]
}

// Open connects, starting a private Postgres if need be, and brings the tables up to date.
func Open(ctx context.Context, options Options) (*Log, error) {
	if options.Progress == nil {
		options.Progress = io.Discard
	}
	l := &Log{options: options, turn: make(chan struct{}, 1), id: rand.Text(), backups: newBackups()}
	l.watchers.all = map[chan struct{}]struct{}{}
	l.latest.Store(&Sighting{})
	if err := l.connect(ctx); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	if err := migrations.Apply(ctx, l.pool, func() error { return l.backUpBeforeUpgrade(ctx) }); err != nil {
		return nil, errors.Join(err, l.Close())
	}
	return l, nil
}

func (l *Log) connect(ctx context.Context) error {
	config, err := l.configure(ctx)
	if err != nil {
		return err
	}
	config.MaxConns = maxConnections
	config.ConnConfig.RuntimeParams["application_name"] = "houserules"
	config.ConnConfig.RuntimeParams["client_encoding"] = "UTF8"
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = answerLimit
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, sessionSettings)
		return err
	}
	l.pool, err = pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return err
	}
	l.Reader = Reader{db: explained{l.pool, l}}

	for deadline := time.Now().Add(recoveryLimit); ; {
		var encoding string
		err := l.pool.QueryRow(ctx, `show server_encoding`).Scan(&encoding)
		failure, _ := errors.AsType[*pgconn.PgError](err)
		switch {
		case failure != nil && failure.Code == pgerrcode.CannotConnectNow && time.Now().Before(deadline):
			time.Sleep(50 * time.Millisecond)
		case err != nil:
			return fmt.Errorf("cannot reach the database: %w", err)
		case encoding != "UTF8":
			return fmt.Errorf("the database's encoding is %s, which cannot hold every name; make one with: createdb --encoding UTF8 --template template0", encoding)
		default:
			return nil
		}
	}
}

func (l *Log) configure(ctx context.Context) (*pgxpool.Config, error) {
	if l.options.URL != "" {
		config, err := pgxpool.ParseConfig(l.options.URL)
		if err != nil {
			return nil, fmt.Errorf("DATABASE_URL is not like postgres://user:password@host/database: %w", err)
		}
		return config, nil
	}
	if l.options.Folder == "" {
		return nil, errors.New("there is neither a database URL nor a data folder")
	}
	var err error
	l.private, err = cluster.Join(ctx, cluster.Options{
		Folder: l.options.Folder, Binaries: cluster.InstalledOrDownloaded(), Progress: l.options.Progress,
	})
	if err != nil {
		return nil, err
	}
	return l.private.Config()
}

// Close finishes any automatic backup that is due, and stops a private Postgres that nobody else is using.
func (l *Log) Close() error {
	l.watchers.close()
	l.backups.close()
	if l.pool != nil {
		l.pool.Close()
	}
	if l.private != nil {
		return l.private.Leave()
	}
	return nil
}

// Now is the time that an event would be given. Whatever shows or compares a date asks here.
func (l *Log) Now() time.Time {
	if l.options.Clock != nil {
		return l.options.Clock.Now()
	}
	return time.Now()
}

// Transact runs work in one transaction, for tables that are not part of the log.
func (l *Log) Transact(ctx context.Context, work func(DB) error) error {
	return l.onConnection(ctx, func(conn *pgx.Conn) error {
		db := explained{conn, l}
		if _, err := db.Exec(ctx, `begin`); err != nil {
			return err
		}
		if err := work(db); err != nil {
			return err
		}
		return l.commit(ctx, conn, &pgx.Batch{}, func() {})
	})
}

// onConnection lends work a connection, and rolls back whatever work leaves uncommitted.
func (l *Log) onConnection(ctx context.Context, work func(*pgx.Conn) error) (err error) {
	pooled, err := l.pool.Acquire(ctx)
	if err != nil {
		return l.explain(err)
	}
	defer pooled.Release() // which closes a connection that is still in a transaction
	conn := pooled.Conn()
	err = work(conn)
	if !conn.IsClosed() && conn.PgConn().TxStatus() != 'I' {
		// Closing would roll back as well, so a failure here matters only if work had none.
		if _, rollback := conn.Exec(ctx, `rollback`); err == nil {
			err = l.explain(rollback)
		}
	}
	if conn.IsClosed() && ctx.Err() == nil {
		l.pool.Reset() // what broke this connection has most likely broken the idle ones
	}
	return err
}

// commit sends the statements and commits them, in one round trip, during which it runs meanwhile.
func (l *Log) commit(ctx context.Context, conn *pgx.Conn, statements *pgx.Batch, meanwhile func()) error {
	statements.Queue(`commit`).Exec(func(tag pgconn.CommandTag) error {
		if tag.String() != "COMMIT" { // an earlier statement failed, and its error was dropped
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	results := conn.SendBatch(ctx, statements)
	meanwhile()
	return l.explain(results.Close())
}
