package history_test

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
)

func TestTheReplayerShowsAnAmendmentUntilItIsReversed(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.flag(pot1, "Three queens").OK()
	s.amend(dispute1, queenForThree).OK()
	s.viewer.Get(hand1+"/replay").Says("Amended on", "Ann had Q♦, not 3♥.").Omits("as amended")
	s.viewer.Get(hand1+"/replay?at=999").Says("Bob takes $2.75.", "The pot, as amended", "Ann takes $2.75.")
	if body := s.viewer.Get(hand1).Body; !regexp.MustCompile(`Amended on [^.]+\. Ann had`).MatchString(body) {
		t.Errorf("the notice runs its sentences together: %s", body)
	}
	s.host.Get(dispute1).Submit(dispute1+"/reverse", because("Wrong hand")).OK()
	s.viewer.Get(hand1+"/replay?at=999").Omits("Amended on", "as amended")
}

func TestAnOverruledHandNeverSaysThatItWasNotJudged(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.StudToShowdown + "overrule \"Bob mucked\"\nwinners Ann")
	s.viewer.Get(hand1).OK().Omits("did not judge")
	s.viewer.Get(pot1).OK().Says("it overruled the referee").Omits("did not judge")
	for at := range len(s.now().Hand.Log()) + 1 {
		s.viewer.Get(fmt.Sprint(hand1, "/replay?at=", at)).OK().Omits("did not judge")
	}
}

func TestADisputeLapsesWithAHandThatIsCalledOff(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.PrivateRound + "pay\nunfinished")
	s.flag(pot1, "Who won?").OK()
	s.do(s.now().Play((*hand.Hand).CallOff))
	s.viewer.Get(pot1).Says("none of its rulings stands")
	s.host.Get(dispute1).Says("called this hand off").Omits("as it stands", "Uphold").
		Submit(dispute1+"/uphold", because("Void")).OK().Says("lapsed").Omits("The pot stands")
}

func TestOldHandsKeepTheirCurrency(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.flag(pot1, "Three queens").OK()
	s.close()
	s.changeClub(func(c *club.Club) ([]event.Event, error) {
		settings := c.Settings
		settings.Currency = "€"
		return []event.Event{club.SettingsChanged{Settings: settings}}, nil
	})
	for _, address := range []string{"/history", hand1, pot1, hand1 + "/replay?at=999", dispute1 + queenForThree} {
		s.host.Get(address).OK().Says("$").Omits("€", "Night 1", "night 1")
	}
}

func TestADiscardedNightLeavesTheHistory(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.host.Get(hand1).Submit(hand1+"/star", nil).OK()
	s.flag(pot1, "Three queens").OK()
	audit := s.viewer.Get(pot1)
	s.do(s.now().Discard())

	s.viewer.Get("/history").Says("No hands yet").Omits("Seven-Card Stud")
	s.viewer.Get("/history?starred=1").Says("No such hands")
	s.viewer.Get("/disputes").Says("Nothing is disputed")
	for _, address := range []string{hand1, pot1, dispute1, hand1 + "/export/hand"} {
		s.viewer.Get(address).Is(http.StatusNotFound).Says("discarded")
	}
	audit.Submit(pot1+"/flag", url.Values{"note": {"Again"}}).Is(http.StatusNotFound)
	s.wantSound()
}
