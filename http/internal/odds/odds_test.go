package odds_test

import (
	"math/rand/v2"
	"net/http"
	"net/url"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

func surveyOf(t *testing.T, game rules.Rules, players string) string {
	t.Helper()
	packed, err := rulesfile.Pack(game)
	if err != nil {
		t.Fatal(err)
	}
	return "/odds?" + url.Values{"rules": {packed}, "players": {players}}.Encode()
}

func TestSurvey(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	game, err := catalogue.Build("bullshit", nil, []rules.TwistID{"running-wild"})
	if err != nil {
		t.Fatal(err)
	}
	first := viewer.Get(surveyOf(t, game, "10")).OK().Says("Five of a kind", "simulated deals for 10 players", "No claims are made").Omits("Pot splits")
	if again := viewer.Get(surveyOf(t, game, "10")).OK(); again.Text() != first.Text() {
		t.Errorf("first %s\nthen %s", first.Text(), again.Text())
	}
	viewer.Get(surveyOf(t, game, "11")).Is(http.StatusUnprocessableEntity).Says("2 to 10 players")
	viewer.Get("/odds?players=2&rules=xyz").Is(http.StatusUnprocessableEntity).Says("damaged")
	game.Steps = game.Steps[:1]
	viewer.Get(surveyOf(t, game, "2")).Is(http.StatusUnprocessableEntity).Says("no way to end")
}

func TestEveryGameSurvivesItsAddress(t *testing.T) {
	for _, game := range cataloguetest.Variants(t) {
		address, err := url.Parse(surveyOf(t, game, "2"))
		if err != nil {
			t.Fatal(err)
		}
		if back, err := rulesfile.Unpack(address.Query().Get("rules")); err != nil || string(rulesfile.Write(back)) != string(rulesfile.Write(game)) {
			t.Fatalf("%s %v %v: %v", game.ID, game.Options, game.Twists, err)
		}
	}
}

func TestTheSurveyLoadsApartAndFollowsTheSeats(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Landscape)
	d.Go("/gallery/odds/what-wins-two-halves")
	d.WaitText("simulated deals for 6 players")
	d.WaitText("Pot carries")
	d.Shot("what-wins")

	d.Wifi(false, 0)
	d.Press("13")
	d.WaitText("could not be reached")
	d.Wifi(true, 0)
	d.Press("Try again")
	d.WaitText("simulated deals for 13 players")
	d.Resize(browsertest.Phone)
	d.Audit()
	d.Shot("what-wins")
}

func TestChancesAreOnlyForAFinishedHand(t *testing.T) {
	const chances = "/nights/1/hands/1/chances"
	site := webtest.Start(t)
	viewer, dealer := site.Pair(role.Viewer), tabletest.Start(t, site, "Ann", "<b>Zoë</b>")
	viewer.Get(chances).Is(http.StatusNotFound)

	players := simulate.NewPlayers(rand.New(rand.NewPCG(1, 1)), simulate.Style{})
	dealer.Tap("deal", "game", "holdem").OK()
	dealer.PlayUntil(players, func(p *hand.Prompt) bool { return p.Topic == hand.AboutShow })
	for dealer.Night().Hand.Prompt().Topic == hand.AboutShow {
		dealer.Answer(players.Answer(dealer.Night().Hand)).OK()
	}
	viewer.Get(chances).Is(http.StatusNotFound).Says("no finished hand 1")

	dealer.Answer(hand.Answer{Option: hand.Pay}).OK()
	viewer.Get(chances).OK().Says("<b>Zoë</b>", "from 20,000 deals", "Exact: all 990 deals", "As it ended")

	dealer.Tap("undo").OK()
	viewer.Get(chances).Is(http.StatusNotFound)
}
