package history_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"regexp"
	"testing"

	"houserules/domain/audit"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
)

var noMoney = regexp.MustCompile(`.{0,60}\$0(\.00)?([^.\d]|\.\D|\.?$).{0,60}`)

func TestAHandWithoutAmountsShowsItsWinnerAndNoMoney(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Winner + historytest.KingsOverQueens + "resume")
	s.viewer.Get("/history").Says("winner only", "referee called", "Ann won")
	s.viewer.Get("/history?won=1&player=1").Says("Ann won")
	s.viewer.Get("/history?won=1&player=2").Says("No such hands")
	s.viewer.Get(hand1).Says("No amounts were entered", "The dispute between Ann and Bob", "By the cards, Bob wins. As it stands, Ann wins.")
	s.viewer.Get(hand1+"/pots/2").Says("A pair of kings", "This ruling moved no money", "Flag that pot").Omits("Who put in what")
	s.viewer.Get(hand1+"/replay?at=999").Says("The referee rules: Bob wins.", "A pair of kings").Omits("Nothing to pay")
	s.flag(pot1, "Bob had kings").OK()
	addresses := []string{"/history", hand1, pot1, hand1 + "/pots/2", dispute1, dispute1 + "?try=void"}
	for at := range len(s.now().Hand.Log()) {
		addresses = append(addresses, fmt.Sprint(hand1, "/replay?at=", at))
	}
	for _, address := range addresses {
		if found := noMoney.FindString(s.host.Get(address).OK().Text()); found != "" {
			t.Errorf("%s says %q", address, found)
		}
	}

	s.amend(dispute1, "?try=winners&winner.high=2").OK().Says("No money moves.")
	s.viewer.Get(hand1).Omits("disagrees")
	s.viewer.Get("/history").Says("Bob won")
	s.wantStacks("$20 $20 $20")
	s.wantSound()
}

func TestAHandThatIsReopenedSaysSoAndIsNotAmended(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Chips)
	s.flag(pot1, "Who won?").OK()
	page, action := s.whatIf(dispute1, "?try=void")
	s.do(s.now().Settle())
	s.viewer.Get(hand1).Says("This hand is over, and the referee is settling a dispute").Omits("still being played")
	page.Submit(action, url.Values{"reason": {"Void"}}).Says("Finish that at the table first")
	s.wantStacks("$23.50 $17.75 $18.75")
	s.wantSound()
}

func TestEveryPageOfAHandOpensAtEveryLevel(t *testing.T) {
	t.Parallel()
	s, games := newScene(t), historytest.Games(t)
	for i := range 4 * len(hand.Levels()) {
		game, n := games[(i/6*7*(i+1))%len(games)], historytest.NewNight(t)
		n.Simulate(game, 3, hand.Levels()[i%6], rand.New(rand.NewPCG(uint64(i), 0)))
		for _, tap := range historytest.TapsOf(s.now(), n.Hand) {
			s.do(tap, nil)
		}
		address, h := fmt.Sprint("/nights/1/hands/", i+1), n.Read(1)
		for _, page := range []string{"", "/chances", "/export/hand"} {
			s.viewer.Get(address + page).OK()
		}
		for _, deal := range h.Story().Deals[:1] {
			for _, street := range deal.Streets {
				s.viewer.Get(fmt.Sprint(address, "/replay?at=", street.To)).OK()
			}
		}
		for _, p := range audit.Open(h).Pots {
			s.viewer.Get(fmt.Sprint(address, "/pots/", p.Number)).OK()
		}
	}
	s.wantSound()
}

func TestARulingThatDisagreesLeadsToFlaggingThePot(t *testing.T) {
	s := newScene(t)
	s.write(historytest.Winner + historytest.KingsOverQueens + "resume")
	s.write(historytest.AnotherGame)
	phone := browsertest.Open(t, s.Site, role.Viewer, browsertest.Phone)
	for name, address := range map[string]string{
		"list": "/history", "take": "/nights/1/hands/2/pots/1", "ruling": hand1 + "/pots/2", "replay": hand1 + "/replay?at=999",
	} {
		phone.Go(address)
		phone.Audit()
		phone.Shot(name)
	}
	phone.Go(hand1)
	phone.Audit()
	phone.Shot("hand")
	phone.Press("Flag that pot")
	phone.Fill(`[name="note"]`, "Bob had kings.")
	phone.Press("Flag this pot")
	phone.WaitText("The pot, as it stands")
}
