package projections

import (
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/events"
	"houserules/events/eventstest"
)

// bench is a store under test.
type bench struct {
	*Store
	t *testing.T
}

func openBench(t *testing.T, options events.Options, projections ...projection) bench {
	t.Helper()
	store, err := open(t.Context(), options, append(projections, all...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	return bench{store, t}
}

func sure[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func freshCommand() events.Command {
	return events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Host"}}
}

func (b bench) try(decide func(*Tx) error) (Receipt, error) {
	return b.Run(b.t.Context(), freshCommand(), decide)
}

// beginNight opens a night with Ann and Bob seated, who are players 1 and 2.
func beginNight(tx *Tx) error {
	n := sure(tx.NextNight())
	err := tx.RecordNight(n.Number, sure(n.Begin(calendar.DateOf(tx.Now(), tx.Club().Settings.Location()), tx.Club().Settings.Currency))...)
	for i, name := range []string{"Ann", "Bob"} {
		id := player.ID(i + 1)
		if err == nil && len(tx.Club().Players()) < int(id) {
			err = tx.RecordClub(club.PlayerAdded{Player: id, Name: name})
		}
		if err == nil {
			err = tx.RecordNight(n.Number, sure(sure(tx.Tonight()).Sit(id, name, 0))...)
		}
	}
	return err
}

func annBuys(amount money.Cents) func(*Tx) error {
	return func(tx *Tx) error {
		n := sure(tx.Tonight())
		return tx.RecordNight(n.Number, sure(n.BuyIn(1, amount, false))...)
	}
}

func (b bench) wantStack(want money.Cents) {
	b.t.Helper()
	if got := sure(b.Now(b.t.Context())).Tonight.Stack(1); got != want {
		b.t.Errorf("Ann has %d cents, want %d", got, want)
	}
}

func (b bench) wantSound() {
	b.t.Helper()
	if report := sure(b.Verify(b.t.Context())); !report.OK() {
		b.t.Errorf("%+v", report.Checks)
	}
}

func TestEmptyStore(t *testing.T) {
	b := openBench(t, eventstest.Options(t))
	if now := sure(b.Now(t.Context())); now.Tonight != nil || now.Position != 0 || now.Club.Version != 0 {
		t.Errorf("got %+v", now)
	}
	if _, err := b.Night(t.Context(), 1); refusal.CodeOf(err) != refusal.NotFound {
		t.Errorf("got %v", err)
	}
	if _, err := b.try(func(tx *Tx) error { return tx.RecordNight(7, night.Began{}) }); refusal.CodeOf(err) != refusal.NotFound {
		t.Errorf("recording to a night that was never numbered: got %v", err)
	}
	b.wantSound()
}

func TestReceiptHoldsTheTableAfterTheCommand(t *testing.T) {
	b := openBench(t, eventstest.Options(t))
	command := freshCommand()
	first := sure(b.Run(t.Context(), command, beginNight))
	sure(b.try(annBuys(2000)))
	again := sure(b.Run(t.Context(), command, beginNight))

	if p := first.Present; first.Repeated || p.Position != 5 || p.Club.Name(2) != "Bob" || len(p.Tonight.Seats) != 2 || p.Tonight.Stack(1) != 0 {
		t.Errorf("first: got %+v", first)
	}
	if !again.Repeated || again.Versions[NightStream(1)] != 3 || again.Versions[ClubStream] != 2 || again.Present.Tonight.Stack(1) != 2000 {
		t.Errorf("again: got %+v", again)
	}
	b.wantSound()
}

func TestOnlyOneNightIsOpen(t *testing.T) {
	options := eventstest.Options(t)
	a, b := openBench(t, options), openBench(t, options)
	want := "The night of " + sure(a.try(beginNight)).Present.Tonight.Date.Short() + " is still open"
	careless := func(tx *Tx) error {
		_ = beginNight(tx) // even if the refusal is dropped
		return nil
	}
	for _, decide := range []func(*Tx) error{beginNight, careless} {
		if _, err := b.try(decide); refusal.CodeOf(err) != refusal.Conflict || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v", err)
		}
	}
}

func TestTwoServersNeverDecideOnAnOldSnapshot(t *testing.T) {
	options := eventstest.Options(t)
	servers := []bench{openBench(t, options), openBench(t, options)}
	sure(servers[0].try(beginNight))
	const workers, each = 6, 25
	var working sync.WaitGroup
	for i := range workers {
		working.Go(func() {
			for range each {
				receipt := sure(servers[i%2].try(annBuys(100)))
				stack := receipt.Present.Tonight.Stack(1)
				if want := money.Cents(receipt.Present.Position-5) * 100; stack != want {
					t.Errorf("the receipt has %d cents, want %d", stack, want)
				}
				if seen := sure(servers[1-i%2].Tonight(t.Context())).Stack(1); seen < stack {
					t.Errorf("the other server shows %d cents after %d were acknowledged", seen, stack)
				}
			}
		})
	}
	working.Wait()
	for _, b := range servers {
		b.wantStack(workers * each * 100)
	}
	servers[0].wantSound()
}

func TestFailedCommandLeavesNoTraceInTheCache(t *testing.T) {
	b := openBench(t, eventstest.Options(t))
	sure(b.try(beginNight))
	if _, err := b.try(func(tx *Tx) error { return errors.Join(annBuys(500)(tx), errors.New("second thoughts")) }); err == nil {
		t.Error("no error")
	}
	b.wantStack(0)

	sure(b.db().Exec(t.Context(), `
		create function no_room() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
		create constraint trigger no_room after insert on events initially deferred for each row execute function no_room()`))
	if _, err := b.try(annBuys(500)); refusal.CodeOf(err) != refusal.Unavailable || !strings.Contains(err.Error(), "disk is full") {
		t.Errorf("a commit on a full disk: got %v", err)
	}
	b.wantStack(0)

	sure(b.db().Exec(t.Context(), `drop trigger no_room on events`))
	sure(b.try(annBuys(700)))
	b.wantStack(700)
}

func TestCommitWhoseReplyIsLostCountsOnce(t *testing.T) {
	link := eventstest.NewLink(t, eventstest.URL(t))
	b := openBench(t, events.Options{URL: link.URL})
	sure(b.try(beginNight))
	sure(b.try(annBuys(500))) // so that the statements are prepared, and the commit is the next round trip

	command := freshCommand()
	_, err := b.Run(t.Context(), command, func(tx *Tx) error {
		defer link.LoseNextReply()
		return annBuys(500)(tx)
	})
	if refusal.CodeOf(err) != refusal.Unavailable {
		t.Fatalf("got %v", err)
	}
	b.wantStack(1000)
	if !sure(b.Run(t.Context(), command, annBuys(500))).Repeated {
		t.Error("it ran twice")
	}
	b.wantStack(1000)
}

func TestCacheIsDroppedWhenTheDatabaseIsPutBack(t *testing.T) {
	options := eventstest.Options(t)
	a := openBench(t, options)
	sure(a.try(beginNight))
	sure(a.try(annBuys(500)))
	eventstest.Tamper(t, a.db(), `delete from events where position = 6;
		update log_head set (position, hash) = (select position, hash from events where position = 5)`)
	sure(openBench(t, options).try(annBuys(700))) // the same position, with another history
	a.wantStack(700)
}

func TestCommandSeesItsOwnRecords(t *testing.T) {
	b := openBench(t, eventstest.Options(t))
	for want := 2; want <= 4; want += 2 {
		sure(b.try(func(tx *Tx) error {
			note := club.PlayerAdded{Name: "Ann"}
			err := errors.Join(tx.Record("notes", note), tx.Record("others", note), tx.Record("notes", note))
			if got := sure(tx.Records("notes")); len(got) != want || int(got[want-1].Version) != want {
				return fmt.Errorf("got %v, want %d records", got, want)
			}
			return err
		}))
	}
}

func TestNightOf(t *testing.T) {
	if n, ok := NightOf(NightStream(12)); n != 12 || !ok {
		t.Errorf("got %d, %v", n, ok)
	}
	for _, stream := range []events.Stream{ClubStream, "night-", "night-012", "night-12-disputes"} {
		if _, ok := NightOf(stream); ok {
			t.Errorf("%q is taken for a night", stream)
		}
	}
}
