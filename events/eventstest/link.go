package eventstest

import (
	"errors"
	"io"
	"net"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"
)

// Link is an unreliable way to a database, through a loopback port.
type Link struct {
	// URL reaches the database by the link.
	URL string

	network, address string
	down, deaf       atomic.Bool
	conns            sync.Map
}

// NewLink opens a link to a database, until the test ends.
func NewLink(t testing.TB, database string) *Link {
	t.Helper()
	config, err := pgconn.ParseConfig(database)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	through := url.URL{Scheme: "postgres", User: url.UserPassword(config.User, config.Password), Host: listener.Addr().String(), Path: config.Database}
	l := &Link{URL: through.String()}
	l.network, l.address = pgconn.NetworkAddress(config.Host, config.Port)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go l.carry(client)
		}
	}()
	t.Cleanup(func() {
		l.Down()
		if err := listener.Close(); err != nil {
			t.Error(err)
		}
	})
	return l
}

// Down breaks every connection, and new ones until Up.
func (l *Link) Down() {
	l.down.Store(true)
	for conn := range l.conns.Range {
		hangUp(conn.(net.Conn))
	}
}

// Up mends the link.
func (l *Link) Up() { l.down.Store(false) }

// LoseNextReply breaks the next connection on which Postgres answers: after it has acted, and before the client hears so.
func (l *Link) LoseNextReply() { l.deaf.Store(true) }

func (l *Link) carry(client net.Conn) {
	defer hangUp(client)
	l.conns.Store(client, nil)
	defer l.conns.Delete(client)
	if l.down.Load() {
		return
	}
	server, err := net.Dial(l.network, l.address)
	if err != nil {
		return
	}
	go relay(server, client, client)
	relay(client, replies{server, &l.deaf}, server)
}

// relay copies until either end fails, and then closes both.
func relay(to net.Conn, from io.Reader, source net.Conn) {
	_, _ = io.Copy(to, from) // breaking is what a Link is for
	hangUp(to)
	hangUp(source)
}

func hangUp(conn net.Conn) {
	_ = conn.Close() // it may be closed already
}

type replies struct {
	from io.Reader
	lose *atomic.Bool
}

func (r replies) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	if r.lose.Swap(false) {
		return 0, errors.New("lost")
	}
	return n, err
}
