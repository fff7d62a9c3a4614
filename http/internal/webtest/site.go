// Package webtest runs the whole app for a test, on a real database of its
// own, and gives it a client in each role.
package webtest

import (
	"context"
	"log/slog"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"houserules/events"
	"houserules/events/eventstest"
	app "houserules/http"
	"houserules/http/internal/access"
	"houserules/projections"
)

// Site is a running server.
type Site struct {
	// URL is its origin: "http://127.0.0.1:40123".
	URL string
	// Store is on the server's database, to set a scene or to see what was recorded.
	Store *projections.Store
	// Options names that database, so that StartOn can put a second server on it.
	Options events.Options

	t    testing.TB
	door *access.Door
	// pairing lets in one device at a time, because a new host link voids one that has not been used yet.
	pairing sync.Mutex
}

// Server is a Site served from within the test's process. The test fails if it logs an error.
type Server struct {
	*Site
	// Routes are all that it has.
	Routes []app.Route
	// Greet is the server's own.
	Greet func(context.Context, []*url.URL, string) (app.Greeting, error)
	// Stop shuts it down, as the end of the test would.
	Stop func()
}

// Start serves an empty club until the test ends.
func Start(t testing.TB) *Site {
	t.Helper()
	return StartOn(t, eventstest.Options(t), nil).Site
}

// StartOn serves the club that options names. Public, if not nil, is the origin of a proxy before it.
func StartOn(t testing.TB, options events.Options, public *url.URL) *Server {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	site := newSite(t, options, listener.Addr())
	log := slog.New(slog.NewTextHandler(failing{t}, &slog.HandlerOptions{Level: slog.LevelWarn}))
	server := app.NewServer(app.Config{Log: log, Public: public})
	must(t, server.Open(t.Context(), site.Store))

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- server.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			t.Errorf("stopping the server: %v", err)
		}
	})
	t.Cleanup(stop)
	return &Server{Site: site, Routes: server.Routes(), Greet: server.Greet, Stop: stop}
}

func newSite(t testing.TB, options events.Options, address net.Addr) *Site {
	t.Helper()
	store, err := projections.Open(t.Context(), options)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	door, err := access.Open(t.Context(), store.Log)
	must(t, err)
	return &Site{URL: "http://" + address.String(), Store: store, Options: options, t: t, door: door}
}

// failing fails the test with whatever is written to it.
type failing struct{ t testing.TB }

func (f failing) Write(line []byte) (int, error) {
	f.t.Errorf("the server logged: %s", strings.ReplaceAll(string(line), `\n`, "\n"))
	return len(line), nil
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
