package http_test

import (
	"crypto/rand"
	"testing"

	"houserules/domain/event"
	"houserules/events"
	"houserules/http/webtest"
	"houserules/projections"
)

func record(t *testing.T, site *webtest.Site, decide func(*projections.Tx) error) {
	t.Helper()
	_, err := site.Store.Run(t.Context(), events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Test"}}, decide)
	must(t, err)
}

func welcome(t *testing.T, site *webtest.Site, name string) {
	t.Helper()
	record(t, site, func(tx *projections.Tx) error {
		_, added, err := tx.Club().Welcome(name)
		must(t, err)
		return tx.RecordClub(added...)
	})
}
