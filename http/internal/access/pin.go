package access

import (
	"context"
	"errors"
	"math"
	"strings"
	"time"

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

// After freeTries wrong PINs in a row the wait is a minute, and it doubles with each further one.
const (
	freeTries   = 5
	longestWait = time.Hour
)

func waitAfter(tries int) time.Duration {
	if tries < freeTries {
		return 0
	}
	return min(time.Minute<<min(tries-freeTries, 10), longestWait)
}

// HasPIN reports whether the host has chosen a PIN.
func (d *Door) HasPIN(ctx context.Context) (has bool, err error) {
	err = d.db.QueryRow(ctx, `select pin_hash is not null from room`).Scan(&has)
	return has, err
}

// SetPIN replaces the host's PIN, and ends any wait.
func (d *Door) SetPIN(ctx context.Context, pin string) error {
	return d.log.Transact(ctx, func(tx events.DB) error { return setPIN(ctx, tx, pin) })
}

func setPIN(ctx context.Context, tx events.DB, pin string) error {
	if len(pin) < MinPIN || len(pin) > MaxPIN || strings.Trim(pin, "0123456789") != "" {
		return refusal.Invalidf("A PIN is %d to %d digits.", MinPIN, MaxPIN)
	}
	hash, err := bcrypt.GenerateFromPassword([]byte(pin), bcrypt.DefaultCost)
	if err != nil {
		return err
	}
	_, err = tx.Exec(ctx, `update room set pin_hash = $1, pin_tries = 0, locked_until = now()`, hash)
	return err
}

// EnterPIN pairs a device as the host if the PIN is right, and returns its new secret.
func (d *Door) EnterPIN(ctx context.Context, was Device, name, pin string) (secret Secret, err error) {
	if _, err := words.Name("A device's name", name, MaxName); err != nil {
		return "", err // before it can cost a try
	}
	hash, err := d.spendTry(ctx)
	if err != nil {
		return "", err
	}
	if err := bcrypt.CompareHashAndPassword(hash, []byte(pin)); errors.Is(err, bcrypt.ErrMismatchedHashAndPassword) {
		return "", refusal.New(refusal.Forbidden, "That is not the PIN.")
	} else if err != nil {
		return "", err
	}
	err = d.log.Transact(ctx, func(tx events.DB) error {
		if _, err := tx.Exec(ctx, `update room set pin_tries = 0, locked_until = now()`); err != nil {
			return err
		}
		secret, err = pair(ctx, tx, was, role.Host, name, "")
		return err
	})
	return secret, err
}

// spendTry counts a try in the database before the PIN is looked at, so that
// neither a restart, another server nor a dropped connection gives a free one.
func (d *Door) spendTry(ctx context.Context) (hash []byte, err error) {
	err = d.log.Transact(ctx, func(tx events.DB) error {
		var tries int
		var until, now time.Time
		if err := tx.QueryRow(ctx, `select pin_hash, pin_tries, locked_until from room for update`).Scan(&hash, &tries, &until); err != nil {
			return err
		}
		if err := tx.QueryRow(ctx, `select clock_timestamp()`).Scan(&now); err != nil {
			return err
		}
		if hash == nil {
			return refusal.New(refusal.Conflict, "No PIN has been chosen. Run “houserules host-link” on the server instead.")
		}
		if until.After(now) {
			return refusal.New(refusal.TooFast, "Too many wrong PINs. Try again in %s, or run “houserules host-link” on the server.",
				words.Count(int(math.Ceil(until.Sub(now).Minutes())), "minute"))
		}
		_, err := tx.Exec(ctx, `update room set pin_tries = $1, locked_until = $2`, tries+1, now.Add(waitAfter(tries+1)))
		return err
	})
	return hash, err
}
