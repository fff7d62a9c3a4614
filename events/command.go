package events

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"

	"houserules/domain/event"
	"houserules/domain/refusal"
)

const (
	// maxLabel bounds a command's id, a stream's name and an actor's, in bytes.
	maxLabel = 400
	// commitLimit bounds a commit, which does not stop when its caller gives up.
	commitLimit = 2 * time.Minute
)

// Command is one tap, form or command line. All that it records is committed together, or none of it.
type Command struct {
	// ID is chosen by the sender. A command whose ID is already in the log is not run again.
	ID    event.CommandID
	Actor event.Actor
	// Expect, unless it is zero, refuses the command as Stale if a stream is at any other version.
	Expect Expected
	// At, unless it is zero, replaces the clock.
	At time.Time
}

// Expected is the version of a stream that the sender was looking at.
type Expected struct {
	Stream  Stream
	Version event.Version
}

// Receipt says what a command did, and says the same however often it is sent.
type Receipt struct {
	// Repeated is true if the command had been recorded before.
	Repeated bool
	// Versions holds, for each stream that the command added to, its version right after the command.
	Versions map[Stream]event.Version
}

// Run takes the append lock, checks the command's id and then its expected
// version, and lets decide append; it commits unless decide fails. That takes
// two round trips. If it fails as Unavailable the command may or may not have
// been recorded, and sending it again is safe.
func (l *Log) Run(ctx context.Context, command Command, decide func(*Tx) error) (Receipt, error) {
	if command.ID == "" {
		return Receipt{}, refusal.Invalidf("That was sent without a command id. Reload the page and try again.")
	}
	if err := checkLabels(string(command.ID), command.Actor.Name, command.Actor.Device, string(command.Expect.Stream)); err != nil {
		return Receipt{}, err
	}
	receipt := Receipt{Versions: map[Stream]event.Version{}}
	var stale error
	checks := func(batch *pgx.Batch) {
		queueEarlierReceipt(batch, command.ID, &receipt)
		if command.Expect != (Expected{}) {
			queueVersionCheck(batch, command, &stale)
		}
	}
	err := l.locked(ctx, "", checks, func(tx *Tx) error {
		if receipt.Repeated {
			return nil
		}
		if stale != nil {
			return stale
		}
		if command.At.IsZero() {
			command.At = l.Now()
		}
		command.At = command.At.UTC().Truncate(time.Microsecond) // all that Postgres keeps
		tx.command, tx.versions = command, receipt.Versions
		if err := decide(tx); err != nil || tx.head == tx.Before.Head && !tx.kept {
			return err
		}
		// A phone that drops off now should not leave the outcome in doubt.
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), commitLimit)
		defer cancel()
		return tx.commit(ctx)
	})
	if err != nil {
		return Receipt{}, err
	}
	return receipt, nil
}

func queueEarlierReceipt(batch *pgx.Batch, id event.CommandID, receipt *Receipt) {
	// The subquery hides the id from the planner, which would otherwise plan this afresh for every command.
	batch.Queue(`select stream, version from events where command = (select $1::text)`, string(id)).Query(func(rows pgx.Rows) error {
		var stream Stream
		var version event.Version
		_, err := pgx.ForEachRow(rows, []any{&stream, &version}, func() error {
			receipt.Repeated, receipt.Versions[stream] = true, max(version, receipt.Versions[stream])
			return nil
		})
		return err
	})
}

func queueVersionCheck(batch *pgx.Batch, command Command, stale *error) {
	const last = `select version, actor_name, actor_device from events where stream = $1 order by version desc limit 1`
	batch.Queue(last, string(command.Expect.Stream)).QueryRow(func(result pgx.Row) error {
		var version event.Version
		var by event.Actor
		if err := result.Scan(&version, &by.Name, &by.Device); err != nil && !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		switch {
		case version == command.Expect.Version:
			*stale = nil
		case version > command.Expect.Version && by != command.Actor:
			*stale = refusal.New(refusal.Stale, "%s got there first, so yours was not recorded.", by.Name)
		default:
			*stale = refusal.New(refusal.Stale, "The table had already moved on, so that was not recorded.")
		}
		return nil
	})
}

func checkLabels(labels ...string) error {
	for _, label := range labels {
		if len(label) > maxLabel {
			return refusal.New(refusal.TooLarge, "An id or a name can have at most %d bytes; this has %d.", maxLabel, len(label))
		}
		if !utf8.ValidString(label) || strings.ContainsRune(label, 0) {
			return refusal.Invalidf("An id or a name cannot hold a NUL character or broken UTF-8.")
		}
	}
	return nil
}
