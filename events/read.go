package events

import (
	"context"
	"math"

	"houserules/domain/event"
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
		records[i], err = rows[i].record()
		if err != nil {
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
