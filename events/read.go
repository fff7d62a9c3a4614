package events

import (
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"

	"houserules/domain/event"
	"houserules/domain/refusal"
)

// Reader reads the log, directly or within a transaction.
type Reader struct{ db DB }

// DB runs SQL where the Reader reads.
func (r Reader) DB() DB { return r.db }

// Records returns a stream's records after a version, as far as a position in the log.
func (r Reader) Records(ctx context.Context, stream Stream, after event.Version, upTo Position) ([]event.Record, error) {
	// The "+ 0" keeps the planner to the stream's own index.
	return r.records(ctx, `stream = $1 and version > $2 and position + 0 <= $3`, stream, after, upTo)
}

// StreamRecords returns all of a stream's records.
func (r Reader) StreamRecords(ctx context.Context, stream Stream) ([]event.Record, error) {
	return r.Records(ctx, stream, 0, math.MaxInt64)
}

// HandRecords returns the records of one hand of a night's stream, undone ones included.
func (r Reader) HandRecords(ctx context.Context, stream Stream, hand int) ([]event.Record, error) {
	return r.records(ctx, `stream = $1 and hand = $2::bigint and hand > 0`, stream, hand)
}

func (r Reader) records(ctx context.Context, where string, args ...any) ([]event.Record, error) {
	rows, err := r.rows(ctx, nil, `where `+where+` order by version`, args...)
	if err != nil {
		return nil, err
	}
	records := make([]event.Record, len(rows))
	for i := range rows {
		if records[i], err = rows[i].record(); err != nil {
			return nil, err
		}
	}
	return records, nil
}

// Version returns how many events a stream has.
func (r Reader) Version(ctx context.Context, stream Stream) (version event.Version, err error) {
	err = r.db.QueryRow(ctx, `select coalesce(max(version), 0) from events where stream = $1`, stream).Scan(&version)
	return version, err
}

func (r Reader) rows(ctx context.Context, into []row, clauses string, args ...any) ([]row, error) {
	rows, err := r.db.Query(ctx, `select `+columns+` from events `+clauses, args...)
	if err != nil {
		return nil, err
	}
	return collectRows(rows, into)
}

// headQuery reads the log's head, and whether the log still holds the head $1, $2.
const headQuery = `select position, hash, upkeep,
	case when position = $1 then hash = $2
	     else $1 = 0 or exists (select from events e where e.position = $1 and e.hash = $2) end
	from log_head`

// Sighting is the log's head at one moment.
type Sighting struct {
	Head
	// Era changes if the log no longer holds what this process saw earlier, as when the
	// database is put back to an older copy. What was read in another era must be forgotten.
	Era int
	// Upkeep names the projections that the database holds.
	Upkeep string
}

// sight runs headQuery with the given ending, and remembers the answer.
func (l *Log) sight(batch *pgx.Batch, ending string, into *Sighting) {
	known := l.latest.Load()
	batch.Queue(headQuery+ending, int64(known.Position), known.hash[:]).QueryRow(func(result pgx.Row) error {
		var continues bool
		if err := result.Scan(&into.Position, (*hashColumn)(&into.hash), &into.Upkeep, &continues); err != nil {
			return fmt.Errorf("reading the log's head: %w", err)
		}
		if into.Era = known.Era; !continues {
			into.Era++
		}
		l.remember(*into)
		return nil
	})
}

func (l *Log) remember(seen Sighting) {
	for {
		known := l.latest.Load()
		newer := seen.Era > known.Era || seen.Era == known.Era && seen.Position > known.Position
		if !newer || l.latest.CompareAndSwap(known, &seen) {
			return
		}
	}
}

// Head returns the log's last event as of now, whichever process wrote it.
func (l *Log) Head(ctx context.Context) (seen Sighting, err error) {
	look := func(conn *pgx.Conn) error {
		ctx, cancel := context.WithTimeout(ctx, answerLimit)
		defer cancel()
		var batch pgx.Batch
		l.sight(&batch, "", &seen)
		return l.explain(conn.SendBatch(ctx, &batch).Close())
	}
	// A connection that broke while it was idle says nothing about the database now.
	if err = l.onConnection(ctx, look); refusal.CodeOf(err) == refusal.Unavailable {
		err = l.onConnection(ctx, look)
	}
	return seen, err
}
