package games_test

import (
	"net/url"
	"reflect"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/odds"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestAVariationIsDealtInUnderTenTaps(t *testing.T) {
	want, err := catalogue.Build("low-chicago", rules.Options{"wild": "7"}, nil)
	must(t, err)
	for _, size := range browsertest.Sizes {
		site := seated(t, "Ann", "Bob", "Cy")
		d := browsertest.Open(t, site, role.Dealer, size)
		d.Go("/games")
		d.Press("Invent a game")
		d.Audit()
		d.Shot("starts")
		d.Press("Seven-Card Stud")
		d.Tap(`[name="judging.wild-ranks"][value="7"]`)
		settle(d)
		d.Press("Low spade takes half")
		settle(d)
		d.Audit()
		d.Shot("variation")
		d.Press("Save the game")
		d.Press("Deal Seven-Card Stud, Sevens Wild, Low Spade")
		d.Wait(".table")
		if d.Taps() != 6 || size != browsertest.Phone && d.Scrolls() > 0 {
			t.Errorf("at %s it took %d taps and %d scrolls", size, d.Taps(), d.Scrolls())
		}
		if got := tabletest.Tonight(t, site).Hand.Rules; !reflect.DeepEqual(got.Steps, want.Steps) || !reflect.DeepEqual(got.Judging, want.Judging) {
			t.Errorf("dealt %+v", got)
		}
	}
}

func TestTheRulesAndOddsStayInSight(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=baseball")
	for _, size := range browsertest.Sizes {
		d.Resize(size)
		if size == browsertest.Phone {
			d.Press("Rules and odds")
		}
		d.Wait(".odds-chart")
		for _, scroll := range []string{"0", "document.body.scrollHeight / 2", "document.body.scrollHeight"} {
			hidden := browsertest.Eval[[]string](d, `(scrollTo({top: `+scroll+`, behavior: "instant"}),
				[".games-script li", ".odds-chart tr", "[data-saves]"].filter((part) => {
					const element = document.querySelector(part), box = element.getBoundingClientRect();
					return !element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
				}))`)
			if len(hidden) > 0 {
				t.Errorf("at %s, scrolled to %s, these are out of sight: %q", size, scroll, hidden)
			}
		}
		d.Audit()
		d.Shot("in-sight")
	}
}

func TestAStepThatChangesTheGameCanBeUndoneAfterAReload(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=five-card-draw")
	d.Press("Bet in between")
	hasSteps(t, d, "bet-between")
	d.Reload()
	d.WaitText("Taken out: “Deal”, “Bet”, “Draw” and “Showdown”.")
	review(d, "builder-adjusted")
	d.Press("Undo")
	hasSteps(t, d, "deal", "bet", "draw", "bet", "showdown")

	d.Choose(`[name="steps.4.do"]`, "Lose a life")
	settle(d)
	review(d, "builder-problem")
	d.Press("Make it work")
	hasSteps(t, d, "deal", "draw", "lose-life", "again")
	d.Press("Showdown")
	settle(d)
	d.Press("Shared cards")
	d.Press("An elevator")
	d.WaitText("simulated deals")
	review(d, "builder-board")
}

func TestBackFromASavedGameLeadsToOneThatCanBeSavedAgain(t *testing.T) {
	site := webtest.Start(t)
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	d.Go("/games/new?from=holdem")
	for _, wins := range []string{"High-low", "Low spade takes half"} {
		d.Press(wins)
		settle(d)
		d.Press("Save the game")
		d.WaitText("Version 1 is saved")
		d.Until(`document.readyState === "complete"`)
		browsertest.Eval[bool](d, `!history.back()`)
		d.Wait(".builder")
		d.Until(`document.readyState === "complete"`)
		settle(d)
	}
	if _, ok := present(t, site).Club.Invention("our-holdem-low-spade"); !ok {
		t.Errorf("the club has %+v", present(t, site).Club.Inventions())
	}
}

func TestWhoWinsTakesAGameByAnotherName(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Phone)
	d.Go("/who-wins")
	d.Choose(`[name="game"]`, "PLO: Omaha")
	d.Until(`location.search.includes("game=omaha") && document.querySelector('[name="game"]').selectedOptions[0].text === "Omaha"`)
}

func TestARulesFileOutlastsAReload(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Landscape)
	d.Go("/games/red-dog")
	file := d.Download("Rules file")
	d.Go("/games/new")
	d.Upload("[type=file]", file)
	d.Press("Open it")
	d.Until(`location.search === "?file"`)
	d.Reload()
	d.WaitText("as you left it")
	hasSteps(t, d, "deal", "bet-higher", "again")
}

func TestEveryGameOpensWithoutAProblemAndChartsOnlyWhatItCan(t *testing.T) {
	dealer := webtest.Start(t).Pair(role.Dealer)
	dealer.Get("/games/new").OK().Says("From scratch", "Texas: Hold'em").Omits("Save the game")
	for _, g := range catalogue.Games() {
		r, err := catalogue.Build(g.ID, nil, nil)
		must(t, err)
		for _, address := range []string{"/games/", "/games/new?from="} {
			page := dealer.Get(address + string(g.ID)).OK().Body
			if charted := strings.Contains(page, "<odds-frame"); charted != odds.Applies(r) || strings.Contains(page, "builder-problem") {
				t.Errorf("%s%s has a problem, or has a chart: %t", address, g.ID, charted)
			}
		}
	}
}

func TestAGameThatNobodyNamedIsSavedOnceAndNeverClashes(t *testing.T) {
	site := webtest.Start(t)
	dealer := site.Pair(role.Dealer)
	save := func(draw string) *webtest.Reply {
		return dealer.Get("/games/new?from=five-card-draw").Submit("/games/new", url.Values{"finish": {"save-new"}, "steps.3.cards": {draw}}).OK()
	}
	first := save("1").Says("Five-Card Draw, Our Way", "Version 1 is saved")
	save("2").Says("Five-Card Draw, Our Way 2", "Version 1 is saved")
	if again := save("1").Says("We have this game already"); again.Address != first.Address || len(present(t, site).Club.Inventions()) != 2 {
		t.Errorf("the same game went to %s and %s", first.Address, again.Address)
	}
}

func TestTheNewKindsOfOptionSuitEveryScreen(t *testing.T) {
	d := browsertest.Open(t, seated(t, "Ann", "Bob"), role.Host, browsertest.Landscape)
	d.Go("/house-rules/buy-your-card")
	d.Fill(`[name="option.prices"]`, "0.10 0.20")
	d.Tap(`[name="option.jokers"][value="2"]`)
	review(d, "house-prices")
	d.Press("Save")
	d.WaitText("prices 10¢ 20¢")

	d.Go("/games/holdem")
	d.Fill(`[name="option.bomb"]`, "2")
	d.WaitText("$2")
	d.Tap(`[name="option.jokers"][value="1"]`)
	d.Tap(`[name="option.joker"][value="bug"]`)
	settle(d)
	review(d, "rules-bomb")
	d.Press("Deal Hold'em")
	d.WaitText("bomb $2")
}

func TestWhatTheBuilderOffersIsPricedInTheClubsChips(t *testing.T) {
	site := webtest.Start(t)
	site.Pair(role.Host).Get("/house-rules").Submit("/house-rules", url.Values{"chip": {"1"}, "small": {"1"}, "big": {"2"}, "ante": {"1"}}).OK()
	tabletest.Start(t, site, "Ann", "Bob", "Cy")
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	fine := func(want string) {
		t.Helper()
		settle(d)
		if said, problems := d.Text(".games-script"), d.Texts(".builder-problem"); !strings.Contains(said, want) || len(problems) > 0 {
			t.Errorf("no %q in %q, or the problems %q", want, said, problems)
		}
	}
	d.Go("/games/new?from=baseball")
	fine("$1")
	d.Go("/games/new?from=five-card-stud")
	d.Press("Buy an up card")
	fine("$1, $2 and $3")
	d.Press("What up cards set off")
	d.Press("Pay or fold")
	fine("$1 ")

	d.Fill(`[name="triggers.1.price"]`, "4.50")
	d.WaitText("cannot be paid in $1 chips")
	d.Press("Make it work")
	d.WaitText("The prices now fit the chips.")
	fine("$5")
	d.Press("Save the game")
	d.Press("Deal Five-Card Stud, Our Way")
	d.Wait(".table")
}

func TestUndoIsOfferedBesideAProblemAndKeepsLaterChanges(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Dealer, browsertest.Phone)
	d.Go("/games/new?from=holdem")
	d.Press("An elevator")
	settle(d)
	d.Tap(`[name="judging.wild-ranks"][value="7"]`)
	settle(d)
	d.Choose(`[name="steps.4.cards"]`, "3")
	d.Wait(".builder-problem")
	review(d, "builder-undo")
	d.Press("Undo")
	hasSteps(t, d, "deal", "bet", "share", "bet", "share", "bet", "share", "bet", "showdown")
	d.WaitText("Sevens are wild")
}
