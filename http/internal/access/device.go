package access

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/words"
	"houserules/events"
)

// DeviceID tells paired browsers apart. It is no secret, and stands in the log.
type DeviceID string

// Device is one paired browser, or a stranger.
type Device struct {
	ID     DeviceID
	Role   role.Role
	Name   string
	Link   LinkID // the link that let it in; none for a host
	Paired time.Time

	key digest
}

// devices lists those that some clauses of SQL find.
func (d *Door) devices(ctx context.Context, clauses string, args ...any) ([]Device, error) {
	return events.Collect(ctx, d.db, func(row pgx.CollectableRow) (found Device, err error) {
		err = row.Scan(&found.ID, (*roleColumn)(&found.Role), &found.Name, &found.Link, &found.Paired, &found.key)
		return found, err
	}, `select id, role, name, coalesce(link, ''), paired_at, secret_hash from devices `+clauses, args...)
}

func newID() string { return strings.ToLower(rand.Text()[:12]) }

// pair gives a device a role and a new secret. One that was paired before keeps its id.
func pair(ctx context.Context, tx events.DB, was Device, r role.Role, name string, link LinkID) (Secret, error) {
	name, err := words.Name("A device's name", name, MaxName)
	if err != nil {
		return "", err
	}
	if was.ID == "" {
		was.ID = DeviceID(newID())
	}
	secret := Secret(rand.Text())
	_, err = tx.Exec(ctx, `
		insert into devices (id, secret_hash, role, name, link) values ($1, $2, $3, $4, nullif($5, ''))
		on conflict (id) do update set secret_hash = $2, role = $3, name = $4, link = nullif($5, '')`,
		was.ID, secret.stored(), r.String(), name, link)
	return secret, err
}

// Devices lists the paired devices, oldest first.
func (d *Door) Devices(ctx context.Context) ([]Device, error) {
	return d.devices(ctx, `order by paired_at, id`)
}

// HasHost reports whether any device is paired as the host.
func (d *Door) HasHost(ctx context.Context) (has bool, err error) {
	err = d.db.QueryRow(ctx, `select exists (select from devices where role = 'host')`).Scan(&has)
	return has, err
}

// Rename changes the name under which a device's entries are recorded from now on.
func (d *Door) Rename(ctx context.Context, id DeviceID, name string) error {
	name, err := words.Name("A device's name", name, MaxName)
	if err != nil {
		return err
	}
	tag, err := d.db.Exec(ctx, `update devices set name = $2 where id = $1`, id, name)
	if err != nil {
		return err
	}
	if tag.RowsAffected() == 0 {
		return refusal.New(refusal.NotFound, "That device has been signed out.")
	}
	d.forget()
	return nil
}

// SignOut unpairs a device, and closes the links that it made to newcomers.
// When it returns, no server lets the device in.
func (d *Door) SignOut(ctx context.Context, id DeviceID) error {
	return d.shutOut(ctx, `
		with closed as (update links set open_until = now() where maker = $1 and maker <> '')
		delete from devices where id = $1`, id)
}
