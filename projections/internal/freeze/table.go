package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/events"
	"houserules/projections"
)

var names = []string{"Ann", "Bob", "Cy", "Dee", "Eli", "Fay", "Zoë"}

const buyIn money.Cents = 20_00

// table plays nights, a command at a time. After a failure it does nothing more.
type table struct {
	*night.Night
	ctx context.Context
	// store is nil in a rehearsal, which records nothing.
	store    *projections.Store
	commands int
	err      error
}

func newTable(ctx context.Context, store *projections.Store) *table {
	t := &table{ctx: ctx, store: store}
	for _, name := range names {
		t.run(func(tx *projections.Tx) error {
			added, err := tx.Club().AddPlayer(name)
			if err != nil {
				return err
			}
			return tx.RecordClub(added...)
		})
	}
	return t
}

// rehearsal is the same table, on which play can be tried and thrown away.
func (t *table) rehearsal() *table { return &table{Night: t.Night, commands: t.commands, err: t.err} }

func (t *table) command() events.Command {
	t.commands++
	first := time.Date(2026, time.January, 2, 12, 0, 0, 0, time.UTC)
	return events.Command{
		ID: event.CommandID(fmt.Sprint(t.commands)), Actor: event.Actor{Name: "Tablet", Device: "tablet"},
		At: first.Add(time.Duration(t.commands) * time.Minute),
	}
}

func (t *table) run(decide func(*projections.Tx) error) {
	if t.err == nil {
		_, t.err = t.store.Run(t.ctx, t.command(), decide)
	}
}

// do records what one of the night's deciding methods returned.
func (t *table) do(facts []event.Event, err error) {
	switch {
	case t.err != nil:
	case err != nil:
		t.err = err
	case t.store == nil:
		command := t.command()
		records := make([]event.Record, len(facts))
		for i, e := range facts {
			records[i] = event.Record{Event: e, Version: t.Version + event.Version(i+1), Hand: t.HandsOf(facts)(e), Command: command.ID, Actor: command.Actor}
		}
		t.Night = t.With(records)
	default:
		t.run(func(tx *projections.Tx) error { return tx.RecordNight(t.Number, facts...) })
		t.look(t.Number)
	}
}

func (t *table) look(number night.Number) {
	if t.err == nil {
		n, err := t.store.Night(t.ctx, number)
		t.Night, t.err = cmp.Or(n, t.Night), err
	}
}

// begin opens a night, and buys everybody in.
func (t *table) begin() {
	var number night.Number
	t.run(func(tx *projections.Tx) (err error) {
		number, err = tx.BeginNight()
		return err
	})
	t.Night = night.New(number)
	t.look(number)
	for i, name := range names {
		t.do(t.Sit(player.ID(i+1), name, 0))
		t.do(t.BuyIn(player.ID(i+1), buyIn, i%2 == 0))
	}
}

// end counts the chips as the app has them, and closes the night.
func (t *table) end() {
	for _, s := range t.Seated() {
		t.do(t.Count(s.Player, night.Count{Amount: t.Stack(s.Player)}))
	}
	t.do(t.Close(night.OnTheBooks, nil))
}

func nameOf(id player.ID) string { return names[id-1] }
