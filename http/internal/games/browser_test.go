package games_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// settle waits until the page has caught up with its form.
func settle(d *browsertest.Device) { d.Until(`!document.querySelector("#games-live[aria-busy]")`) }

func review(d *browsertest.Device, name string) {
	for _, size := range slices.Backward(browsertest.Sizes) {
		d.Resize(size)
		d.Audit()
		d.Shot(name)
	}
}

func TestFindingAGame(t *testing.T) {
	d := browsertest.Open(t, seated(t, eight[:7]...), role.Dealer, browsertest.Landscape)
	d.Go("/games/omaha")
	d.Press("★ Favourite")
	d.Wait(`[aria-pressed="true"]`)
	d.Go("/games")
	review(d, "picker")
	shown := func(want ...string) {
		t.Helper()
		if got := d.Texts(".games-face strong"); !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := d.Text("[data-usual] strong"); got != "Omaha ★" {
		t.Errorf("the first game is %q", got)
	}
	d.Fill(`[name="q"]`, "357")
	shown("3-5-7")
	for asked, want := range spellings {
		d.Fill(`[name="q"]`, asked)
		shown(want...)
	}
	d.Fill(`[name="q"]`, "centre")
	shown("The Good, the Bad and the Ugly", "Iron Cross", "Jacks & Piss")
	d.Tap(`[name="family"][value="guts"]`)
	shown("Jacks & Piss")
	d.Fill(`[name="q"]`, "razz")
	shown("Razz")
	d.Fill(`[name="q"]`, "snap")
	d.WaitText("No such game")
}

func TestDealingFromThePicker(t *testing.T) {
	site := seated(t, "Ann", "Bob", "Cy")
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	dealt := func(title string, level hand.Level) {
		t.Helper()
		d.Wait(".table")
		h := tabletest.Tonight(t, site).Hand
		if got := catalogue.Title(h.Rules, "$"); got != title || h.Level != level {
			t.Errorf("dealt %s at the level %s, want %s at %s", got, h.Level, title, level)
		}
		tabletest.NewDealer(t, site).PlayUntil(callers(1), nil)
		d.Go("/games")
	}

	d.Go("/games")
	d.Press("Baseball")
	if d.Taps() != 1 || d.Scrolls() != 0 {
		t.Errorf("a game with its defaults took %d taps and %d scrolls", d.Taps(), d.Scrolls())
	}
	dealt("Baseball", hand.Everything)

	d.Press("Cards shown, with amounts")
	d.Press("Options and rules of Omaha")
	d.Tap(`[name="option.goal"][value="low"]`)
	settle(d)
	d.Tap(`[name="twist"][value="running-wild"]`)
	settle(d)
	d.Press("Deal Omaha")
	dealt("Omaha (low) with Running Wild", hand.ShowdownOnly)

	d.Fill(`[name="name"]`, "Acey Deucey")
	d.Press("Deal it")
	dealt("Acey Deucey", hand.ResultOnly)

	if got := d.Texts("[data-usual] strong"); !slices.Equal(got, []string{"Omaha", "Baseball"}) {
		t.Errorf("the recent games are %q", got)
	}
	d.Wait(`[name="level"][value="showdown"]:checked + span`)
}

func TestTheRulesFollowTheSwitches(t *testing.T) {
	d := browsertest.Open(t, seated(t, eight[:7]...), role.Dealer, browsertest.Landscape)
	d.Go("/games/seven-card-stud")
	if len(d.Texts(`label:has([name="option.declare"])`)) > 0 {
		t.Error("declaring is offered in a game for high")
	}
	d.Tap(`[name="option.goal"][value="high-low"]`)
	settle(d)
	d.Tap(`[name="option.declare"][type="checkbox"]`)
	settle(d)
	d.Tap(`[name="option.wild"][value="4"]`)
	settle(d)
	d.Tap(".games-wilds summary")
	d.Tap(`[name="option.wild"][value="Js"]`)
	settle(d)
	d.Tap(`[name="twist"][value="st-valentines"]`)
	for range 2 {
		for _, want := range []string{"Declare high, low or both", "Fours and the jack of spades are wild", "Hearts are dead", "ironphoenix", "Heart flush"} {
			d.WaitText(want)
		}
		settle(d)
		d.Reload()
	}
	review(d, "rules")
}

// buildSevens builds "stud, fours wild, an up seven passes a card left, high-low" from nothing.
func buildSevens(d *browsertest.Device) {
	choose := func(name, option string) {
		d.Choose(`[name="`+name+`"]`, option)
		settle(d)
	}
	press := func(labels ...string) {
		for _, label := range labels {
			d.Press(label)
			settle(d)
		}
	}

	d.Go("/games")
	d.Press("Invent a game")
	d.Press("From scratch")
	d.Fill(`[name="name"]`, "Sevens Away")
	settle(d)
	press("Deal")
	choose("steps.1.down", "2")
	choose("steps.1.up", "1")
	choose("steps.3.down", "0")
	choose("steps.3.up", "1")
	press("Copy step 3", "Copy step 3")
	// New steps go in at the end, so two of the bets are moved up between the streets.
	press("Bet", "Move step 6 earlier", "Move step 5 earlier", "Bet", "Move step 7 earlier", "Bet", "Deal", "Bet")
	press("What up cards set off", "Pass a card left")
	d.Tap(`[name="judging.wild-ranks"][value="4"]`)
	settle(d)
	press("High-low")
	for _, want := range []string{
		"Three times: one card up. Bet.", "Fours are wild.",
		"If you get a seven face up, you must pass any one of your cards to the left.",
		"The best high hand splits the pot with the best low",
	} {
		d.WaitText(want)
	}
	settle(d)
}

// passingSeed finds a shuffle in which somebody is dealt an up seven.
func passingSeed(t *testing.T, dealt *hand.Hand) uint64 {
	t.Helper()
	for seed := range uint64(100) {
		h, players := dealt.Clone(), callers(seed)
		for !h.Over {
			if h.Prompt().Topic == hand.AboutPass {
				return seed
			}
			events, err := h.Decide(players.Answer(h))
			must(t, err)
			must(t, simulate.Apply(h, events))
		}
	}
	t.Fatal("nobody ever had to pass a card")
	return 0
}

func callers(seed uint64) *simulate.Players {
	return simulate.NewPlayers(rand.New(rand.NewPCG(seed, 0)), simulate.Style{})
}

func TestBuildingPlayingAndAuditingAGame(t *testing.T) {
	site := seated(t, "Ann", "Bob", "Cy")
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	buildSevens(d)
	d.WaitText("simulated deals")
	review(d, "builder")
	d.Press("Save the game")
	d.WaitText("Version 1 is saved")

	own, _ := present(t, site).Club.Invention("our-sevens-away")
	up, bet := rules.Step{Do: rules.Deal, Up: 1}, rules.Step{Do: rules.Bet}
	want := rules.Rules{
		ID: "our-sevens-away", Name: "Sevens Away", Version: 1, Seats: 7,
		Steps: []rules.Step{
			{Do: rules.Deal, Down: 2, Up: 1}, bet, up, bet, up, bet, up, bet, {Do: rules.Deal, Down: 1}, bet, {Do: rules.Showdown},
		},
		Triggers: []rules.Trigger{{Rank: cards.Seven, Effect: rules.PassLeft}},
		Judging: rules.Judging{
			Halves: []rules.Half{{Name: "high", Goal: rules.High}, {Name: "low", Goal: rules.Low, Lowball: rules.AceToFive}},
			Wilds:  []rules.Wild{{Kind: rules.WildRanks, Ranks: []cards.Rank{cards.Four}}},
		},
	}
	if !reflect.DeepEqual(own.Versions, []rules.Rules{want}) {
		t.Errorf("got %+v", own.Versions)
	}

	d.Go("/games")
	d.Press("Sevens Away")
	finger := tabletest.Sit(t, site, d)
	players := callers(passingSeed(t, tabletest.Tonight(t, site).Hand))
	finger.PlayUntil(players, func(p *hand.Prompt) bool { return p.Topic == hand.AboutPass })
	if p := tabletest.Tonight(t, site).Hand.Prompt(); p == nil || !strings.Contains(p.Say, " 7") {
		t.Fatalf("no seven made anybody pass: %+v", p)
	}
	finger.PlayUntil(players, nil)
	if played := tabletest.Tonight(t, site).Played[0]; !played.Over || played.Pot != 75 || played.Game != want.ID {
		t.Errorf("the hand ended as %+v", played)
	}

	d.Go("/history")
	d.WaitText("Sevens Away")
	d.Go("/nights/1/hands/1/pots/1")
	d.Press("The play, the stakes")
	for _, want := range []string{"Fours are wild.", "If you get a seven face up", "Who put in what", "give the same result"} {
		d.WaitText(want)
	}
	d.Shot("audit")
}

func TestQuickTapsInTheBuilderAllLandInOrder(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=")
	browsertest.Eval[bool](d, `["deal", "bet", "reveal", "bet"].every((action) => !document.querySelector('[value$=" do ' + action + '"]').click())`)
	settle(d)
	want := []string{"Five cards down. Bet.", "One card down. Bet.", "Everybody turns up one card, all together. Bet.", "Showdown."}
	if got := d.Texts(".games-script li"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}

	browsertest.Eval[bool](d, `!document.querySelector("#part-steps > div > .builder-adds").scrollIntoView({block: "center"})`)
	const place = `document.querySelector('[value$=" do bet"]').getBoundingClientRect().top`
	before := browsertest.Eval[float64](d, place)
	d.Press("Bet")
	settle(d)
	if after := browsertest.Eval[float64](d, place); math.Abs(after-before) > 1 {
		t.Errorf("the button moved from %v to %v under the finger", before, after)
	}

	d.Wifi(false, 0)
	d.Press("High-low")
	d.WaitText("That change did not arrive.")
}

func TestHouseRulesSuitEveryScreen(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Host, browsertest.Landscape)
	d.Go("/house-rules")
	d.Fill(`[name="q"]`, "acey deucey")
	if got := d.Texts(".games-house a"); !slices.Equal(got, []string{"In-Between"}) {
		t.Errorf("the search leaves %q", got)
	}
	d.Fill(`[name="q"]`, "piss")
	d.Press("Jacks & Piss")
	d.Press("This game has its own stakes")
	d.Fill(`[name="ante"]`, "1")
	review(d, "house-game")
	d.Press("Save")
	d.WaitText("Ante $1. No betting.")
	review(d, "house")
}
