package access

import (
	"context"
	"crypto/rand"
	"time"

	"houserules/domain/refusal"
)

// Welcome is what a server shows to whoever started it, on that computer's own screen.
type Welcome struct {
	// Origins are where other devices find the server, the likeliest first. There is at least one.
	Origins []string
	// MovedFrom is the computer's address at the last start, if it has another now.
	MovedFrom string
	// Link, if not empty, is a host link that still works.
	Link Secret
}

// welcome is kept in memory, so it ends with the server. A ticket is exchanged once for a pass, which a
// cookie holds. Coming from loopback proves nothing, since a proxy brings the whole internet from there.
type welcome struct {
	Welcome
	ticket, pass digest
	until        time.Time
}

// ErrNoWelcome refuses a ticket or a pass.
var ErrNoWelcome = refusal.New(refusal.Forbidden, "This page has been opened already, or is from an earlier start. To see it, double-click House Rules again.")

// OfferWelcome returns the ticket to a welcome. It lasts as long as a host link does, since it can make one.
func (d *Door) OfferWelcome(w Welcome) Secret {
	ticket := Secret(rand.Text())
	d.mu.Lock()
	defer d.mu.Unlock()
	d.welcome = welcome{Welcome: w, ticket: ticket.digest(), until: time.Now().Add(hostLinkLife)}
	return ticket
}

// TakeWelcome uses up the ticket, and returns a pass.
func (d *Door) TakeWelcome(ticket Secret) (Secret, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if ticket.digest() != d.welcome.ticket {
		return "", ErrNoWelcome
	}
	pass := Secret(rand.Text())
	d.welcome.ticket, d.welcome.pass = digest{}, pass.digest()
	return pass, nil
}

// Welcome returns the welcome as it stands, to the holder of its pass.
func (d *Door) Welcome(ctx context.Context, pass Secret) (Welcome, error) {
	d.mu.Lock()
	w := d.welcome
	d.mu.Unlock()
	if pass.digest() != w.pass || time.Now().After(w.until) {
		return Welcome{}, ErrNoWelcome
	}
	var works bool
	err := d.db.QueryRow(ctx, `select exists (select from links where secret_hash = $1 and open_until > now())`, w.Link.stored()).Scan(&works)
	if !works {
		w.Link = ""
	}
	return w.Welcome, err
}

// RenewWelcome gives the welcome a host link, if it has none that works.
func (d *Door) RenewWelcome(ctx context.Context, pass Secret) error {
	if w, err := d.Welcome(ctx, pass); err != nil || w.Link != "" {
		return err
	}
	link, err := d.HostLink(ctx)
	if err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.welcome.Link = link
	return nil
}
