package games_test

import (
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/money"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestEveryGameHasItsRulesPageAndFile(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	picker := viewer.Get("/games").OK().Omits("/table/deal", "Invent a game")
	for _, g := range catalogue.Games() {
		picker.Says(g.Name)
		page := viewer.Get("/games/" + string(g.ID)).OK().Says("House rulings")
		if credited := strings.Contains(page.Text(), "invented by ironphoenix"); credited != (g.Inventor != "") {
			t.Errorf("%s: credited is %t", g.ID, credited)
		}
		want, err := catalogue.Build(g.ID, nil, nil)
		must(t, err)
		got, err := rulesfile.Read(strings.NewReader(viewer.Get("/games/" + string(g.ID) + "/rules.toml").OK().Body))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v", g.ID, err)
		}
	}
	viewer.Get("/games/snap").Is(http.StatusNotFound).Says("snap")
	viewer.Get("/games/other?name=Snap").Is(http.StatusNotFound)
}

func TestARulesPageTellsADealerWhyItCannotDeal(t *testing.T) {
	site := webtest.Start(t)
	dealer, viewer := site.Pair(role.Dealer), site.Pair(role.Viewer)
	dealer.Get("/games/baseball").Says("once the night is started").Omits("Deal Baseball")
	viewer.Get("/games/baseball").Omits("can be dealt")
	table := tabletest.Start(t, site, "Ann", "Bob")
	dealer.Get("/games/baseball").Says("Deal Baseball").Omits("can be dealt")
	table.Tap("deal", "game", "baseball").OK()
	dealer.Get("/games/baseball").Says("A hand is being played")
	viewer.Get("/games/baseball").Omits("can be dealt")
}

func TestARulesPageIsTrueToItsOptions(t *testing.T) {
	viewer := webtest.Start(t).Pair(role.Viewer)
	viewer.Get("/games/baseball?option.cap=3&option.four=0.75&twist=running-wild").OK().
		Says("match the pot (at most $3) or fold", "for 75¢", "next to each other in rank are wild", "Running Wild was invented by ironphoenix")
	page := viewer.Get("/games/holdem?option.wild=Zz").OK().Says(`"Zz" is not a value of the option wild`)
	if got := page.Form("/table/deal").Get("option.wild"); got != "Zz" {
		t.Errorf("the field holds %q", got)
	}
	viewer.Get("/games/seven-twenty-seven").OK().Omits("Running Wild")
}

func TestThePickerWarnsOfTheDeck(t *testing.T) {
	dealer := seated(t, eight...).Pair(role.Dealer)
	dealer.Get("/games").OK().Says("Tap a game to deal it to eight players.", "Seats only 7", "The deck can run short")
	dealer.Get("/games/seven-card-stud").OK().Says("8 players need 56 cards, so the deck runs short unless some fold.")
	dealer.Get("/games/auction").OK().Says("8 players would need 56 cards, and the deck has 52.")
}

func TestHouseRulesNeverTouchAHandThatHasBegun(t *testing.T) {
	site := seated(t, "Ann", "Bob")
	tabletest.NewDealer(t, site).Tap("deal", "game", "baseball").OK()
	before := present(t, site).Tonight.Hand
	host := site.Pair(role.Host)

	host.Get("/house-rules").Submit("/house-rules", url.Values{"limit": {"none"}, "ante": {""}, "blinds": {"0,25, 0,50"}, "small": {"50¢"}}).
		OK().Says("No ante. Blinds 25¢ and 50¢. No limit, from 50¢")
	host.Get("/house-rules/baseball").Submit("/house-rules/baseball",
		url.Values{"option.steal": {"off", "on"}, "option.four": {"1"}, "own-stakes": {"on"}, "ante": {"2"}}).
		OK().Says("four $1; steal; Ante $2.")

	now := present(t, site)
	if h := now.Tonight.Hand; h.Stakes.Ante != 25 || !reflect.DeepEqual(h.Rules, before.Rules) {
		t.Error("the hand in play changed")
	}
	r, stakes, err := now.Club.Choose(club.Choice{Game: "baseball"})
	if err != nil || r.Options["steal"] != "on" || stakes.Ante != 200 || !reflect.DeepEqual(stakes.Blinds, []money.Cents{25, 50}) {
		t.Errorf("the next hand gets %v and %+v, %v", r.Options, stakes, err)
	}

	host.Get("/house-rules/baseball").Submit("/house-rules/baseball", url.Values{"reset": {"on"}}).OK().Omits("four $1")
	site.Pair(role.Viewer).Get("/house-rules").OK().Says("No limit").Omits("Save the stakes")
}

func TestRefusedStakesComeBackAsTyped(t *testing.T) {
	page := webtest.Start(t).Pair(role.Host).Get("/house-rules")
	for field, want := range map[string]string{"ante": "Ante: ", "blinds": "Blinds: "} {
		refused := page.Submit("/house-rules", url.Values{field: {"lots"}}).Is(http.StatusUnprocessableEntity).Says(want + `"lots" is not an amount`)
		if got := refused.Form("/house-rules").Get(field); got != "lots" {
			t.Errorf("%s holds %q", field, got)
		}
	}
	page.Submit("/house-rules", url.Values{"ante": {"0.12"}}).Is(http.StatusUnprocessableEntity).Says("12¢ cannot be paid in 5¢ chips")
}

func TestAnEditIsANewVersionAndOldHandsKeepTheirs(t *testing.T) {
	site := seated(t, "Ann", "Bob")
	dealer := site.Pair(role.Dealer)
	draft := dealer.Get("/games/new?from=iron-cross&twist=running-wild").OK()
	save := url.Values{"finish": {"save-new"}, "name": {"<b>Zoë</b>'s Cross"}}
	saved := draft.Submit("/games/new", save).OK().Says("Version 1 is saved", "<b>Zoë</b>'s Cross")
	if again := draft.Submit("/games/new", save).OK(); again.Address != saved.Address || strings.Contains(saved.Body, "<b>Zo") {
		t.Errorf("sent twice, it went to %s and %s; or its name is markup", saved.Address, again.Address)
	}
	id := rules.GameID(strings.TrimPrefix(saved.Address, "/games/"))
	tabletest.NewDealer(t, site).Tap("deal", "game", string(id)).OK()

	dealer.Get("/games/new?change="+string(id)).Submit("/games/new", url.Values{"finish": {"save"}, "steps.1.down": {"3"}}).
		OK().Says("Version 2 is saved", "Three cards down.")
	dealer.Get(saved.Address+"?edition=1").OK().Says("Four cards down.", "This is version 1.")
	dealer.Get(saved.Address + "?edition=3").Is(http.StatusNotFound)
	if r := present(t, site).Tonight.Hand.Rules; r.Version != 1 || r.Steps[0].Down != 4 {
		t.Errorf("the hand in play has version %d", r.Version)
	}

	dealer.Get(saved.Address).Submit(saved.Address+"/shelve", url.Values{"shelved": {"true"}}).OK().Says("Bring it back")
	dealer.Get("/games").OK().Says("Games that we have put away").Omits("Invented at this table")
}

func TestARefusedDraftKeepsItsSteps(t *testing.T) {
	draft := webtest.Start(t).Pair(role.Dealer).Get("/games/new?from=five-card-draw").
		Submit("/games/new", url.Values{"edit": {"copy steps 3"}}).OK()
	refused := draft.Submit("/games/new", url.Values{"finish": {"save-new"}, "name": {"baseball"}}).
		Is(http.StatusConflict).Says("already a game called Baseball")
	if form := refused.Form("/games/new"); form.Get("steps.4.do") != "draw" || form.Get("name") != "baseball" {
		t.Errorf("the form came back as %v", form)
	}
}

func TestExportAndImport(t *testing.T) {
	dealer := webtest.Start(t).Pair(role.Dealer)
	file := dealer.Get("/games/new?from=three-five-seven").Submit("/games/new", url.Values{"finish": {"export"}, "name": {"Legs"}}).OK().Body
	upload := func(content string) *webtest.Reply {
		return dealer.Upload("/games/new/import", url.Values{"back": {"/games/new"}}, "file", "legs.toml", []byte(content))
	}
	saved := upload(file).OK().Submit("/games/new", url.Values{"finish": {"save-new"}}).OK()
	got := dealer.Get(saved.Address + "/rules.toml").OK().Body
	if want := strings.Replace(file, "id = \"legs\"\nname = \"Legs\"\n", "id = \"our-legs\"\nname = \"Legs\"\nversion = 1\n", 1); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}

	upload(strings.Replace(file, "down = 3", "down = 30", 1)).Is(http.StatusUnprocessableEntity).Says("Line 6: Step 1: By here 7 players need 210 cards")
	upload(file + strings.Repeat("#", rulesfile.MaxSize)).Is(http.StatusRequestEntityTooLarge).Says("at most 64 KiB")
	upload(strings.Repeat("#", 3*rulesfile.MaxSize)).Is(http.StatusRequestEntityTooLarge)
}
