// Package connections keeps strangers' connections from using up a server.
//
// A plain limit would not do: idle connections would fill it, and the table would wait behind
// them. So a new connection is always taken, and a stranger's is closed to make room.
package connections

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
)

// MaxStrangers is how many connections may be open on which no paired device has asked for anything.
const MaxStrangers = 1000

// Network is what counts as one sender: an IPv4 address, or the block of IPv6 addresses that one home is given.
func Network(address netip.Addr) netip.Prefix {
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 56).Masked()
	}
	return netip.PrefixFrom(address, 32)
}

// Set is the connections of one server, on all its listeners. The zero Set is ready to use.
type Set struct {
	mu        sync.Mutex
	strangers []stranger // oldest first
	held      map[netip.Prefix]int
}

type stranger struct {
	conn net.Conn
	from netip.Prefix
	used bool
}

type vouchKey struct{}

// Watch has the set follow a server's connections.
func (s *Set) Watch(server *http.Server) {
	server.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		s.add(conn)
		return context.WithValue(ctx, vouchKey{}, sync.OnceFunc(func() { s.track(conn, http.StateHijacked) }))
	}
	server.ConnState = s.track
	server.RegisterOnShutdown(s.closeUnused)
}

// Vouch says that a request came from a paired device, so its connection is never closed to make room.
func Vouch(request context.Context) {
	if vouch, ok := request.Value(vouchKey{}).(func()); ok {
		vouch()
	}
}

// add makes room at the cost of whoever holds the most, so that a flood from one place closes only its own.
func (s *Set) add(conn net.Conn) {
	var from netip.Prefix
	if tcp, ok := conn.RemoteAddr().(*net.TCPAddr); ok {
		from = Network(tcp.AddrPort().Addr())
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.strangers) >= MaxStrangers {
		oldest, most := 0, 0
		for i, other := range s.strangers {
			if held := s.held[other.from]; held > most {
				oldest, most = i, held
			}
		}
		drop(s.strangers[oldest].conn)
		s.forget(oldest)
	}
	if s.held == nil {
		s.held = map[netip.Prefix]int{}
	}
	s.strangers = append(s.strangers, stranger{conn: conn, from: from})
	s.held[from]++
}

// track forgets a connection that has been closed or taken over.
func (s *Set) track(conn net.Conn, state http.ConnState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch i := slices.IndexFunc(s.strangers, func(other stranger) bool { return other.conn == conn }); {
	case i < 0:
	case state == http.StateClosed, state == http.StateHijacked:
		s.forget(i)
	case state == http.StateActive:
		s.strangers[i].used = true
	}
}

func (s *Set) forget(i int) {
	from := s.strangers[i].from
	s.held[from]--
	if s.held[from] == 0 {
		delete(s.held, from)
	}
	s.strangers = slices.Delete(s.strangers, i, i+1)
}

// closeUnused closes those that browsers open in advance. Shutdown would wait five seconds for each.
func (s *Set) closeUnused() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, other := range s.strangers {
		if !other.used {
			drop(other.conn)
		}
	}
}

// drop closes a connection without TLS's goodbye, which would wait for the other end to read it.
func drop(conn net.Conn) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	_ = conn.Close() // it fails only if it was closed already
}
