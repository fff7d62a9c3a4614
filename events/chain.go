package events

import (
	"context"
	"errors"
	"fmt"
	"math"
)

// Tampering is what was done to an event.
type Tampering string

// The ways to break the chain.
const (
	Changed   Tampering = "changed"
	Removed   Tampering = "removed"
	Inserted  Tampering = "inserted"
	Reordered Tampering = "reordered"
)

// Break is the first place at which the log is not as it was written. That
// place is certain; How is the simplest explanation of it.
type Break struct {
	Position Position
	How      Tampering
	// Found describes the event that is there now, unless one was Removed.
	Found string
}

func (b Break) String() string {
	switch b.How {
	case Removed:
		return fmt.Sprintf("Event %d was removed.", b.Position)
	case Reordered:
		return fmt.Sprintf("The events were reordered from event %d on. In its place is %s.", b.Position, b.Found)
	default:
		return fmt.Sprintf("Event %d was %s. It is %s.", b.Position, b.How, b.Found)
	}
}

var errStop = errors.New("stop")

// CheckChain hashes every event, and returns the first break or nil. It cannot
// see a change after which every later hash was rewritten too: a Seal does that.
func (tx *Tx) CheckChain(ctx context.Context) (*Break, error) {
	var bad *row
	err := tx.pages(ctx, tx.sound.Position, math.MaxInt64, func(page []row) error {
		bad = tx.followChain(page)
		if bad != nil {
			return errStop
		}
		return nil
	})
	switch sound := tx.sound; {
	case bad != nil:
		return tx.explainBreak(ctx, sound, bad)
	case err != nil:
		return nil, err
	case sound.Position < tx.markedHead().Position:
		return &Break{Position: sound.Position + 1, How: Removed}, nil
	case sound != tx.markedHead():
		return tx.breakAt(ctx, sound.Position, Changed)
	}
	return nil, nil
}

// markedHead is where log_head says that the chain ends. If it says nothing, the last event is taken at its word.
func (tx *Tx) markedHead() Head {
	if tx.head == tx.Before.Head && !tx.Before.unmarked {
		return tx.Before.marked
	}
	return tx.head
}

// followChain moves tx.sound along the rows, and returns the first that does not follow it, or nil.
func (tx *Tx) followChain(page []row) *row {
	for i := range page {
		r := &page[i]
		if !r.follows(tx.sound) || r.position > tx.markedHead().Position {
			return r
		}
		tx.sound = r.head()
	}
	return nil
}

// explainBreak works out why bad is not the event that should follow sound.
func (tx *Tx) explainBreak(ctx context.Context, sound Head, bad *row) (*Break, error) {
	due := sound.Position + 1
	// The rightful successor, if it is still somewhere in the log, points back at sound.
	var displaced, copied bool
	err := tx.db.QueryRow(ctx, `select
		exists (select from events where previous = $1 and position > $3),
		exists (select from events where hash = $2 and position < $3)`,
		sound.hash[:], bad.hash[:], int64(bad.position)).Scan(&displaced, &copied)
	if err != nil {
		return nil, err
	}
	switch origin := originOf(*bad, tx.markedHead().Position); {
	case copied:
		return tx.breakAt(ctx, bad.position, Inserted)
	case origin != 0 && origin < due: // pushed along by a forgery that hashes correctly
		return tx.breakAt(ctx, origin, Inserted)
	case due > tx.markedHead().Position:
		return tx.breakAt(ctx, bad.position, Inserted)
	case origin == due && bad.position == due: // intact, so the one before was given a new hash
		return tx.breakAt(ctx, max(sound.Position, 1), Changed)
	case origin == due, origin > due && displaced:
		return &Break{due, Reordered, bad.describe()}, nil
	case origin > due, bad.position > due:
		return &Break{Position: due, How: Removed}, nil
	case displaced:
		return tx.breakAt(ctx, due, Inserted)
	default:
		return tx.breakAt(ctx, due, Changed)
	}
}

// originOf returns the position at which the row would match its own hash, or 0.
func originOf(r row, last Position) Position {
	if r.digest() == r.hash {
		return r.position
	}
	for r.position = 1; r.position <= last; r.position++ {
		if r.digest() == r.hash {
			return r.position
		}
	}
	return 0
}

func (tx *Tx) breakAt(ctx context.Context, position Position, how Tampering) (*Break, error) {
	rows, err := tx.rows(ctx, nil, `where position = $1`, position)
	if err != nil || len(rows) == 0 {
		return &Break{Position: position, How: Removed}, err
	}
	return &Break{position, how, rows[0].describe()}, nil
}

func (r *row) describe() string {
	where := string(r.stream)
	if r.hand != 0 {
		where += fmt.Sprintf(", hand %d", r.hand)
	}
	return fmt.Sprintf("%q in %s, entered by %s at %s", r.kind, where, r.actor.Name, r.at.Format("2006-01-02 15:04:05 UTC"))
}
