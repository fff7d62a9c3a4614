package odds_test

import (
	"math/rand/v2"
	"testing"

	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// scrollTo brings the frame near enough to be loaded.
func scrollTo(d *browsertest.Device) {
	d.Until(`(document.querySelector("odds-frame")?.scrollIntoView(), document.querySelector("odds-frame") !== null)`)
}

func TestARulesPageSurveysWhatIsChosen(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Landscape)
	d.Go("/games/five-card-draw")
	scrollTo(d)
	d.WaitText("A player draws to the cards that make his hand")
	d.Tap(`[name="option.goal"][value=low]`)
	scrollTo(d)
	d.WaitText("Eight low")
	d.Shot("rules-with-odds")
}

func TestTheReplayerShowsChances(t *testing.T) {
	site := webtest.Start(t)
	dealer := tabletest.Start(t, site, "Ann", "Bob", "Zoë")
	dealer.Tap("deal", "game", "seven-card-stud").OK()
	dealer.PlayUntil(simulate.NewPlayers(rand.New(rand.NewPCG(1, 1)), simulate.Style{}), nil)

	d := browsertest.Open(t, site, role.Viewer, browsertest.Portrait)
	d.Go("/nights/1/hands/1/replay")
	scrollTo(d)
	d.WaitText("As it ended")
	d.WaitText("in the order in which they were entered")
	d.Audit()
	d.Shot("replay-with-chances")
}
