package history_test

import (
	"net/url"
	"strings"
	"testing"

	"houserules/domain/history/historytest"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
)

func TestAWhatIfChangedAfterItWasTriedIsShownAndNotPosted(t *testing.T) {
	t.Parallel()
	s := newScene(t)
	s.write(historytest.Stud)
	s.flag(pot1, "Hm").OK()
	for _, c := range []struct {
		tried   string
		changed url.Values
		want    string
	}{
		{queenForThree, url.Values{"down.0": {"Qs", "7d", "7h"}}, "Ann had 7♥, not 3♥."},
		{queenForThree, url.Values{"down.0": {"Qs", "7d", "3h"}}, "nothing to amend"},
		{queenForThree, url.Values{"down.0": {"Qs", "7d", "Ks"}}, "is both in Ann's hand and in Bob's hand"},
		{queenForThree, url.Values{"option.goal": {"low"}}, "The game was Seven-Card Stud (low)"},
		{queenForThree, url.Values{"twist": {"", "running-wild"}}, "Running Wild, not"},
		{"?try=winners&winner.high=1", url.Values{"winner.high": {"", "3"}}, "The host names Cy as the winner."},
	} {
		page, action := s.whatIf(dispute1, c.tried)
		c.changed.Set("reason", "We all saw it.")
		shown := page.Submit(action, c.changed).OK().Says("nothing was amended", c.want)
		if !strings.Contains(shown.Body, "We all saw it.") {
			t.Errorf("changing %v loses the reason", c.changed)
		}
		s.wantStacks("$18.75 $21.50 $19.75")
	}

	page, action := s.whatIf(dispute1, "?try=winners&winner.high=1")
	shown := page.Submit(action, url.Values{"winner.high": {"3"}, "reason": {"It was Cy's."}})
	shown.Submit(dispute1+"/amend?try=winners&winner.high=3", nil).OK().Says("The pot is amended", "It was Cy's.").Omits("did not judge")
	s.wantStacks("$18.75 $18.75 $22.50")
}

func TestChangingACardPutsAwayTheButtonToAmend(t *testing.T) {
	s := newScene(t)
	s.write(historytest.Stud)
	s.flag(pot1, "Three queens").OK()
	s.rename(2, "Robert")
	const card = `[aria-label="Ann's down card 3"]`
	host := browsertest.Open(t, s.Site, role.Host, browsertest.Portrait)
	host.Go(dispute1 + queenForThree)
	host.Fill(`#outcome [name="reason"]`, "Cy saw it too.")
	host.Choose(card, "7h")
	host.WaitText("You have changed the what-if.")
	host.Until(`document.getElementById("what-if-outcome").hidden`)
	host.Shot("what-if-changed")
	host.Choose(card, "Qd")
	host.Until(`!document.getElementById("what-if-outcome").hidden`)
	host.Choose(card, "7h")
	host.Press("Try it")
	host.WaitText("Ann wins with two pair")
	host.Audit()
	host.Shot("what-if-again")
	host.Press("Amend the pot")
	host.WaitText("The pot is amended.")
	s.viewer.Get(dispute1).Says("Ann had 7♥, not 3♥.", "Cy saw it too.")

	host.Go(hand1 + "/replay?at=999")
	host.WaitText("The pot, as amended")
	host.Shot("replay-amended")
	host.Resize(browsertest.Phone)
	host.Audit()
	host.Shot("replay-amended-phone")
	host.Go(hand1)
	host.Shot("hand-amended-phone")
}

func TestAWhatIfTellsTheJokersApart(t *testing.T) {
	s := newScene(t)
	s.write("game five-card-draw jokers=2\n" + three + "record showdown\ncontenders Ann Bob\nAnn puts-in 0, Bob puts-in 0, Cy puts-in 0\n" +
		"Ann Jk Kd 2c 3c 7d, Bob 9s 9d 8c 3d 4h")
	s.flag(pot1, "Bob had the other joker").OK()
	s.host.Get(dispute1+"?try=cards&down.1=9s&down.1=9d&down.1=8c&down.1=3d&down.1=Jr").OK().Says("Joker 2", "three nines")
}

func TestTheAuditOfABetAgainstThePotNamesOnlyTheBet(t *testing.T) {
	s := newScene(t)
	s.write("game in-between\n" + three + "Ann 2c Kd, Ann wagers 0.25, board 9s\nBob 2d Qd, Bob wagers 0.50, board 8s")
	s.viewer.Get(hand1+"/pots/2").OK().Says("Bob's bet of 50¢", "Left from before").Omits("bet of 50¢, ", "Earlier deals")
}
