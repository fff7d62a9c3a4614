// Package access knows who may come in: links, paired devices and the host's PIN.
// It stores only hashes of secrets, and puts none in an error.
package access

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"fmt"
	"log/slog"
	"strings"
	"sync"

	"github.com/jackc/pgx/v5/pgtype"

	"houserules/domain/role"
	"houserules/events"
)

// Limits.
const (
	MaxName    = 40   // characters in the name of a device or a link
	MaxLinks   = 100  // not yet revoked
	MaxDevices = 1000 // let in by one link
)

// secretLength is in base-32 letters: 130 bits.
const secretLength = 26

// Secret is what a link or a device's cookie holds.
type Secret string

// LogValue keeps a secret out of the log even if it is passed there.
func (Secret) LogValue() slog.Value { return slog.StringValue("[secret]") }

// digest needs no salt or stretching, because secrets are long and random.
type digest [sha256.Size]byte

func (d *digest) ScanBytes(stored []byte) error {
	copy(d[:], stored)
	return nil
}

func (s Secret) digest() digest { return sha256.Sum256([]byte(s)) }

// tidied forgives the case and the spaces of a secret that was typed.
func (s Secret) tidied() Secret {
	return Secret(strings.ToUpper(strings.Join(strings.Fields(string(s)), "")))
}

func (s Secret) stored() []byte {
	d := s.digest()
	return d[:]
}

// derive makes the secret of a link from that of the device that made it. So
// that device can show the link again, though the database holds only hashes.
func (s Secret) derive(id LinkID) Secret {
	mac := hmac.New(sha256.New, []byte(s))
	mac.Write([]byte(id))
	return Secret(base32.StdEncoding.EncodeToString(mac.Sum(nil))[:secretLength])
}

// Door admits devices. Several servers may each have one on the same database.
type Door struct {
	log    *events.Log
	db     events.DB
	cookie string

	handovers handovers

	mu       sync.Mutex
	known    map[digest]lease
	watchers map[*watcher]struct{}
	welcome  welcome
}

// Open returns the door to the club whose log that is.
func Open(ctx context.Context, log *events.Log) (*Door, error) {
	d := &Door{log: log, db: log.DB(), known: map[digest]lease{}, watchers: map[*watcher]struct{}{}}
	if err := d.db.QueryRow(ctx, `select cookie from room`).Scan(&d.cookie); err != nil {
		return nil, fmt.Errorf("reading who may come in: %w", err)
	}
	return d, nil
}

// Cookie is the name of the cookie in which a device keeps its secret.
func (d *Door) Cookie() string { return d.cookie }

// roleColumn scans a role's name.
type roleColumn role.Role

func (c *roleColumn) ScanText(name pgtype.Text) error {
	r, err := role.Parse(name.String)
	*c = roleColumn(r)
	return err
}
