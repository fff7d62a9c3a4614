package access

import (
	"context"
	"math"
	"net/netip"
	"time"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/words"
	"houserules/events"
)

// After freeTries wrong PINs in a row from one source the wait is a minute, and it doubles with each further one.
const (
	freeTries   = 5
	longestWait = time.Hour
)

// Networks from which no host has come in also share an allowance, so that having many is no help in guessing.
// One of them alone is too slow to use it up.
const (
	sharedTries   = 50
	sharedTryBack = 30 * time.Minute
)

// triesKept is how long the count of an unfamiliar network outlasts its wait.
const triesKept = 30 * 24 * time.Hour

// pairedDevices is the source of a try from any device that has a link. No stranger's try counts against it.
const pairedDevices = "paired"

func sourceOf(device Device, from netip.Prefix) string {
	if device.Role.May(role.Viewer) {
		return pairedDevices
	}
	return from.String()
}

func waitAfter(tries int) time.Duration {
	if tries < freeTries {
		return 0
	}
	return min(time.Minute<<min(tries-freeTries, 10), longestWait)
}

func tooManyTries(wait time.Duration, whose string) error {
	return refusal.New(refusal.TooFast, "Too many wrong PINs %s. Try again in %s, or run “houserules host-link” on the server.",
		whose, words.Count(int(math.Ceil(wait.Minutes())), "minute"))
}

// spendTry counts a try in the database before the PIN is looked at, so that
// neither a restart, another server nor a dropped connection gives a free one.
func (d *Door) spendTry(ctx context.Context, source string) (hash []byte, err error) {
	err = d.log.Transact(ctx, func(tx events.DB) error {
		var wholeAt, until, now time.Time
		if err := tx.QueryRow(ctx, `select pin_hash, allowance_whole_at from room for update`).Scan(&hash, &wholeAt); err != nil {
			return err
		}
		if hash == nil {
			return refusal.New(refusal.Conflict, "No PIN has been chosen. Run “houserules host-link” on the server instead.")
		}
		var tries int
		var familiar bool
		err := tx.QueryRow(ctx, `
			select clock_timestamp(), coalesce(tries, 0), coalesce(locked_until, now()), coalesce(familiar, false)
			from room left join pin_tries on source = $1`, source).Scan(&now, &tries, &until, &familiar)
		if err != nil {
			return err
		}
		if until.After(now) {
			return tooManyTries(until.Sub(now), "in a row")
		}
		if !familiar && source != pairedDevices {
			owed := max(wholeAt.Sub(now), 0) + sharedTryBack
			if over := owed - sharedTries*sharedTryBack; over > 0 {
				return tooManyTries(over, "have come from strangers. A device that has any link to the table need not wait for them")
			}
			if _, err := tx.Exec(ctx, `update room set allowance_whole_at = $1`, now.Add(owed)); err != nil {
				return err
			}
		}
		_, err = tx.Exec(ctx, `
			with stale as (delete from pin_tries where not familiar and source <> $1 and locked_until < $4)
			insert into pin_tries (source, tries, locked_until) values ($1, $2, $3)
			on conflict (source) do update set tries = $2, locked_until = $3`,
			source, tries+1, now.Add(waitAfter(tries+1)), now.Add(-triesKept))
		return err
	})
	return hash, err
}

// befriend notes that a host has come in from a source, and ends its wait.
func befriend(ctx context.Context, tx events.DB, source string) error {
	_, err := tx.Exec(ctx, `
		insert into pin_tries (source, familiar) values ($1, true)
		on conflict (source) do update set tries = 0, locked_until = now(), familiar = true`, source)
	return err
}

// forgiveTries ends every wait.
func forgiveTries(ctx context.Context, tx events.DB) error {
	_, err := tx.Exec(ctx, `with whole as (update room set allowance_whole_at = now()) update pin_tries set tries = 0, locked_until = now()`)
	return err
}
