package table_test

import (
	"net/url"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestAHostIsAskedForTheTimeZoneUntilItIsChosen(t *testing.T) {
	const reminder = "choose the club's time zone"
	site := webtest.Start(t)
	host := site.Pair(role.Host)
	host.Get("/").OK().Says(reminder, "Start the night")
	site.Pair(role.Dealer).Get("/").OK().Omits(reminder)
	host.Get("/settings").Submit("/settings", url.Values{"zone": {"Europe/Berlin"}}).Says("Saved.")
	host.Get("/").OK().Omits(reminder)
}

func TestAnIdleTableLeadsToTheLedgerOnceThereIsOne(t *testing.T) {
	site := webtest.Start(t)
	host := site.Pair(role.Host)
	const link = `<a class="button" href="/debts">`
	if strings.Contains(host.Get("/").OK().Body, link) {
		t.Error("a new club is offered its debts")
	}
	tabletest.Start(t, site, "Ann", "Bob")
	host.Get("/nights/1/cash-out").Submit("/nights/1/cash-out", url.Values{"count.1": {"25"}, "count.2": {"15"}, "do": {"close"}}).Says("The night is closed.")
	if !strings.Contains(host.Get("/").OK().Body, link) {
		t.Error("the table does not lead to last night's debts")
	}
}

func TestTheLevelChosenAtTheTableGoesAlongToThePicker(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob")
	tablet := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	tablet.Go("/")
	tablet.Press("Cards shown, with amounts")
	tablet.Press("All games…")
	tablet.Tap(`[name=game][value=iron-cross]`)
	tablet.WaitText("Ann deals Iron Cross.")
	if level := d.Night().Hand.Level; level != hand.ShowdownOnly {
		t.Errorf("the hand was dealt at the level %s", level)
	}
}
