package ledger_test

import (
	"fmt"
	"strings"
	"time"

	"pgregory.net/rapid"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
)

// scene is a club in memory, which takes each decision as it is made.
type scene struct {
	t      rapid.TB
	club   *club.Club
	ledger *ledger.Ledger
	nights []*night.Night
	now    time.Time
}

const ann, bob, cy, dee player.ID = 1, 2, 3, 4

func newScene(t rapid.TB) *scene {
	s := &scene{t: t, club: club.New(), ledger: ledger.New(), now: time.Date(2026, 1, 9, 20, 0, 0, 0, time.UTC)}
	for _, name := range []string{"Ann", "Bob", "Cy", "Dee", "Eli", "Fay"} {
		s.inClub(s.club.AddPlayer(name))
	}
	return s
}

func (s *scene) records(after event.Version, events []event.Event, err error) (records []event.Record) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	for i, e := range events {
		records = append(records, event.Record{Event: e, Version: after + event.Version(i+1), Command: event.CommandID(fmt.Sprint(after)), At: s.now})
	}
	return records
}

func (s *scene) inClub(events []event.Event, err error) {
	s.t.Helper()
	s.club = s.club.With(s.records(s.club.Version, events, err))
}

func (s *scene) inLedger(events []event.Event, err error) {
	s.t.Helper()
	s.ledger = s.ledger.With(s.records(s.ledger.Version, events, err))
}

func (s *scene) last() *night.Night { return s.nights[len(s.nights)-1] }

func (s *scene) inLast(events []event.Event, err error) {
	s.t.Helper()
	s.nights[len(s.nights)-1] = s.last().With(s.records(s.last().Version, events, err))
}

func (s *scene) begin() {
	s.nights = append(s.nights, night.New(night.Number(len(s.nights)+1)))
	s.inLast(s.last().Begin(calendar.DateOf(s.now, time.UTC), s.club.Settings.Currency))
}

// play is a night, a month after the last, with everybody in for $20 on the tab and out with these nets.
func (s *scene) play(nets ...money.Cents) {
	s.t.Helper()
	s.begin()
	for i, net := range nets {
		id := player.ID(i + 1)
		s.inLast(s.last().Sit(id, s.club.Name(id), 0))
		s.inLast(s.last().BuyIn(id, 2000, true))
		s.inLast(s.last().Count(id, night.Count{Amount: 2000 + net}))
	}
	s.inLast(s.last().Close(night.OnTheBooks, nil))
	s.now = s.now.AddDate(0, 1, 0)
}

func (s *scene) book() *ledger.Book {
	var results []night.Result
	for _, n := range s.nights {
		results = append(results, n.Result())
	}
	return ledger.NewBook(s.club, s.ledger, results)
}

func (s *scene) debts(number night.Number) *ledger.Debts {
	s.t.Helper()
	d, err := s.book().Debts(number)
	if err != nil {
		s.t.Fatal(err)
	}
	return d
}

func (s *scene) wantDue(number night.Number, want string) {
	s.t.Helper()
	var due []string
	for _, p := range s.debts(number).Due {
		due = append(due, s.book().TellIn(s.debts(number).Currency, p))
	}
	if got := strings.Join(due, "; "); got != want {
		s.t.Errorf("night %d\n got %s\nwant %s", number, got, want)
	}
}
