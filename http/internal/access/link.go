package access

import (
	"context"
	"crypto/rand"
	"errors"
	"net/netip"
	"time"

	"github.com/jackc/pgx/v5"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/words"
	"houserules/events"
)

// hostLinkLife is how long an unused host link works.
const hostLinkLife = 24 * time.Hour

// LinkID names a link on the host's page. It is no secret.
type LinkID string

// Link lets in any number of dealers, or of viewers, until it is revoked.
type Link struct {
	ID    LinkID
	Role  role.Role
	Label string
	Made  time.Time
	// Open is false once the device that made the link has been signed out.
	Open bool

	key   digest
	maker DeviceID
}

// SecretFor returns the link's secret, if it is open and was made by the device that holds own.
func (l Link) SecretFor(own Secret) (Secret, bool) {
	if secret := own.derive(l.ID); l.Open && secret.digest() == l.key {
		return secret, true
	}
	return "", false
}

// HostLink makes the secret of a link that pairs one device as the host, once.
func (d *Door) HostLink(ctx context.Context) (Secret, error) { return d.HostLinkAfterMove(ctx, "") }

// HostLinkAfterMove is HostLink, and keeps as the link's label any address that the server has just left.
func (d *Door) HostLinkAfterMove(ctx context.Context, from string) (Secret, error) {
	secret := Secret(rand.Text())
	_, err := d.db.Exec(ctx, `
		insert into links (id, secret_hash, role, label, maker, open_until) values ($1, $2, 'host', $3, '', now() + $4)`,
		newID(), secret.stored(), from, hostLinkLife)
	return secret, err
}

// UnfinishedMove returns the address that the server has left, for as long as the link that was made then still works.
func (d *Door) UnfinishedMove(ctx context.Context) (from string, err error) {
	err = d.db.QueryRow(ctx, `
		select coalesce((select label from links where role = 'host' and label <> '' and open_until > now() order by made_at limit 1), '')`).Scan(&from)
	return from, err
}

// MakeLink makes a dealer's or a viewer's link, which its maker can show as often as it likes.
func (d *Door) MakeLink(ctx context.Context, maker DeviceID, own Secret, r role.Role, label string) (LinkID, error) {
	if r != role.Viewer && r != role.Dealer {
		return "", refusal.Invalidf("A link is for a dealer or a viewer. Another host signs in with the PIN.")
	}
	label, err := words.Name("A link's name", label, MaxName)
	if err != nil {
		return "", err
	}
	id := LinkID(newID())
	tag, err := d.db.Exec(ctx, `
		insert into links (id, secret_hash, role, label, maker, open_until)
		select $1, $2, $3, $4, $5, 'infinity' where (select count(*) from links where role <> 'host') < $6`,
		id, own.derive(id).stored(), r.String(), label, maker, MaxLinks)
	if err == nil && tag.RowsAffected() == 0 {
		err = refusal.New(refusal.TooLarge, "There can be at most %d links. The host can revoke an old one.", MaxLinks)
	}
	return id, err
}

// Links lists the dealers' and viewers' links, oldest first.
func (d *Door) Links(ctx context.Context) ([]Link, error) {
	return events.Collect(ctx, d.db, scanLink, `
		select id, role, label, made_at, open_until > now(), secret_hash, maker from links where role <> 'host' order by made_at, id`)
}

func scanLink(row pgx.CollectableRow) (l Link, err error) {
	err = row.Scan(&l.ID, (*roleColumn)(&l.Role), &l.Label, &l.Made, &l.Open, &l.key, &l.maker)
	return l, err
}

// Revoke ends a link and signs out every device that it let in, as SignOut does.
func (d *Door) Revoke(ctx context.Context, id LinkID) error {
	return d.shutOut(ctx, `
		with closed as (update links set open_until = now() where maker in (select id from devices where link = $1))
		delete from links where id = $1`, id)
}

// Joining is a device presenting a link.
type Joining struct {
	Link   Secret
	Device Device // what it is paired as already, or a stranger
	From   netip.Prefix
	Name   string
	// PIN, if it comes with a host link, becomes the host's PIN.
	PIN string
}

// Join pairs a device by a link, and returns its role and its new secret. A link
// never lowers a role: a device that has as much already keeps its role and its
// secret. A refused Join does not use up a host link.
func (d *Door) Join(ctx context.Context, j Joining) (r role.Role, secret Secret, err error) {
	typed := j.Link.tidied()
	err = d.log.Transact(ctx, func(tx events.DB) error {
		var id LinkID
		var admitted int
		err := tx.QueryRow(ctx, `
			select id, role, (select count(*) from devices where link = links.id)
			from links where secret_hash = $1 and open_until > now() for update`, typed.stored()).Scan(&id, (*roleColumn)(&r), &admitted)
		if errors.Is(err, pgx.ErrNoRows) {
			return refusal.New(refusal.Forbidden, "This link no longer works: it was used, revoked or mistyped. Ask the host for another.")
		} else if err != nil {
			return err
		}
		if r == role.Host {
			id = ""
			if err := useHostLink(ctx, tx, j); err != nil {
				return err
			}
		}
		if j.Device.Role == r {
			// It now belongs to this link, so that the host can hand out a new one and then revoke the old.
			_, err := tx.Exec(ctx, `update devices set link = nullif($2, '') where id = $1`, j.Device.ID, id)
			return err
		}
		if j.Device.Role.May(r) {
			r = j.Device.Role
			return nil
		}
		if admitted >= MaxDevices {
			return refusal.New(refusal.TooLarge, "A link lets in at most %d devices. Ask the host for another.", MaxDevices)
		}
		secret, err = pair(ctx, tx, j.Device, r, j.Name, id)
		return err
	})
	return r, secret, err
}

// useHostLink ends every host link, so that none from an earlier start is left lying in a terminal.
func useHostLink(ctx context.Context, tx events.DB, j Joining) error {
	if _, err := tx.Exec(ctx, `delete from links where role = 'host'`); err != nil {
		return err
	}
	if j.PIN != "" {
		if err := setPIN(ctx, tx, j.PIN); err != nil {
			return err
		}
	}
	return befriend(ctx, tx, j.From.String())
}
