package events_test

import (
	"testing"
	"time"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

// wokenUntil looks only when it is woken, as a screen does.
func wokenUntil(t *testing.T, wake <-chan struct{}, what string, seen func() bool) {
	t.Helper()
	for late := time.After(time.Minute); ; {
		select {
		case <-wake:
			if seen() {
				return
			}
		case <-late:
			t.Fatalf("never woken to see %s", what)
		}
	}
}

func TestWatcherFollowsEveryServerThroughAnOutage(t *testing.T) {
	options := eventstest.Options(t)
	link := eventstest.NewLink(t, options.URL)
	here, there := eventstest.Open(t, events.Options{URL: link.URL}), eventstest.Open(t, options)
	here.Watch(t.Context()) // a stalled phone, which never looks
	wake := here.Watch(t.Context())
	reaches := func(want events.Position) func() bool {
		return func() bool {
			head, err := here.Head(t.Context())
			return err == nil && head.Position == want
		}
	}
	wokenUntil(t, wake, "the listener connect", reaches(0))

	fill(t, here, 3)
	wokenUntil(t, wake, "this server's events", reaches(3))
	fill(t, there, 1)
	wokenUntil(t, wake, "the other server's event", reaches(4))

	link.Down()
	wokenUntil(t, wake, "the outage", func() bool {
		_, err := here.Head(t.Context())
		return refusal.CodeOf(err) == refusal.Unavailable
	})
	if _, err := add(t, here, events.Command{ID: "away"}, "a", "Ann"); refusal.CodeOf(err) != refusal.Unavailable {
		t.Errorf("a command while the database is away: got %v", err)
	}
	fill(t, there, 1)
	link.Up()
	wokenUntil(t, wake, "what was missed", reaches(5))
}

func TestConnectionsThatBrokeWhileIdleGoUnnoticed(t *testing.T) {
	link := eventstest.NewLink(t, eventstest.URL(t))
	log := eventstest.Open(t, events.Options{URL: link.URL})
	link.Down()
	link.Up()
	must(add(t, log, events.Command{ID: "one"}, "a", "Ann"))
	link.Down()
	link.Up()
	if got := must(log.Head(t.Context())).Position; got != 1 {
		t.Errorf("the log has %d events, want 1", got)
	}
}
