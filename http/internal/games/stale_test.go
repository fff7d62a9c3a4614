package games_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// invent saves a copy of a game under another name, and returns its rules page.
func invent(dealer *webtest.Client, from, name string) *webtest.Reply {
	return dealer.Get("/games/new?from="+from).Submit("/games/new", url.Values{"finish": {"save-new"}, "name": {name}}).OK()
}

func setBaseball(host *webtest.Client, changes url.Values) *webtest.Reply {
	return host.Get("/house-rules/baseball").Submit("/house-rules/baseball", changes)
}

func TestSameGameAgainTakesTodaysPriceAndVersion(t *testing.T) {
	site := seated(t, "Ann", "Bob")
	host, table := site.Pair(role.Host), tabletest.NewDealer(t, site)
	invent(host, "iron-cross", "Our Cross")
	host.Get("/games/baseball").Submit("/table/deal", url.Values{"option.steal": {"off", "on"}}).OK()
	table.Tap("void").OK()
	table.Tap("deal", "game", "our-our-cross").OK()
	table.Tap("void").OK()

	setBaseball(host, url.Values{"option.four": {"1"}}).OK()
	host.Get("/games/new?change=our-our-cross").Submit("/games/new", url.Values{"finish": {"save"}, "steps.1.down": {"3"}}).OK()
	host.Get("/").Says("Same game again Our Cross (version 2)", "Baseball (four $1, steal)")

	table.Tap("deal", "again", "1").OK()
	if got := table.Night().Hand.Rules.Options; got["four"] != "$1" || got["steal"] != "on" {
		t.Errorf("dealt %v", got)
	}
	table.Tap("void").OK()
	table.Tap("deal", "again", "2").OK()
	if got := table.Night().Hand.Rules; got.Version != 2 || got.Steps[0].Down != 3 {
		t.Errorf("dealt version %d", got.Version)
	}
}

func TestAGameThatIsPutAwayCannotBeDealt(t *testing.T) {
	site := seated(t, "Ann", "Bob")
	dealer, table := site.Pair(role.Dealer), tabletest.NewDealer(t, site)
	page := invent(dealer, "iron-cross", "Sink").Says("Deal Sink")
	table.Tap("deal", "game", "our-sink").OK()
	table.Tap("void").OK()
	page.Submit("/games/our-sink/shelve", url.Values{"shelved": {"true"}}).OK().Says("has been put away").Omits("Deal Sink")
	table.Tap("deal", "game", "our-sink").Is(http.StatusConflict).Says("Sink has been put away")
	table.Tap("deal", "again", "1").Is(http.StatusConflict)
	dealer.Get("/").OK().Omits("Same game again")
}

func TestAnEditLeavesOutATickedTwist(t *testing.T) {
	dealer := webtest.Start(t).Pair(role.Dealer)
	invent(dealer, "five-card-draw", "Sink")
	const twist = "next to each other in rank are wild"
	dealer.Get("/games/new?change=our-sink&twist=running-wild").OK().Omits(twist)
	dealer.Get("/games/new?from=our-sink&twist=running-wild").OK().Says(twist)
}

func TestSavingOverAVersionThatWasNotSeenAsksFirst(t *testing.T) {
	dealer := webtest.Start(t).Pair(role.Dealer)
	invent(dealer, "five-card-draw", "Sink")
	first, second := dealer.Get("/games/new?change=our-sink"), dealer.Get("/games/new?change=our-sink")
	save := url.Values{"finish": {"save"}}
	first.Submit("/games/new", save).OK().Says("Version 2 is saved")
	second.Submit("/games/new", url.Values{"edit": {"copy steps 2"}}).Submit("/games/new", save).
		Confirm("Version 2 was saved after you began").OK().Says("Version 3 is saved")
}

func TestARulesFileWithTheIDOfOurGameSaysSo(t *testing.T) {
	dealer := webtest.Start(t).Pair(role.Dealer)
	invent(dealer, "five-card-draw", "Sink")
	file := strings.Replace(dealer.Get("/games/our-sink/rules.toml").Body, `"Sink"`, `"Swim"`, 1)
	dealer.Upload("/games/new/import", url.Values{"back": {"/games/new"}}, "file", "swim.toml", []byte(file)).OK().
		Submit("/games/new", nil).Says("This file has the same id as our game “Sink”", "Save as version 2 of Sink").
		Submit("/games/new", url.Values{"finish": {"save-new"}}).OK().Says("Swim", "Version 1 is saved")
	dealer.Get("/games/our-sink").Says("version 1.").Omits("Swim")
}

func TestAPriceMustBeWholeChips(t *testing.T) {
	const odd = "A price of 33¢ cannot be paid in 5¢ chips."
	host := seated(t, "Ann", "Bob").Pair(role.Host)
	setBaseball(host, url.Values{"option.four": {"0.33"}}).Is(http.StatusUnprocessableEntity).Says(odd)
	host.Get("/games/baseball?option.four=0.33").OK().Says(odd).Submit("/table/deal", nil).Is(http.StatusUnprocessableEntity)
	file := host.Get("/games/baseball/rules.toml?option.four=0.33").OK().Body
	host.Upload("/games/new/import", url.Values{"back": {"/games/new"}}, "file", "odd.toml", []byte(file)).OK().Says(odd).
		Submit("/games/new", url.Values{"finish": {"save-new"}, "name": {"Odd"}}).Is(http.StatusUnprocessableEntity).Says(odd)

	setBaseball(host, url.Values{"option.four": {"0.35"}}).OK()
	host.Get("/house-rules").Submit("/house-rules", url.Values{"chip": {"0.25"}}).OK().
		Says("Baseball: A price of 35¢ cannot be paid in 25¢ chips. It cannot be dealt", "fine 25¢")
	host.Get("/games").OK().Says("A price does not fit the chips")
	setBaseball(host, url.Values{"option.four": {"0.75"}}).OK().Omits("cannot be paid")
}
