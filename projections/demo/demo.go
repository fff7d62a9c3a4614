// Package demo fills an empty log with the nights of a made-up club. Every
// event is decided by the domain and recorded by the store, as a real one is.
package demo

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"time"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/simulate"
	"houserules/events"
	"houserules/projections"
)

// MaxNights is the most nights in one demo.
const MaxNights = 5000

// Options says how much to play.
type Options struct {
	Nights int
	// Hands is about how many a night has; 0 is an ordinary evening's.
	Hands int
	// Weekly has the club play every Friday, even if it has few enough nights to play monthly.
	Weekly bool
	// Seed decides all of the play and the money.
	Seed uint64
	// Until is a time by which the last night is over.
	Until time.Time
	// Progress, if not nil, is told of each night.
	Progress io.Writer
}

const (
	ordinaryHands = 24
	// monthlyUpTo is the most nights that are played a month apart. More are a week apart.
	monthlyUpTo = 120
	weeklyUpTo  = 2000
)

// regular is a member of the club, and how likely he is to come.
type regular struct {
	name  string
	comes float64
}

var regulars = []regular{{"Ann", 1}, {"Bob", 1}, {"Cy", 0.9}, {"Dee", 1}, {"Eli", 0.75}, {"Fay", 1}, {"Gus", 0.5}, {"Zoë", 0.6}}

// ann, the first regular, is the host.
const ann player.ID = 1

// friendly folds and raises about as often as people do for quarters.
var friendly = simulate.Style{Fold: 0.3, Raise: 0.15}

// filler is the state of one Fill. After a failure it does nothing more.
type filler struct {
	ctx      context.Context
	store    *projections.Store
	rand     *rand.Rand
	hands    int
	clock    time.Time
	commands int
	err      error
}

// Fill plays and settles so many nights. It refuses a log that holds anything.
// A hand is recorded as one command, which is what makes it quick.
func Fill(ctx context.Context, store *projections.Store, o Options) error {
	if o.Nights < 1 || o.Nights > MaxNights {
		return refusal.Invalidf("A demo has from 1 to %d nights.", MaxNights)
	}
	if head, err := store.Log.Head(ctx); err != nil {
		return err
	} else if head.Position != 0 {
		return refusal.New(refusal.Conflict, "The database is not empty, and a demo must not mix with real nights. Give it a folder of its own with --data.")
	}
	f := &filler{ctx: ctx, store: store, rand: rand.New(rand.NewPCG(o.Seed, 0)), hands: cmp.Or(o.Hands, ordinaryHands)}
	evenings := o.schedule()
	f.clock = evenings[0].Add(-time.Hour)
	f.found()
	for i, evening := range evenings {
		f.clock = evening
		n := f.night()
		f.settle(n, i == len(evenings)-1)
		if f.err != nil {
			return fmt.Errorf("night %d of the demo: %w", i+1, f.err)
		}
		if o.Progress != nil {
			fmt.Fprintf(o.Progress, "Played %d of %d: %s\n", i+1, len(evenings), evening.Format("2 Jan 2006"))
		}
	}
	return nil
}

// schedule lists Friday evenings from the earliest, or every evening if there are too many for that.
func (o Options) schedule() []time.Time {
	evenings := make([]time.Time, o.Nights)
	y, m, d := o.Until.AddDate(0, 0, -2).Date()
	day := time.Date(y, m, d, 19, 30, 0, 0, time.Local) // the zone of a club that has not chosen one
	for i := o.Nights - 1; i >= 0; day = day.AddDate(0, 0, -1) {
		friday := day.Weekday() == time.Friday
		if o.Nights > weeklyUpTo || friday && (o.Weekly || o.Nights > monthlyUpTo || day.Day() <= 7) {
			evenings[i] = day
			i--
		}
	}
	return evenings
}

func (f *filler) chance(odds float64) bool { return f.rand.Float64() < odds }

// command is the next command, a little later.
func (f *filler) command() events.Command {
	f.commands++
	f.clock = f.clock.Add(time.Duration(10+f.rand.IntN(30)) * time.Second)
	return events.Command{ID: event.CommandID(fmt.Sprint("demo-", f.commands)), Actor: event.Actor{Name: "Demo"}, At: f.clock}
}

func (f *filler) run(decide func(*projections.Tx) error) {
	if f.err == nil {
		_, f.err = f.store.Run(f.ctx, f.command(), decide)
	}
}

func (f *filler) found() {
	f.run(func(tx *projections.Tx) error {
		settings := tx.Club().Settings
		settings.Name = "Demo club"
		facts, err := tx.Club().ChangeSettings(settings)
		if err != nil {
			return err
		}
		for _, r := range regulars {
			added, err := tx.Club().After(facts...).AddPlayer(r.name)
			if err != nil {
				return err
			}
			facts = append(facts, added...)
		}
		return tx.RecordClub(facts...)
	})
}

// settle pays a night's debts. Now and then one is carried, and after the last night some are still due.
func (f *filler) settle(number night.Number, last bool) {
	decide := func(decide func(*ledger.Book) ([]event.Event, error)) {
		if f.err == nil {
			f.err = f.store.Settle(f.ctx, f.command(), decide)
		}
	}
	decide(func(b *ledger.Book) ([]event.Event, error) { return b.Choose(number, ledger.Method{Banker: ann}) })
	decide(func(b *ledger.Book) (facts []event.Event, err error) {
		debts, err := b.Debts(number)
		if err != nil {
			return nil, err
		}
		for i, p := range debts.Due {
			how := b.MarkPaid
			if last && i%2 == 0 {
				continue
			} else if f.chance(0.08) {
				how = b.Carry
			}
			more, err := how(number, p)
			if err != nil {
				return nil, err
			}
			facts = append(facts, more...)
		}
		return facts, nil
	})
}
