package history_test

import (
	"maps"
	"net/url"
	"strings"
	"testing"

	"houserules/domain/history/historytest"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
)

// owing is each player's net in March, and what he is still owed.
type owing struct{ net, owed money.Cents }

func (s *scene) march() map[player.ID]owing {
	s.t.Helper()
	book, err := s.Store.Book(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	all := map[player.ID]owing{}
	for _, row := range book.Standings(historytest.Date.Month()).Rows {
		all[row.Player] = owing{row.Net, book.Owed()[row.Player]}
	}
	return all
}

func TestACardIsDisputedFromAPhoneAfterTheNightIsPaid(t *testing.T) {
	s := newScene(t)
	s.write(historytest.Stud)
	s.write("game holdem\nseat Ann 18.75, seat Bob 21.50, seat Cy 19.75\nAnn folds, Bob folds")
	s.close()
	s.host.Get("/debts").Submit("/nights/1/all-paid", url.Values{}).OK()
	s.begin(2026_06_05)
	paid := map[player.ID]owing{1: {-150, 0}, 2: {125, 0}, 3: {25, 0}}
	if got := s.march(); !maps.Equal(got, paid) {
		t.Fatalf("before the dispute March stands at %v", got)
	}

	phone := browsertest.Open(t, s.Site, role.Viewer, browsertest.Phone)
	phone.Go("/history")
	phone.Choose(`[name="game"]`, "Seven-Card Stud")
	phone.Press("Find hands")
	phone.Tap(".history-hand")
	phone.Press("The pot")
	phone.WaitText("Bob takes $2.75.")
	phone.Fill(`[name="note"]`, "Ann here: that 3 was the queen of diamonds.")
	phone.Press("Flag this pot")
	phone.WaitText("The pot is flagged.")
	phone.Audit()
	phone.Shot("flagged")

	host := browsertest.Open(t, s.Site, role.Host, browsertest.Portrait)
	host.Go("/disputes")
	host.Tap(".history-links a")
	host.Choose(`[aria-label="Ann's down card 3"]`, "Qd")
	host.Press("Try it")
	host.WaitText("Ann wins with three queens.")
	if got := strings.Join(strings.Fields(host.Text(".history-differences tbody")), " "); got != "Ann +$2.75 Bob −$2.75" {
		t.Errorf("the differences are %q", got)
	}
	if got := s.march(); !maps.Equal(got, paid) {
		t.Errorf("a what-if moved March to %v", got)
	}
	host.Shot("what-if")
	host.Fill(`#outcome [name="reason"]`, "Cy saw it too.")
	host.Press("Amend the pot")
	host.WaitText("The pot is amended.")
	host.Audit()
	host.Shot("amended")

	if got, want := s.march(), (map[player.ID]owing{1: {125, 275}, 2: {-150, -275}, 3: {25, 0}}); !maps.Equal(got, want) {
		t.Errorf("March stands at %v, want %v", got, want)
	}
	phone.Go("/debts")
	phone.WaitText("Bob pays Ann $2.75")
	phone.Go("/standings?month=2026-03")
	if got := strings.Join(strings.Fields(phone.Text("tbody tr")), " "); !strings.HasPrefix(got, "1 Ann +$1.25") {
		t.Errorf("the standings start %q", got)
	}
	s.host.Get("/seasons").Submit("/seasons", url.Values{"name": {"Spring"}, "first": {"2026-03-01"}, "last": {"2026-05-31"}}).OK()
	s.host.Get("/seasons/Spring").Says("Ann is the champion +$1.25")

	host.Press("Reverse this amendment")
	host.Fill(`[name="reason"]`, "That was another night.")
	host.Press("Reverse the amendment")
	host.WaitText("The amendment is reversed.")
	if got := s.march(); !maps.Equal(got, paid) {
		t.Errorf("the reversal leaves March at %v", got)
	}
	s.host.Get("/seasons/Spring").Says("Bob is the champion +$1.25")
	s.wantSound()
}

func TestTheReplayerStepsByEventAndStreetOnAPhone(t *testing.T) {
	s := newScene(t)
	s.write(historytest.Stud)
	phone := browsertest.Open(t, s.Site, role.Viewer, browsertest.Phone)
	shows := func(said, pot string) {
		t.Helper()
		phone.WaitText(said)
		if got := phone.Text(".table-pot strong"); got != pot {
			t.Errorf("at %q the pot is %s, want %s", said, got, pot)
		}
	}
	phone.Go(hand1)
	phone.Press("Replay")
	shows("Cy deals Seven-Card Stud.", "$0")
	scrolls := phone.Scrolls()
	phone.Press("Next step")
	shows("Everybody antes 25¢.", "75¢")
	phone.Press("Next street")
	shows("Ann calls $1.", "$2.75")
	phone.Press("Back a step")
	shows("Cy folds.", "$1.75")
	for range 3 {
		phone.Press("Next street")
	}
	phone.WaitText("Fifth card · step")
	phone.Audit()
	phone.Shot("replay")
	phone.Reload()
	phone.WaitText("Fifth card · step")

	phone.Wifi(false, 0)
	phone.Press("Next street")
	phone.WaitText("The server could not be reached")
	phone.Wifi(true, 0)
	for range 2 {
		phone.Press("Next street")
	}
	shows("Bob takes $2.75.", "$0")
	phone.Wait(".ruling-won")
	phone.Shot("replay-end")
	phone.Press("Back a street")
	phone.WaitText("Seventh card · step")
	if phone.Scrolls() != scrolls {
		t.Error("the controls had to be scrolled to")
	}
}
