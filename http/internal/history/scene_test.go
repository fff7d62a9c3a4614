package history_test

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"strings"
	"testing"

	"houserules/domain/calendar"
	"houserules/domain/event"
	"houserules/domain/history/historytest"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/role"
	"houserules/events"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

const (
	three    = "seat Ann 20, seat Bob 20, seat Cy 20\n"
	hand1    = "/nights/1/hands/1"
	pot1     = hand1 + "/pots/1"
	dispute1 = "/nights/1/disputes/1"
	// queenForThree gives Ann of historytest.Stud a third queen, and so Bob's $2.75.
	queenForThree = "?try=cards&down.0=Qs&down.0=7d&down.0=Qd"
)

// scene is a club of Ann, Bob and Cy, whose first night has begun.
type scene struct {
	*webtest.Site
	t            *testing.T
	host, viewer *webtest.Client
	night        night.Number
}

func newScene(t *testing.T) *scene {
	t.Helper()
	site := webtest.Start(t)
	s := &scene{Site: site, t: t, host: site.Pair(role.Host), viewer: site.Pair(role.Viewer)}
	for _, name := range []string{"Ann", "Bob", "Cy"} {
		s.run(func(tx *projections.Tx) error {
			added, err := tx.Club().AddPlayer(name)
			if err != nil {
				return err
			}
			return tx.RecordClub(added...)
		})
	}
	s.begin(historytest.Date)
	return s
}

func (s *scene) run(decide func(*projections.Tx) error) {
	s.t.Helper()
	command := events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Tablet"}}
	if _, err := s.Store.Run(s.t.Context(), command, decide); err != nil {
		s.t.Fatal(err)
	}
}

func (s *scene) begin(date calendar.Date) {
	s.t.Helper()
	s.run(func(tx *projections.Tx) error {
		n, err := tx.NextNight()
		if err != nil {
			return err
		}
		s.night = n.Number
		return tx.RecordNight(n.Number, night.Began{Date: date, Currency: money.Dollars})
	})
}

// now is the latest night as it stands.
func (s *scene) now() *night.Night {
	s.t.Helper()
	n, err := s.Store.Night(s.t.Context(), s.night)
	if err != nil {
		s.t.Fatal(err)
	}
	return n
}

func (s *scene) do(events []event.Event, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	s.run(func(tx *projections.Tx) error { return tx.RecordNight(s.night, events...) })
}

// write plays a written hand, or more of the one in play.
func (s *scene) write(text string) {
	s.t.Helper()
	for _, tap := range historytest.Taps(s.t, s.now(), text) {
		s.do(tap, nil)
	}
}

// close counts every stack at the app's figure, and closes the night.
func (s *scene) close() {
	s.t.Helper()
	for _, seat := range s.now().Seats {
		s.do(s.now().Count(seat.Player, night.Count{Amount: s.now().Stack(seat.Player)}))
	}
	s.do(s.now().Close(night.OnTheBooks, nil))
}

func (s *scene) flag(pot, note string) *webtest.Reply {
	s.t.Helper()
	return s.viewer.Get(pot).OK().Submit(pot+"/flag", url.Values{"note": {note}})
}

// whatIf tries a query on a dispute as the host, and returns the page with the action of its form to amend.
func (s *scene) whatIf(dispute, query string) (*webtest.Reply, string) {
	s.t.Helper()
	page := s.host.Get(dispute + query).OK()
	for _, action := range page.Attributes("form", "action") {
		if strings.HasPrefix(action, dispute+"/amend?") {
			return page, action
		}
	}
	s.t.Fatalf("there is no form to amend in: %s", page.Text())
	return nil, ""
}

func (s *scene) amend(dispute, query string) *webtest.Reply {
	s.t.Helper()
	page, action := s.whatIf(dispute, query)
	return page.Submit(action, because("We all saw it."))
}

func because(reason string) url.Values { return url.Values{"reason": {reason}} }

func (s *scene) wantStacks(want string) {
	s.t.Helper()
	if n := s.now(); fmt.Sprint(n.Stack(1), n.Stack(2), n.Stack(3)) != want {
		s.t.Errorf("the stacks are %v, %v and %v, want %s", n.Stack(1), n.Stack(2), n.Stack(3), want)
	}
}

// wantSound requires that the tables are what a rebuild would make of the log.
func (s *scene) wantSound() {
	s.t.Helper()
	if report, err := s.Store.Verify(s.t.Context()); err != nil || !report.OK() {
		s.t.Errorf("verify says %+v, %v", report, err)
	}
}
