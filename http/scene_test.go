package http_test

import (
	"crypto/rand"
	"testing"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/events"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

func record(t *testing.T, site *webtest.Site, decide func(*projections.Tx) error) {
	t.Helper()
	_, err := site.Store.Run(t.Context(), events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "<b>Zoë</b>'s phone"}}, decide)
	must(t, err)
}

func welcome(t *testing.T, site *webtest.Site, name string) (id player.ID) {
	t.Helper()
	record(t, site, func(tx *projections.Tx) (err error) {
		var added []event.Event
		id, added, err = tx.Club().Welcome(name)
		if err != nil {
			return err
		}
		return tx.RecordClub(added...)
	})
	return id
}

// tonight records one tap of the open night, or of the next one.
func tonight(t *testing.T, site *webtest.Site, decide func(*night.Night) ([]event.Event, error)) {
	t.Helper()
	record(t, site, func(tx *projections.Tx) error {
		n, err := tx.Tonight()
		if err == nil && n == nil {
			n, err = tx.NextNight()
		}
		if err != nil {
			return err
		}
		facts, err := decide(n)
		if err != nil {
			return err
		}
		return tx.RecordNight(n.Number, facts...)
	})
}

// seat begins a night at which each of them has $50 on the tab.
func seat(t *testing.T, site *webtest.Site, names ...string) {
	t.Helper()
	tonight(t, site, func(n *night.Night) ([]event.Event, error) {
		return n.Begin(calendar.DateOf(time.Now(), time.Local), money.Dollars)
	})
	for _, name := range names {
		id := welcome(t, site, name)
		tonight(t, site, func(n *night.Night) ([]event.Event, error) { return n.Sit(id, name, 0) })
		tonight(t, site, func(n *night.Night) ([]event.Event, error) { return n.BuyIn(id, 5000, true) })
	}
}

func deal(t *testing.T, site *webtest.Site, game rules.GameID) {
	t.Helper()
	c, err := site.Store.Club(t.Context())
	must(t, err)
	chosen, stakes, err := c.Choose(club.Choice{Game: game})
	must(t, err)
	tonight(t, site, func(n *night.Night) ([]event.Event, error) { return n.Deal(chosen, stakes, hand.Everything, c.Name) })
}
