package http

import (
	"context"
	"net/url"

	"houserules/domain/role"
	"houserules/events"
	"houserules/http/internal/access"
	"houserules/http/internal/room"
)

// Greeting is how whoever started a server gets in. Neither address has its origin.
type Greeting struct {
	// HostLink is empty unless the tablet needs one.
	HostLink string
	// Page shows the code for the tablet, to the first browser that opens it.
	Page string
	// MovedFrom is the address at which the tablet was signed in, if the computer has left it.
	MovedFrom string
}

// Greet prepares the greeting of an open server, which devices find at origins. It has a host link until some
// device is the host, and also if the computer has moved from another address, since browsers keep cookies by address.
// A move is told again by later greetings, until a host link is used or the first has expired.
func (s *Server) Greet(ctx context.Context, origins []*url.URL, movedFrom string) (g Greeting, err error) {
	door := s.router.Load().Door
	hosted, err := door.HasHost(ctx)
	if err != nil {
		return g, err
	}
	if hosted {
		if g.MovedFrom = movedFrom; movedFrom == "" {
			g.MovedFrom, err = door.UnfinishedMove(ctx)
		}
		if err != nil {
			return g, err
		}
	}
	welcome := access.Welcome{MovedFrom: g.MovedFrom}
	for _, origin := range origins {
		welcome.Origins = append(welcome.Origins, origin.String())
	}
	if !hosted || g.MovedFrom != "" {
		welcome.Link, err = door.HostLinkAfterMove(ctx, movedFrom)
		g.HostLink = room.JoinPath(role.Host, welcome.Link)
	}
	g.Page = room.WelcomePath(door.OfferWelcome(welcome))
	return g, err
}

// HostLink makes a link that pairs one device as the host, and returns it without its origin.
func HostLink(ctx context.Context, log *events.Log) (string, error) {
	door, err := access.Open(ctx, log)
	if err != nil {
		return "", err
	}
	secret, err := door.HostLink(ctx)
	return room.JoinPath(role.Host, secret), err
}

// HasHost reports whether any device is paired as the host.
func HasHost(ctx context.Context, log *events.Log) (bool, error) {
	door, err := access.Open(ctx, log)
	if err != nil {
		return false, err
	}
	return door.HasHost(ctx)
}
