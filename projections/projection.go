package projections

import (
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/events"
)

// projection is a set of tables that follow from the log alone.
//
// Its functions, each optional, are called in the order of the log with runs of
// records from one stream. A run may be one tap or, in a rebuild, a whole
// night; the rows must come out the same however the log is cut, so they may
// hold nothing from a clock or a sequence. Verify checks that they do.
type projection struct {
	name string
	// version goes up with any change to the tables or to what is put in them.
	// The next start then rebuilds them.
	version int
	tables  []table

	night func(q queue, before, after *night.Night, records []event.Record)
	other func(q queue, stream events.Stream, records []event.Record)
}

type table struct {
	name string
	// create is the SQL that makes the table and its indexes, and any rows that it starts with.
	create string
}

// queue takes statements to run later, in order, and in the same transaction as their events.
type queue interface {
	Queue(sql string, args ...any)
}

// change is a run of records from one stream. If that is a night's, it comes with the snapshots on either side.
type change struct {
	stream  events.Stream
	records []event.Record
	night   span
}

type span struct{ before, after *night.Night }

// extend joins on the same stream's next change.
func (c *change) extend(next change) {
	c.records = append(c.records, next.records...)
	c.night.after = next.night.after
}

func (c *change) project(q queue, projections []projection) {
	for _, p := range projections {
		switch {
		case c.night.after != nil && p.night != nil:
			p.night(q, c.night.before, c.night.after, c.records)
		case c.night.after == nil && p.other != nil:
			p.other(q, c.stream, c.records)
		}
	}
}
