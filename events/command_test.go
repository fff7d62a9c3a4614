package events_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

var tablet = event.Actor{Name: "Kitchen tablet", Device: "d1"}

func open(t *testing.T) *events.Log {
	t.Helper()
	return eventstest.Open(t, eventstest.Options(t))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// add runs a command that appends one event for each name.
func add(t *testing.T, log *events.Log, command events.Command, stream events.Stream, names ...string) (events.Receipt, error) {
	return log.Run(t.Context(), command, func(tx *events.Tx) error {
		version, err := tx.Version(t.Context(), stream)
		for i := 0; err == nil && i < len(names); i++ {
			_, err = tx.Append(stream, version+event.Version(i+1), i, club.PlayerAdded{Name: names[i]})
		}
		return err
	})
}

// fill appends n events, each by a command of its own, to two streams in turn.
func fill(t *testing.T, log *events.Log, n int) {
	t.Helper()
	from := int(must(log.Head(t.Context())).Position)
	for i := from; i < from+n; i++ {
		command := events.Command{ID: event.CommandID(fmt.Sprint("c", i)), Actor: tablet}
		must(add(t, log, command, []events.Stream{"a", "b"}[i%2], fmt.Sprintf("<b>Zoë</b> %d", i+1)))
	}
}

func TestRecordsComeBackAsTheyWereAppended(t *testing.T) {
	log := open(t)
	at := time.Date(2025, 3, 1, 20, 0, 0, 123456789, time.FixedZone("", -5*3600))
	names := []string{"Ann", `<b>Zoë</b> \u0000 "🂡" ` + "\ufffd"}
	must(add(t, log, events.Command{ID: "one", Actor: tablet, At: at}, "a", names...))

	var want []event.Record
	for i, name := range names {
		want = append(want, event.Record{
			Event: club.PlayerAdded{Name: name}, Version: event.Version(i + 1), Hand: i,
			Command: "one", Actor: tablet, At: time.Date(2025, 3, 2, 1, 0, 0, 123456000, time.UTC),
		})
	}
	if got := must(log.StreamRecords(t.Context(), "a")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got := must(log.HandRecords(t.Context(), "a", 1)); !reflect.DeepEqual(got, want[1:]) {
		t.Errorf("hand 1: got %v, want %v", got, want[1:])
	}
	if got := must(log.Records(t.Context(), "a", 0, 1)); !reflect.DeepEqual(got, want[:1]) {
		t.Errorf("up to position 1: got %v, want %v", got, want[:1])
	}
}

func TestRepeatedCommandGetsItsFirstReceipt(t *testing.T) {
	log := open(t)
	command := events.Command{ID: "one", Actor: tablet, Expect: events.Expected{Stream: "a"}}
	first := must(add(t, log, command, "a", "Ann", "Bob"))
	must(add(t, log, events.Command{ID: "two"}, "a", "Cy"))
	again := must(add(t, log, command, "a", "Ann", "Bob"))

	want := map[events.Stream]event.Version{"a": 2}
	if first.Repeated || !again.Repeated || !maps.Equal(first.Versions, want) || !maps.Equal(again.Versions, want) {
		t.Errorf("got %+v, then %+v", first, again)
	}
	if got := must(log.Head(t.Context())).Position; got != 3 {
		t.Errorf("the log has %d events, want 3", got)
	}
}

func TestRefusedCommandChangesNothing(t *testing.T) {
	log := open(t)
	fill(t, log, 1)
	for name, c := range map[string]struct {
		command events.Command
		text    string
		code    refusal.Code
		says    string
	}{
		"beaten to it":  {events.Command{ID: "x", Expect: events.Expected{Stream: "a"}}, "Bob", refusal.Stale, "Kitchen tablet got there first"},
		"own old page":  {events.Command{ID: "x", Actor: tablet, Expect: events.Expected{Stream: "a"}}, "Bob", refusal.Stale, "moved on"},
		"ahead":         {events.Command{ID: "x", Expect: events.Expected{Stream: "a", Version: 2}}, "Bob", refusal.Stale, "moved on"},
		"no id":         {events.Command{}, "Bob", refusal.Invalid, "command id"},
		"NUL in the id": {events.Command{ID: "x\x00"}, "Bob", refusal.Invalid, "NUL"},
		"long id":       {events.Command{ID: event.CommandID(strings.Repeat("x", 401))}, "Bob", refusal.TooLarge, "400"},
		"broken actor":  {events.Command{ID: "x", Actor: event.Actor{Name: "\xff"}}, "Bob", refusal.Invalid, "UTF-8"},
		"NUL":           {events.Command{ID: "x"}, "B\\\x00b", refusal.Invalid, "NUL"},
		"broken text":   {events.Command{ID: "x"}, "B\xc3", refusal.Invalid, "UTF-8"},
		"huge event":    {events.Command{ID: "x"}, strings.Repeat("x", 1<<20), refusal.TooLarge, "1 MiB"},
	} {
		_, err := add(t, log, c.command, "a", "Ann", c.text)
		if refusal.CodeOf(err) != c.code || !strings.Contains(fmt.Sprint(err), c.says) {
			t.Errorf("%s: got %v, want %s with %q", name, err, c.code, c.says)
		}
	}
	if got := must(log.Head(t.Context())).Position; got != 1 {
		t.Errorf("the log has %d events, want 1", got)
	}
}

func TestFailedStatementTakesTheEventsWithIt(t *testing.T) {
	log := open(t)
	_, err := log.Run(t.Context(), events.Command{ID: "one"}, func(tx *events.Tx) error {
		must(tx.Append("a", 1, 0, club.PlayerAdded{Name: "Ann"}))
		tx.Queue(`select 1 / $1`, 0)
		tx.AfterCommit(func() { t.Error("told of a commit") })
		return nil
	})
	if err == nil || refusal.CodeOf(err) != refusal.Internal {
		t.Errorf("got %v", err)
	}
	if receipt := must(add(t, log, events.Command{ID: "one"}, "a", "Ann")); receipt.Repeated || receipt.Versions["a"] != 1 {
		t.Errorf("sent again: got %+v", receipt)
	}
}

func TestPanicInACommandFreesTheLock(t *testing.T) {
	log := open(t)
	func() {
		defer func() {
			if recover() == nil {
				t.Error("the panic was swallowed")
			}
		}()
		must(log.Run(t.Context(), events.Command{ID: "one"}, func(*events.Tx) error { panic("a bug") }))
	}()
	fill(t, log, 1)
}

func TestOneOfManyRacingCommandsWins(t *testing.T) {
	options := eventstest.Options(t)
	servers := []*events.Log{eventstest.Open(t, options), eventstest.Open(t, options)}
	const rounds, racers = 20, 6
	for round := range event.Version(rounds) {
		var racing sync.WaitGroup
		results := make([]error, racers)
		for i := range racers {
			racing.Go(func() {
				command := events.Command{ID: event.CommandID(fmt.Sprint(round, "/", i)), Expect: events.Expected{Stream: "a", Version: round}}
				_, results[i] = add(t, servers[i%2], command, "a", "Ann")
			})
		}
		racing.Wait()
		stale := 0
		for _, err := range results {
			if refusal.CodeOf(err) == refusal.Stale {
				stale++
			}
		}
		if stale != racers-1 {
			t.Fatalf("round %d: %v", round, errors.Join(results...))
		}
	}
	for _, server := range servers {
		if head := must(server.Head(t.Context())); head.Position != rounds || head.Era != 0 {
			t.Errorf("got %+v, want %d events in one era", head, rounds)
		}
	}
}

func TestLargeCommandIsScannedBackInOrder(t *testing.T) {
	log := open(t)
	names := make([]string, 4500)
	for i := range names {
		names[i] = fmt.Sprint(i + 1)
	}
	must(add(t, log, events.Command{ID: "import"}, "a", names...))
	var seen events.Position
	err := log.Scan(t.Context(), 4400, func(page []events.Entry) error {
		for _, entry := range page {
			seen++
			if entry.Position != seen || entry.Event != (club.PlayerAdded{Name: fmt.Sprint(seen)}) {
				return fmt.Errorf("at %d: %+v", seen, entry)
			}
		}
		return nil
	})
	if err != nil || seen != 4400 {
		t.Errorf("saw %d events: %v", seen, err)
	}
}

func TestLogIsAppendOnly(t *testing.T) {
	log := open(t)
	fill(t, log, 1)
	for _, sql := range []string{`update events set hand = 9`, `delete from events`, `truncate events`} {
		if _, err := log.DB().Exec(t.Context(), sql); !strings.Contains(fmt.Sprint(err), "append-only") {
			t.Errorf("%s: got %v", sql, err)
		}
	}
}
