package projections

import (
	"errors"
	"math/rand/v2"
	"testing"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/simulate"
	"houserules/events"
	"houserules/events/eventstest"
)

func closeNight(tx *Tx) error {
	for _, s := range sure(tx.Tonight()).Seated() {
		n := sure(tx.Tonight())
		if n.Stack(s.Player) > 0 {
			sure(0, tx.RecordNight(n.Number, sure(n.Count(s.Player, night.Count{Amount: n.Stack(s.Player)}))...))
		}
	}
	n := sure(tx.Tonight())
	return tx.RecordNight(n.Number, sure(n.Close("", nil))...)
}

func reopen(number night.Number) func(*Tx) error {
	return func(tx *Tx) error { return tx.RecordNight(number, sure(sure(tx.Night(number)).Reopen(""))...) }
}

func TestNightsBeyondTheCacheAreReadAgain(t *testing.T) {
	b := openBench(t, eventstest.Options(t), annsChips(1))
	const nights = 2*cachedNights + 1
	sure(b.try(func(tx *Tx) (err error) {
		for i := range money.Cents(nights) {
			err = errors.Join(err, beginNight(tx), annBuys(100*(i+1))(tx), closeNight(tx))
		}
		return err
	}))
	sure(b.try(reopen(1)))
	for number := night.Number(2); number <= nights; number++ {
		if n := sure(b.Night(t.Context(), number)); n.Number != number || !n.Closed {
			t.Errorf("night %d: got %+v", number, n)
		}
	}
	if held := b.cache.current; len(held.nights) != cachedNights || held.index(1) < 0 {
		t.Errorf("the cache holds %d nights, and should hold %d, the open one among them", len(held.nights), cachedNights)
	}
	if _, err := b.try(reopen(2)); err == nil {
		t.Error("two nights are open")
	}
	b.wantStack(100)
	b.wantSound() // whose replay must also go back for night 1
}

func TestClosingANightMakesABackup(t *testing.T) {
	options := eventstest.Options(t)
	for _, c := range []struct {
		decide  func(*Tx) error
		backups int
	}{{beginNight, 0}, {annBuys(500), 0}, {closeNight, 1}} {
		store := sure(Open(t.Context(), options))
		receipt := sure(store.Run(t.Context(), freshCommand(), c.decide))
		sure(0, store.Close())
		files := sure(store.Log.Backups())
		if len(files) != c.backups || c.backups > 0 && (files[0].Events != receipt.Present.Position || files[0].Occasion != events.NightClosed) {
			t.Errorf("at event %d: got %+v", receipt.Present.Position, files)
		}
	}
}

// playStud plays a hand between Ann and Bob to its showdown, letting edit at the ruling before it is recorded.
func playStud(edit func(*hand.Verdict)) func(*Tx) error {
	return func(tx *Tx) error {
		game, stakes, err := tx.Club().Choose(club.Choice{Game: "seven-card-stud"})
		n := sure(tx.Tonight())
		sure(0, errors.Join(err, tx.RecordNight(n.Number, sure(n.Deal(game, stakes, hand.Everything, tx.Club().Name))...)))
		players := simulate.NewPlayers(rand.New(rand.NewPCG(1, 1)), simulate.Style{})
		for n = sure(tx.Tonight()); n.InPlay(); n = sure(tx.Tonight()) {
			facts := sure(n.Answer(players.Answer(n.Hand)))
			for _, e := range facts {
				if ruled, ok := e.(hand.Ruled); ok {
					edit(&ruled.Verdicts[0])
				}
			}
			sure(0, tx.RecordNight(n.Number, facts...))
		}
		return nil
	}
}

func TestVerifyListsShowdownsThatWouldGoAnotherWay(t *testing.T) {
	b := openBench(t, eventstest.Options(t))
	sure(b.try(func(tx *Tx) error {
		return errors.Join(beginNight(tx), annBuys(2000)(tx), tx.RecordNight(1, sure(sure(tx.Tonight()).BuyIn(2, 2000, true))...))
	}))
	sure(b.try(playStud(func(v *hand.Verdict) { v.Ruling.Why = []string{"Only the wording has changed."} })))
	sure(b.try(playStud(func(v *hand.Verdict) { v.Ruling.Shares[0].Contender ^= 1 })))

	report := sure(b.Verify(t.Context()))
	if !report.OK() || report.Showdowns != 2 || len(report.Differences) != 1 {
		t.Fatalf("got %+v", report)
	}
	if got, want := report.Differences[0].String(), "Night 1, hand 2 went to Bob (50¢); today it would go to Ann (50¢)."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if records := sure(b.HandRecords(t.Context(), 1, 2)); records[0].Event.Kind() != (hand.Began{}).Kind() || records[len(records)-1].Event != (hand.Ended{}) {
		t.Errorf("hand 2 runs from %v to %v", records[0], records[len(records)-1])
	}
}
