package access

import (
	"context"
	"math"
	"net/netip"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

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
// One of them alone is too slow to use it up, and a PIN of full length does without it.
const (
	sharedTries   = 50
	sharedTryBack = 30 * time.Minute
)

// triesKept is how long the count of an unfamiliar network outlasts its wait.
const triesKept = 30 * 24 * time.Hour

// pairedDevices is a second source of a try from any device that has a link. No stranger's try counts against it.
const pairedDevices = "paired"

// sourcesOf lists what a try counts against. It waits only while all of them do, so a guest cannot hold up the host's phone.
func sourcesOf(device Device, from netip.Prefix) []string {
	if device.Role.May(role.Viewer) {
		return []string{pairedDevices, from.String()}
	}
	return []string{from.String()}
}

// count is one source's tries since its last right one.
type count struct {
	source   string
	tries    int
	wait     time.Duration
	familiar bool
}

func scanCount(row pgx.CollectableRow) (c count, err error) {
	err = row.Scan(&c.source, &c.tries, &c.wait, &c.familiar)
	return c, err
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
func (d *Door) spendTry(ctx context.Context, sources []string, pin string) (hash []byte, err error) {
	err = d.log.Transact(ctx, func(tx events.DB) error {
		if err := tx.QueryRow(ctx, `select pin_hash from room for update`).Scan(&hash); err != nil {
			return err
		}
		if hash == nil {
			return refusal.New(refusal.Conflict, "No PIN has been chosen. Run “houserules host-link” on the server instead.")
		}
		counts, err := events.Collect(ctx, tx, scanCount, `
			select source, coalesce(tries, 0), coalesce(locked_until - clock_timestamp(), '0'), coalesce(familiar, false) or source = $2
			from unnest($1::text[]) source left join pin_tries using (source) order by 3`, sources, pairedDevices)
		if err != nil {
			return err
		}
		if shortest := counts[0].wait; shortest > 0 {
			return tooManyTries(shortest, "in a row")
		}
		counts = slices.DeleteFunc(counts, func(c count) bool { return c.wait > 0 })
		if !unguessable(pin) && !slices.ContainsFunc(counts, func(c count) bool { return c.familiar }) {
			if err := spendAllowance(ctx, tx); err != nil {
				return err
			}
		}
		for _, c := range counts {
			_, err := tx.Exec(ctx, `
				insert into pin_tries (source, tries, locked_until) values ($1, $2, clock_timestamp() + $3)
				on conflict (source) do update set tries = $2, locked_until = excluded.locked_until`, c.source, c.tries+1, waitAfter(c.tries+1))
			if err != nil {
				return err
			}
		}
		_, err = tx.Exec(ctx, `delete from pin_tries where not familiar and locked_until < now() - $1::interval`, triesKept)
		return err
	})
	return hash, err
}

// unguessable reports whether a try could match only a PIN of full length, of which there are too many for any number of networks.
func unguessable(pin string) bool { return len(pin) == MaxPIN && allDigits(pin) }

func spendAllowance(ctx context.Context, tx events.DB) error {
	var owed time.Duration
	err := tx.QueryRow(ctx, `
		update room set allowance_whole_at = greatest(allowance_whole_at, now()) + $1 returning allowance_whole_at - now()`, sharedTryBack).Scan(&owed)
	if over := owed - sharedTries*sharedTryBack; err == nil && over > 0 { // which rolls the update back
		return tooManyTries(over, "have come from strangers. A device that has any link to the table need not wait for them")
	}
	return err
}

// befriend notes that a host has come in from some sources, and ends their waits.
func befriend(ctx context.Context, tx events.DB, sources ...string) error {
	_, err := tx.Exec(ctx, `
		insert into pin_tries (source, familiar) values (unnest($1::text[]), true)
		on conflict (source) do update set tries = 0, locked_until = now(), familiar = true`, sources)
	return err
}

// forgiveTries ends every wait.
func forgiveTries(ctx context.Context, tx events.DB) error {
	_, err := tx.Exec(ctx, `with whole as (update room set allowance_whole_at = now()) update pin_tries set tries = 0, locked_until = now()`)
	return err
}
