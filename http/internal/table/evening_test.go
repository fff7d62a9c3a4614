package table_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/events/eventstest"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

func players(seed uint64, style simulate.Style) *simulate.Players {
	return simulate.NewPlayers(rand.New(rand.NewPCG(seed, 0)), style)
}

func about(topic hand.Topic) func(*hand.Prompt) bool {
	return func(p *hand.Prompt) bool { return p.Topic == topic }
}

func tablet(t *testing.T, site *webtest.Site) *tabletest.Finger {
	t.Helper()
	return tabletest.Sit(t, site, browsertest.Open(t, site, role.Dealer, browsertest.Landscape))
}

// call deals a game through the picker.
func call(f *tabletest.Finger, game string) {
	f.Press("All games")
	f.Tap(`a[href="/games/` + game + `"]`)
	f.Tap(".button.primary.big.wide")
	f.Settle()
}

// enter taps cards, without waiting for the server between them.
func enter(f *tabletest.Finger, faces ...string) {
	for _, face := range faces {
		f.Device.Tap(`#table-pad [value="` + face + `"]`)
	}
}

func TestAnEveningOfBaseballOutlivesAKill(t *testing.T) {
	t.Parallel()
	site, server := webtest.Launch(t, eventstest.Options(t))
	f := tablet(t, site)
	if browsertest.Eval[bool](f.Device, "isSecureContext") {
		t.Fatal("the page is a secure context, which a tablet's is not")
	}
	f.Press("Start the night")
	f.Tap(`.table-levels [value=everything]`)
	for i, name := range []string{"Ann", "Bob", "<b>Zoë</b>"} {
		f.Fill("[name=name]", name)
		f.Press("Sit down")
		f.WaitText(fmt.Sprintf("%d. %s", i+1, name))
	}
	f.Press("Close")
	f.WaitText("Ann deals, and chooses the game.")
	call(f, "baseball")

	f.WaitText("Everybody is dealt two down and one up.")
	enter(f, "3h", "Kd", "7c")
	f.WaitText("match 75¢, or fold")
	f.Press("Match")
	f.BetByBet(true)
	f.Press("Bet 50¢")
	f.Press("All call")
	enter(f, "Qs", "Kc")
	f.Settle()

	server.Kill()
	enter(f, "8d")
	f.WaitText("Not saved yet: eight of diamonds.")
	server.Start()
	f.WaitText("opens the betting")
	f.WaitGone("#table-link")
	f.Reload()
	if pot := f.Text(".table-pot strong"); pot != "$3" {
		t.Errorf("after the restart the pot is %s, want $3", pot)
	}

	f.Press("Check around")
	enter(f, "Qh", "2d", "Jc")
	f.Press("Check around")
	enter(f, "5s", "6h", "Td")
	f.Press("Check around")
	f.Until(`document.querySelectorAll(".table-back").length === 9`)
	f.Press("Bet $1")
	f.Press("All call")
	enter(f, "9s", "2c", "7h", "Kh", "5d", "Js", "Ac", "As", "6c")

	f.WaitText("Bob takes $6.")
	if won := f.Text(".ruling-won .ruling-name"); won != "Four queens" {
		t.Errorf("the winning hand is %q", won)
	}
	f.Wait(`.ruling-won [aria-label*="three of hearts, wild, as Q"]`)
	if !tabletest.Tonight(t, site).InPlay() {
		t.Error("the pot was paid before the table had seen the ruling")
	}
	f.Press("Pay")
	f.WaitText("Bob deals, and chooses the game.")
	if got := f.Texts(".table-stack"); len(got) != 3 || got[0] != "$18.25" || got[1] != "$23.50" || got[2] != "$18.25" {
		t.Errorf("the stacks are %v", got)
	}
	if f.Scrolls() > 0 {
		t.Errorf("%d taps needed scrolling", f.Scrolls())
	}

	f.Go("/history")
	f.WaitText("Baseball")
	f.Go("/nights/1/hands/1")
	f.WaitText("four queens")
	f.Go("/standings")
	f.WaitText("+$3.50")
	f.WaitText("<b>Zoë</b>")
}
