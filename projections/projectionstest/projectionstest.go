// Package projectionstest gives each test a store on a real database of its own.
package projectionstest

import (
	"testing"

	"houserules/events"
	"houserules/events/eventstest"
	"houserules/projections"
)

// Open opens an empty store, which is closed when the test ends.
func Open(t testing.TB) *projections.Store {
	t.Helper()
	return OpenOn(t, eventstest.Options(t))
}

// OpenOn is Open for a database that the test already has.
func OpenOn(t testing.TB, options events.Options) *projections.Store {
	t.Helper()
	store, err := projections.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return store
}
