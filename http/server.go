// Package http serves the app: routes, access, forms and the live stream. It
// turns requests into commands, and knows no poker.
package http

import (
	"context"
	"errors"
	"log"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/http/internal/connections"
	"houserules/http/internal/web"
	"houserules/projections"
)

const (
	maxHeader     = 32 << 10
	shutdownGrace = 10 * time.Second
	healthTimeout = 3 * time.Second
	// On one HTTP/2 connection: how many requests it carries, and how long it is silent before it must prove to be alive.
	maxRequestsAtOnce = 100
	pingAfter         = time.Minute
)

// Config is how a Server is reached, and where it complains.
type Config struct {
	Log *slog.Logger
	// Public, if not nil, is the origin under which a proxy offers the app, or that of its Domain.
	Public *url.URL
	// LAN, if not nil, is the origin at which other devices in the room find this server.
	LAN *url.URL
}

// Route is one method and path, and the least role that may use it.
type Route = web.Route

// Server answers from the moment it listens: with a page that waits until Open, and with the app after.
type Server struct {
	config Config
	life   context.Context
	end    context.CancelFunc
	guards sync.WaitGroup

	router   atomic.Pointer[web.Router]
	progress atomic.Pointer[string]
}

// NewServer returns a server that is starting.
func NewServer(config Config) *Server {
	s := &Server{config: config}
	s.life, s.end = context.WithCancel(context.Background())
	s.Progress("")
	s.router.Store(web.NewRouter(s.life, s.site(), func(*web.Context) error {
		return refusal.New(refusal.Unavailable, "%s", *s.progress.Load())
	}))
	return s
}

func (s *Server) site() web.Site {
	return web.Site{Log: s.config.Log, Public: s.config.Public, LAN: s.config.LAN}
}

// Progress sets what the waiting page says of the start. Anybody can read it.
func (s *Server) Progress(news string) {
	s.progress.Store(new(strings.TrimSpace("House Rules is starting. " + news)))
}

// Open starts serving the app from the store, which must stay open until Serve has returned.
func (s *Server) Open(ctx context.Context, store *projections.Store) error {
	door, err := access.Open(ctx, store.Log)
	if err != nil {
		return err
	}
	site := s.site()
	site.Store, site.Door = store, door
	r := web.NewRouter(s.life, site, (*web.Context).Lost)
	r.Get("/healthz", role.Stranger, health)
	for _, addRoutes := range areas {
		addRoutes(r)
	}
	s.guards.Go(func() {
		door.Guard(s.life, func(err error) {
			if refusal.CodeOf(err) != refusal.Unavailable { // the log reports outages itself, once
				s.config.Log.Error("could not check who is still signed in", "error", err)
			}
		})
	})
	s.router.Store(r)
	return nil
}

// health reads the club, and so fails while the database is away or its projections are being rebuilt.
func health(c *web.Context) error {
	ctx, cancel := context.WithTimeout(c.Ctx(), healthTimeout)
	defer cancel()
	if _, err := c.Store.Club(ctx); err != nil {
		return err
	}
	return c.String(http.StatusOK, "ok\n")
}

// Routes lists the app's routes, once it is open.
func (s *Server) Routes() []Route { return s.router.Load().Routes() }

// Serve answers requests until ctx ends. It then ends the streams, and lets other requests finish.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	return s.serve(ctx, port{listener, http.HandlerFunc(s.route)})
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) { s.router.Load().ServeHTTP(w, r) }

// port is a listener and what answers on it.
type port struct {
	listener net.Listener
	handler  http.Handler
}

func (s *Server) serve(ctx context.Context, ports ...port) (err error) {
	defer s.guards.Wait()
	var open connections.Set
	var servers []*http.Server
	failed := make(chan error, len(ports))
	for _, p := range ports {
		server := &http.Server{
			Handler:           p.handler,
			ReadHeaderTimeout: 20 * time.Second,
			IdleTimeout:       5 * time.Minute,
			MaxHeaderBytes:    maxHeader,
			HTTP2:             &http.HTTP2Config{MaxConcurrentStreams: maxRequestsAtOnce, SendPingTimeout: pingAfter},
			ErrorLog:          log.New(complaints{s.config.Log}, "", 0),
		}
		open.Watch(server)
		servers = append(servers, server)
		go func() { failed <- server.Serve(p.listener) }()
	}
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.end()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	for _, server := range servers {
		stopErr := server.Shutdown(grace)
		if errors.Is(stopErr, context.DeadlineExceeded) {
			stopErr = server.Close()
		}
		err = errors.Join(err, stopErr)
	}
	return err
}

// complaints is net/http's log. What any passer-by can cause is kept out of sight, or it would fill the disk.
type complaints struct{ log *slog.Logger }

func (c complaints) Write(line []byte) (int, error) {
	text, level := strings.TrimSpace(string(line)), slog.LevelWarn
	if strings.HasPrefix(text, "http: TLS handshake error") || strings.HasPrefix(text, "http2: ") && !strings.Contains(text, "panic") {
		level = slog.LevelDebug
	}
	c.log.Log(context.Background(), level, text)
	return len(line), nil
}
