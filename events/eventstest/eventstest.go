// Package eventstest gives each test a real, empty database of its own: in the
// Postgres that DATABASE_URL names, or else in a private one that all running
// test binaries share and that stops when the last of them ends.
package eventstest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"houserules/events"
	"houserules/events/internal/cluster"
)

// URL makes an empty database, which is dropped when the test ends.
func URL(t testing.TB) string {
	t.Helper()
	s, err := shared()
	if err != nil {
		t.Fatalf("no Postgres to test on: %v", err)
	}
	name := fmt.Sprintf("houserules_test_%d_%d", s.owner, s.made.Add(1))
	if _, err := s.admin.Exec(context.Background(), "create database "+name+" template template0 encoding 'UTF8'"); err != nil {
		t.Fatalf("cannot make a test database: %v", err)
	}
	t.Cleanup(func() {
		if err := s.drop(context.Background(), name); err != nil {
			t.Errorf("cannot drop a test database: %v", err)
		}
	})
	return withDatabase(s.url, name)
}

// Options names an empty database and an empty data folder. Opening them twice makes two servers on one Postgres.
func Options(t testing.TB) events.Options {
	t.Helper()
	return events.Options{URL: URL(t), Folder: t.TempDir()}
}

// Open opens a log, which is closed when the test ends.
func Open(t testing.TB, options events.Options) *events.Log {
	t.Helper()
	log, err := events.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := log.Close(); err != nil {
			t.Error(err)
		}
	})
	return log
}

// Tamper runs SQL on the stored log with its append-only guard off, as somebody with the database's password could.
func Tamper(t testing.TB, db events.DB, sql string) {
	t.Helper()
	_, err := db.Exec(t.Context(),
		"alter table events disable trigger append_only; "+sql+"; alter table events enable trigger append_only")
	if err != nil {
		t.Fatal(err)
	}
}

// server is this process's hold on the test Postgres. It lasts until the process ends.
type server struct {
	url     string
	private *cluster.Cluster
	admin   *pgxpool.Pool
	// owner is in the name of each database of ours, and is the advisory lock
	// that alive holds to say that they are still in use.
	owner int64
	alive *pgx.Conn
	made  atomic.Int64
}

var shared = sync.OnceValues(func() (s *server, err error) {
	ctx := context.Background()
	s = &server{url: os.Getenv("DATABASE_URL"), owner: rand.Int64()}
	if s.url == "" {
		if _, err := cluster.HideVariables(); err != nil { // for good, since the tests reach it by URL
			return nil, err
		}
		s.private, err = cluster.Join(ctx, cluster.Options{
			// Not under TMPDIR, which may be too long a path for a socket.
			Folder:   fmt.Sprintf("/tmp/houserules-test-%d", os.Geteuid()),
			Binaries: cluster.InstalledOrDownloaded(),
			Settings: []string{"fsync=off", "full_page_writes=off", "max_connections=400", "max_wal_size=256MB"},
			Progress: os.Stderr,
		})
		if err != nil {
			return nil, err
		}
		s.url = s.private.URL()
	}
	s.alive, err = pgx.Connect(ctx, s.url)
	if err != nil {
		return nil, err
	}
	if _, err := s.alive.Exec(ctx, `select pg_advisory_lock($1)`, s.owner); err != nil {
		return nil, err
	}
	s.admin, err = pgxpool.New(ctx, s.url)
	if err != nil {
		return nil, err
	}
	return s, s.dropAbandoned(ctx)
})

// dropAbandoned drops the databases of test binaries that were killed.
func (s *server) dropAbandoned(ctx context.Context) error {
	names, err := events.Collect(ctx, s.alive, pgx.RowTo[string], `select datname from pg_database where
		case when datname ~ '^houserules_test_\d+_\d+$' then pg_try_advisory_lock(split_part(datname, '_', 3)::bigint) end`)
	for _, name := range names {
		err = errors.Join(err, s.drop(ctx, name))
	}
	return err
}

func (s *server) drop(ctx context.Context, name string) error {
	_, err := s.admin.Exec(ctx, "drop database if exists "+name+" with (force)")
	return err
}

// withDatabase points a connection string, in either of its forms, at another database.
func withDatabase(connection, name string) string {
	address, err := url.Parse(connection)
	if err != nil || !strings.HasPrefix(address.Scheme, "postgres") {
		return connection + " dbname=" + name
	}
	query := address.Query()
	query.Del("dbname")
	address.Path, address.RawQuery = "/"+name, query.Encode()
	return address.String()
}
