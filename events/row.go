package events

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"houserules/domain/event"
)

// Position numbers the events of the whole log from 1, without gaps.
type Position int64

// Stream names the events of one thing, such as the club or a night.
type Stream string

type hash = [sha256.Size]byte

// Head stands for the whole log up to one event. The zero Head is the empty log.
type Head struct {
	Position Position
	hash     hash
}

// Entry is a record with its place in the log.
type Entry struct {
	event.Record
	Stream   Stream
	Position Position
}

// row is an event exactly as it is stored.
type row struct {
	position       Position
	stream         Stream
	version        event.Version
	hand           int
	command        event.CommandID
	actor          event.Actor
	at             time.Time
	kind           event.Kind
	schema         int
	payload        []byte
	previous, hash hash
}

const columns = `position, stream, version, hand, command, actor_name, actor_device, at, kind, schema, payload, previous, hash`

// values lists the row in the order of columns.
func (r *row) values() []any {
	return []any{
		int64(r.position), string(r.stream), int64(r.version), r.hand, string(r.command), r.actor.Name, r.actor.Device,
		r.at, string(r.kind), r.schema, r.payload, r.previous[:], r.hash[:],
	}
}

// rows appends the rows that some clauses of SQL find.
func (r Reader) rows(ctx context.Context, into []row, clauses string, args ...any) ([]row, error) {
	rows, err := r.db.Query(ctx, `select `+columns+` from events `+clauses, args...)
	if err != nil {
		return nil, err
	}
	var next row
	_, err = pgx.ForEachRow(rows, []any{
		(*int64)(&next.position), (*string)(&next.stream), (*int64)(&next.version), &next.hand, (*string)(&next.command), &next.actor.Name, &next.actor.Device,
		&next.at, (*string)(&next.kind), &next.schema, &next.payload, (*hashColumn)(&next.previous), (*hashColumn)(&next.hash),
	}, func() error {
		next.at = next.at.UTC()
		into = append(into, next)
		return nil
	})
	return into, err
}

// hashColumn scans a bytea. One of the wrong length reads as zeros, which no event hashes to.
type hashColumn hash

func (h *hashColumn) ScanBytes(value []byte) error {
	*h = hashColumn{}
	if len(value) == len(h) {
		copy(h[:], value)
	}
	return nil
}

// digest is what the row's hash must be. Every log and backup depends on this
// layout, so it never changes: the previous hash; five big-endian 64-bit
// numbers; then six texts, each after its length.
func (r *row) digest() hash {
	data := append(make([]byte, 0, 1024), r.previous[:]...)
	for _, n := range [...]int64{int64(r.position), int64(r.version), int64(r.hand), r.at.UnixMicro(), int64(r.schema)} {
		data = binary.BigEndian.AppendUint64(data, uint64(n))
	}
	for _, text := range [...]string{string(r.stream), string(r.command), r.actor.Name, r.actor.Device, string(r.kind)} {
		data = append(binary.BigEndian.AppendUint64(data, uint64(len(text))), text...)
	}
	data = append(binary.BigEndian.AppendUint64(data, uint64(len(r.payload))), r.payload...)
	return sha256.Sum256(data)
}

// follows reports whether the row is intact, and the very next one after head.
func (r *row) follows(head Head) bool {
	return r.position == head.Position+1 && r.previous == head.hash && r.hash == r.digest()
}

func (r *row) head() Head { return Head{r.position, r.hash} }

func (r *row) record() (event.Record, error) {
	e, err := kinds.decode(r.kind, r.schema, r.payload)
	if err != nil {
		return event.Record{}, fmt.Errorf("event %d cannot be read: %w", r.position, err)
	}
	return event.Record{Event: e, Version: r.version, Hand: r.hand, Command: r.command, Actor: r.actor, At: r.at}, nil
}
