package access

import (
	"context"
	"errors"
	"net/netip"
	"strings"

	"golang.org/x/crypto/bcrypt"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/words"
	"houserules/events"
)

// A PIN's length, in digits.
const (
	MinPIN = 6
	MaxPIN = 12
)

// HasPIN reports whether the host has chosen a PIN.
func (d *Door) HasPIN(ctx context.Context) (has bool, err error) {
	err = d.db.QueryRow(ctx, `select pin_hash is not null from room`).Scan(&has)
	return has, err
}

// SetPIN replaces the host's PIN, and ends any wait.
func (d *Door) SetPIN(ctx context.Context, pin string) error {
	return d.log.Transact(ctx, func(tx events.DB) error { return setPIN(ctx, tx, pin) })
}

func allDigits(pin string) bool { return strings.Trim(pin, "0123456789") == "" }

func setPIN(ctx context.Context, tx events.DB, pin string) error {
	if len(pin) < MinPIN || len(pin) > MaxPIN || !allDigits(pin) {
		return refusal.Invalidf("A PIN is %d to %d digits.", MinPIN, MaxPIN)
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(pin), bcrypt.DefaultCost)
	if err != nil {
		return err
	}
	if _, err := tx.Exec(ctx, `update room set pin_hash = $1`, hash); err != nil {
		return err
	}
	return forgiveTries(ctx, tx)
}

// EnterPIN pairs a device as the host if the PIN is right, and returns its new secret.
func (d *Door) EnterPIN(ctx context.Context, was Device, from netip.Prefix, name, pin string) (secret Secret, err error) {
	if _, err := words.Name("A device's name", name, MaxName); err != nil {
		return "", err // before it can cost a try
	}
	sources := sourcesOf(was, from)
	hash, err := d.spendTry(ctx, sources, pin)
	if err != nil {
		return "", err
	}
	if err := bcrypt.CompareHashAndPassword(hash, []byte(pin)); errors.Is(err, bcrypt.ErrMismatchedHashAndPassword) {
		return "", refusal.New(refusal.Forbidden, "That is not the PIN.")
	} else if err != nil {
		return "", err
	}
	err = d.log.Transact(ctx, func(tx events.DB) error {
		if err := befriend(ctx, tx, sources...); err != nil {
			return err
		}
		secret, err = pair(ctx, tx, was, role.Host, name, "")
		return err
	})
	return secret, err
}
