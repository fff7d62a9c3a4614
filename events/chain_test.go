package events_test

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

func firstBreak(t *testing.T, log *events.Log) (found *events.Break) {
	t.Helper()
	err := log.Inspect(t.Context(), func(tx *events.Tx) (err error) {
		found, err = tx.CheckChain(t.Context())
		return err
	})
	err = errors.Join(err, log.Inspect(t.Context(), func(tx *events.Tx) error {
		_ = tx.ScanAll(t.Context(), func([]events.Entry) error { return nil }) // which stops at an event that it cannot decode
		again, err := tx.CheckChain(t.Context())
		if !reflect.DeepEqual(again, found) {
			t.Errorf("found %v, but after a scan %v", found, again)
		}
		return err
	}))
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// shift renumbers the events from a position on, by way of spare numbers so that no two ever clash.
func shift(from, by int) string {
	return fmt.Sprintf(`update events set position = position + 100 where position >= %d;
		update events set position = position - 100 + %d where position > 100`, from, by)
}

// forge inserts an event that is a copy of event 2 in another stream.
func forge(position int, hash string) string {
	return fmt.Sprintf(`insert into events select %d, 'forged', 1, hand, command, actor_name, actor_device, at, kind, schema, payload, previous, %s
		from events where position = 2`, position, hash)
}

func TestChainNamesTheFirstTamperedEvent(t *testing.T) {
	log := open(t)
	fill(t, log, 9)
	if found := firstBreak(t, log); found != nil {
		t.Fatalf("untouched: %v", found)
	}
	eventstest.Tamper(t, log.DB(), `create table original as table events`)

	type tampering struct {
		sql    string
		rehash events.Position // an event whose own hash the forger then puts right
		at     events.Position
		how    events.Tampering
	}
	const swap = `update events set position = 99 where position = %[1]d;
		update events set position = %[1]d where position = %[2]d; update events set position = %[2]d where position = 99`
	cases := map[string]tampering{
		"two changed":             {`update events set hand = 7 where position in (4, 6)`, 0, 4, events.Changed},
		"first changed":           {`update events set hand = 7 where position = 1`, 0, 1, events.Changed},
		"changed and rehashed":    {`update events set hand = 7 where position = 5`, 5, 5, events.Changed},
		"last changed, rehashed":  {`update events set hand = 7 where position = 9`, 9, 9, events.Changed},
		"removed":                 {`delete from events where position = 5`, 0, 5, events.Removed},
		"first removed":           {`delete from events where position = 1`, 0, 1, events.Removed},
		"last two removed":        {`delete from events where position >= 8`, 0, 8, events.Removed},
		"all removed":             {`truncate events`, 0, 1, events.Removed},
		"removed and gap closed":  {`delete from events where position = 5; ` + shift(6, -1), 0, 5, events.Removed},
		"inserted":                {shift(5, 1) + ";" + forge(5, `sha256('x')`), 0, 5, events.Inserted},
		"copy inserted":           {shift(5, 1) + ";" + forge(5, `hash`), 0, 5, events.Inserted},
		"inserted and rehashed":   {shift(5, 1) + ";" + forge(5, `hash`), 5, 5, events.Inserted},
		"appended":                {forge(10, `sha256('x')`), 0, 10, events.Inserted},
		"appended and rehashed":   {forge(10, `hash`), 10, 10, events.Inserted},
		"neighbours swapped":      {fmt.Sprintf(swap, 5, 6), 0, 5, events.Reordered},
		"far events swapped":      {fmt.Sprintf(swap, 2, 9), 0, 2, events.Reordered},
		"moved to the end":        {`update events set position = 10 where position = 5`, 0, 5, events.Reordered},
		"moved and gap closed up": {`update events set position = 10 where position = 5;` + shift(6, -1), 0, 5, events.Reordered},
	}
	for _, set := range []string{
		`stream = 'c'`, `version = 77`, `hand = 1`, `command = 'x'`, `actor_name = 'Bob'`, `actor_device = ''`,
		`at = at + '1 microsecond'`, `kind = 'player-renamed'`, `schema = 2`, `payload = payload::jsonb::json`,
		`previous = sha256('x')`, `hash = sha256('x')`, `hash = ''`,
		`actor_name = actor_name || 'd', actor_device = '1'`,
	} {
		cases[set] = tampering{`update events set ` + set + ` where position = 5`, 0, 5, events.Changed}
	}
	for name, c := range cases {
		eventstest.Tamper(t, log.DB(), `truncate events; insert into events table original; `+c.sql)
		if c.rehash != 0 {
			if err := log.Rehash(t.Context(), c.rehash, c.rehash); err != nil {
				t.Fatal(err)
			}
		}
		if found := firstBreak(t, log); found == nil || found.Position != c.at || found.How != c.how {
			t.Errorf("%s: got %v, want event %d %s", name, found, c.at, c.how)
		}
	}
}

func TestSealShowsARewrittenChain(t *testing.T) {
	log := open(t)
	fill(t, log, 2)
	early := must(log.SealOf(t.Context(), "b"))
	fill(t, log, 3)
	kept := must(log.SealOf(t.Context(), "a"))
	fill(t, log, 1)
	if early.Position != 2 || kept.Position != 5 || !must(log.HasSeal(t.Context(), kept)) {
		t.Fatalf("got the seals %v and %v", early, kept)
	}

	eventstest.Tamper(t, log.DB(), `update events set hand = 7 where position = 3`)
	if err := log.Rehash(t.Context(), 3, 99); err != nil {
		t.Fatal(err)
	}
	if found := firstBreak(t, log); found != nil {
		t.Fatalf("the forgery should be perfect: %v", found)
	}
	if must(log.HasSeal(t.Context(), kept)) || !must(log.HasSeal(t.Context(), early)) {
		t.Error("the later seal, and only that, should fail")
	}
}

func TestParseSeal(t *testing.T) {
	const seal = "4812-9f3a1c2b77de05aa31c4"
	for _, text := range []string{
		seal, " " + strings.ToUpper(seal) + "\n", "4812 – 9f3a1c2b77de05aa31c4", "4812-\n9f3a1c2b77de05aa31c4",
		"Night 12, 2025-03-01\nAnn +12.50\nSeal: " + seal + ".",
	} {
		if got, err := events.ParseSeal(text); err != nil || got.String() != seal {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", seal[:len(seal)-1], seal + "0", seal[5:], seal + " " + seal, strings.Repeat("9", 20) + seal[4:]} {
		if got, err := events.ParseSeal(text); refusal.CodeOf(err) != refusal.Invalid {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}
