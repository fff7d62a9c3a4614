package games_test

import (
	"crypto/rand"
	"testing"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/events"
	"houserules/http/browsertest"
	"houserules/http/webtest"
	"houserules/projections"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func present(t *testing.T, site *webtest.Site) projections.Present {
	t.Helper()
	now, err := site.Store.Now(t.Context())
	must(t, err)
	return now
}

func run(t *testing.T, site *webtest.Site, decide func(*projections.Tx) error) {
	t.Helper()
	_, err := site.Store.Run(t.Context(), events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Test"}}, decide)
	must(t, err)
}

// tonight records what the open night decides, or the next night if none is open.
func tonight(t *testing.T, site *webtest.Site, decide func(*night.Night, *club.Club) ([]event.Event, error)) {
	t.Helper()
	run(t, site, func(tx *projections.Tx) error {
		n, err := tx.Tonight()
		if n == nil && err == nil {
			n, err = tx.NextNight()
		}
		if err != nil {
			return err
		}
		facts, err := decide(n, tx.Club())
		if err != nil {
			return err
		}
		return tx.RecordNight(n.Number, facts...)
	})
}

// seated starts a site with an open night, at which each player has $20.
func seated(t *testing.T, names ...string) *webtest.Site {
	t.Helper()
	site := webtest.Start(t)
	tonight(t, site, func(n *night.Night, _ *club.Club) ([]event.Event, error) {
		date, err := calendar.ParseDate("2026-03-06")
		must(t, err)
		return n.Begin(date, "$")
	})
	for _, name := range names {
		id, added, err := present(t, site).Club.Welcome(name)
		must(t, err)
		run(t, site, func(tx *projections.Tx) error { return tx.RecordClub(added...) })
		tonight(t, site, func(n *night.Night, _ *club.Club) ([]event.Event, error) { return n.Sit(id, name, 0) })
		tonight(t, site, func(n *night.Night, _ *club.Club) ([]event.Event, error) { return n.BuyIn(id, 2000, false) })
	}
	return site
}

func deal(t *testing.T, site *webtest.Site, choice club.Choice) {
	t.Helper()
	tonight(t, site, func(n *night.Night, c *club.Club) ([]event.Event, error) {
		r, stakes, err := c.Choose(choice)
		must(t, err)
		return n.Deal(r, stakes, hand.Everything, c.Name)
	})
}

var eight = []string{"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}
