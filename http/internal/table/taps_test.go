package table_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestABadTapChangesNothingAndSaysWhy(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob", "Cat")
	d.Tap("answer", "option", "check").Is(http.StatusConflict).Says("No hand is being played.")
	d.Tap("deal", "game", "three-five-seven").OK()
	version := d.Night().Version
	for _, c := range []struct{ tap, says string }{
		{"answer card=As", "No card is wanted now."}, // it would otherwise read as nobody staying
		{"answer card=??", "No card is wanted now."},
		{"answer option=call", `"call" is not a choice now.`},
		{"answer seats=9", "Those players cannot be picked."},
		{"answer seats=x", `"x" is not the number of`},
		{"answer amount.x=1", `"x" is not the number of`},
		{"correct slot=1 card=Zz", "Zz"},
		{"correct slot=999 card=As", "Only a card that has been entered"},
		{"level level=most", `"most" is not a level`},
		{"deal game=baseball", "3-5-7 is still being played."},
		{"deal again=7", "Tonight has no hand 7."},
		{"seat name=Dev amount=lots", `"lots" is not an amount`},
		{"seat name=Dev amount=-5", "A buy-in is more than nothing"},
		{"seat name=ann", "Ann already has a seat."},
		{"seat player=99", "There is no such player."},
		{"buy-in player=99 amount=5", "That player has no seat tonight."},
		{"recount player=1", "Say how much"},
		{"kill player=99", "player"},
		{"redo", "There is nothing to redo."},
	} {
		words := strings.Fields(strings.ReplaceAll(c.tap, "=", " "))
		if reply := d.Tap(words[0], words[1:]...).Says(c.says); reply.Status/100 != 4 {
			t.Errorf("%s answered %d", c.tap, reply.Status)
		}
	}
	if got := d.Night().Version; got != version {
		t.Errorf("refusals moved the night from version %d to %d", version, got)
	}
	d.Get("/table/sheets/seats").OK().Omits("Dev")
	d.Post("/table/start", nil).Is(http.StatusConflict).Says("still open")
}

func TestARepeatedTapGivesItsOwnReceiptAgain(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob", "Cat")
	d.Tap("deal", "game", "five-card-draw").OK()
	check := url.Values{"command": {"one"}, "option": {"check"}, "version": {strconv.Itoa(int(d.Night().Version))}}
	receipt := d.Post("/table/answer", check).OK().Says("Cat to act.").Header.Get("Table-Version")
	d.Answer(hand.Answer{Option: hand.Check}).OK()

	if again := d.Post("/table/answer", check).OK().Says("Ann to act.").Header.Get("Table-Version"); again != receipt {
		t.Errorf("the receipt was for version %s, and is now for %s", receipt, again)
	}
	check.Set("command", "two")
	check.Set("version", receipt)
	d.Post("/table/answer", check).Is(http.StatusConflict).Says("had already moved on")
	d.Get("/table/view").Says("Ann to act.")
}

func TestATapFromAnotherNightIsRefused(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob")
	form := url.Values{"night": {"2"}, "version": {strconv.Itoa(int(d.Night().Version))}, "game": {"baseball"}}
	d.Post("/table/deal", form).Is(http.StatusConflict)
	if d.Night().InPlay() {
		t.Error("the hand was dealt")
	}
}

func TestTheSameGameAgainKeepsItsOptions(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob")
	picker := site.Pair(role.Dealer)
	picker.Get("/games/baseball").Submit("/table/deal", url.Values{"option.steal": {"on"}, "twist": {"running-wild"}}).OK().Says("Enter Bob's up card.")
	d.Tap("void").OK().Says("Same game again", "Baseball (steal) with Running Wild")
	d.Tap("deal", "game", "other", "name", "Indian").OK()
	d.Tap("void").OK()
	d.Tap("deal", "again", "1").OK()
	if h := d.Night().Hand; h.Rules.Options["steal"] != "on" || len(h.Rules.Twists) != 1 || h.Level != hand.Everything {
		t.Errorf("the game is %+v", h.Rules)
	}
}

func TestAPlayerWhoComesBackToHisChipsBuysNoMore(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob")
	d.Tap("leave", "player", "2").OK()
	d.Tap("seat", "player", "2", "amount", "20").OK()
	d.Tap("seat", "name", "Cat", "amount", "5", "paid", "tab").OK()
	d.Tap("undo").OK()
	if n := d.Night(); n.Stack(2) != 20_00 || len(n.Seats) != 2 {
		t.Errorf("the seats are %+v", n.Seats)
	}
	d.Tap("redo").OK()
	if cat := d.Night().Seats[2]; cat.Tab != 5_00 || cat.Cash != 0 {
		t.Errorf("Cat's seat is %+v", cat)
	}
}

func TestABuyInTypedForAPlayerWhoComesBackIsBought(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob")
	d.Tap("recount", "player", "2", "counted", "16.70").OK()
	d.Tap("leave", "player", "2").OK()
	d.Tap("seat", "player", "2", "amount", "10").OK().Says("Bob buys $10 of chips")
	if stack := d.Night().Stack(2); stack != 26_70 {
		t.Errorf("Bob has %s", stack)
	}
	d.Tap("undo").OK()
	offer := d.Tap("seat", "player", "2", "amount", "20").OK().Header.Get("Table-Offer")
	d.Get(offer).OK().Says("Bob is back with $16.70", "No more chips", "$20 more, in cash")
}

func TestTheTableUsesTodaysNamesAndTheNightsDate(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob")
	d.Get("/table/view").Says(d.Night().Date.Long()).Omits("Night 1")
	d.Tap("deal", "game", "five-card-draw").OK()
	site.Pair(role.Host).Get("/players/2").Submit("/players/2/rename", url.Values{"name": {"Robert"}}).OK()
	for _, path := range []string{"/table/view", "/watch"} {
		d.Get(path).OK().Says("Robert opens the betting.", "Robert$19.75")
	}
}

func TestATopUpDoesNotBecomeTheBuyInForASeat(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob")
	d.Tap("seat", "name", "Cat", "amount", "30", "paid", "cash").OK()
	d.Tap("buy-in", "player", "1", "amount", "3", "paid", "tab").OK()
	form := site.Pair(role.Dealer).Get("/table/sheets/seats").OK().Form("/table/seat")
	if amount, paid := form.Get("amount"), form.Get("paid"); amount != "30.00" || paid != "cash" {
		t.Errorf("the next player is offered %s, paid by %s", amount, paid)
	}
}

func TestNamesStayTextOnEverySheet(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "<b>Zoë</b>", `"><i>x`)
	d.Tap("deal", "game", "seven-card-stud").OK()
	d.Tap("answer", "card", "As").OK()
	if offer := d.Tap("answer", "card", "As").Is(http.StatusConflict).Header.Get("Table-Offer"); offer != "/table/sheets/duplicate?slot=3&with=0" {
		t.Errorf("the offer is %q", offer)
	}
	for _, path := range strings.Fields(`/ /watch /table/view seats rebuy repair cards card?slot=3 duplicate?slot=3 player?player=2 short?player=2&needs=1`) {
		if path[0] != '/' {
			path = "/table/sheets/" + path
		}
		if body := d.Get(path).OK().Says("<b>Zoë</b>").Body; strings.Contains(body, "<b>") || strings.Contains(body, "<i>") {
			t.Errorf("%s has a name as markup", path)
		}
	}
	for _, gone := range strings.Fields(`nonsense card?slot=1 card?slot=-4 player?player=9 claim?claim=flush another`) {
		d.Get("/table/sheets/" + gone).Is(http.StatusNotFound)
	}
}

func TestSidePotsAreShown(t *testing.T) {
	d := tabletest.Start(t, webtest.Start(t), "Ann", "Bob", "Cat")
	d.Tap("recount", "player", "3", "counted", "0.50").OK()
	d.Tap("deal", "game", "five-card-draw").OK()
	d.Answer(hand.Answer{Amount: 100}).OK().Says("Call 25¢, all-in", "Has more chips")
	d.Answer(hand.Answer{Option: hand.Call}).OK()
	d.Answer(hand.Answer{Option: hand.Call}).OK().Says("main pot $1.50 · side pot $1.50", "all-in")
}
