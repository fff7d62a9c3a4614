package projections

import (
	"context"
	"fmt"
	"io"
	"slices"
	"time"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/events"
)

// longestRun bounds how many records a replay holds at once.
const longestRun = 10_000

// replay works the whole log through fresh snapshots, in flat memory. It never
// touches the cache: what it reads may not be committed yet, or be under suspicion.
type replay struct {
	tx    *events.Tx
	visit func(*change)

	club *club.Club
	// nights has the most recently used last. One that has dropped out is read again if it is needed.
	nights []*night.Night
	run    change
	// start is the position of the run's first record.
	start events.Position
}

// replayLog passes the log to visit as changes, and sends what visit has queued on tx as it goes.
func replayLog(ctx context.Context, tx *events.Tx, progress *meter, visit func(*change)) error {
	r := replay{tx: tx, visit: visit, club: club.New()}
	err := tx.ScanAll(ctx, func(page []events.Entry) error {
		for _, entry := range page {
			if entry.Stream != r.run.stream || len(r.run.records) == longestRun {
				if err := r.finishRun(ctx); err != nil {
					return err
				}
				r.run, r.start = change{stream: entry.Stream}, entry.Position
			}
			r.run.records = append(r.run.records, entry.Record)
		}
		progress.reached(page[len(page)-1].Position)
		return tx.Flush(ctx)
	})
	if err != nil {
		return err
	}
	if err := r.finishRun(ctx); err != nil {
		return err
	}
	return tx.Flush(ctx)
}

func (r *replay) finishRun(ctx context.Context) (err error) {
	c := &r.run
	if len(c.records) == 0 {
		return nil
	}
	// The domain trusts its own events, and a log that was tampered with can hold anything.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the events of %s from event %d on cannot be played back: %v", c.stream, r.start, cause)
		}
	}()
	if n, ok := NightOf(c.stream); ok {
		c.night.before, err = r.takeNight(ctx, n)
		if err != nil {
			return err
		}
		c.night.after = c.night.before.With(c.records)
		r.nights = append(r.nights, c.night.after)
	} else if c.stream == ClubStream {
		r.club = r.club.With(c.records) // only to find out that it can be
	}
	r.visit(c)
	return nil
}

// takeNight returns a night as it was before the run, and makes room for it as it will be after.
func (r *replay) takeNight(ctx context.Context, n night.Number) (*night.Night, error) {
	if i := slices.IndexFunc(r.nights, func(held *night.Night) bool { return held.Number == n }); i >= 0 {
		held := r.nights[i]
		r.nights = slices.Delete(r.nights, i, i+1)
		return held, nil
	}
	if len(r.nights) == cachedNights {
		r.nights = slices.Delete(r.nights, 0, 1)
	}
	var earlier []event.Record
	if r.run.records[0].Version > 1 {
		var err error
		earlier, err = r.tx.Records(ctx, r.run.stream, 0, r.start-1)
		if err != nil {
			return nil, err
		}
	}
	return night.New(n).With(earlier), nil
}

// meter shows how far a pass over the log has got, once a second. A quick pass shows nothing.
type meter struct {
	to    io.Writer
	job   string
	total events.Position
	shown time.Time
}

func newMeter(to io.Writer, job string, total events.Position) *meter {
	return &meter{to, job, total, time.Now()}
}

func (m *meter) reached(position events.Position) {
	if time.Since(m.shown) >= time.Second {
		m.shown = time.Now()
		fmt.Fprintf(m.to, "%s: %d%% (%d of %d events)\n", m.job, 100*position/m.total, position, m.total)
	}
}
