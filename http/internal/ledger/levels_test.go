package ledger_test

import (
	"crypto/rand"
	"net/url"
	"testing"

	"houserules/domain/event"
	"houserules/domain/history/historytest"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/role"
	"houserules/events"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

// atTable records what tonight decides, as one command.
func atTable(t *testing.T, site *webtest.Site, decide func(*night.Night) ([]event.Event, error)) {
	t.Helper()
	_, err := site.Store.Run(t.Context(), events.Command{ID: event.CommandID(rand.Text())}, func(tx *projections.Tx) error {
		n, err := tx.Tonight()
		if err != nil {
			return err
		}
		facts, err := decide(n)
		if err != nil {
			return err
		}
		return tx.RecordNight(n.Number, facts...)
	})
	if err != nil {
		t.Fatal(err)
	}
}

// mixedNight has Ann win $3.50 at Baseball and then hold'em without amounts, and Cy pay Bob $1 on the side. Dee is never dealt in.
func mixedNight(t *testing.T) *webtest.Site {
	t.Helper()
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob", "Cy", "Dee")
	for _, text := range []string{historytest.Chips, "game holdem\nseat Ann 23.50, seat Bob 17.75, seat Cy 18.75\nrecord winner\nwinners Ann"} {
		atTable(t, site, func(n *night.Night) ([]event.Event, error) { return historytest.Taps(t, n, text)[0], nil })
	}
	atTable(t, site, func(n *night.Night) ([]event.Event, error) { return n.PayPlayer([]player.ID{3}, 2, 1_00) })
	return site
}

func TestAnEstimateIsNeverOfferedAsACount(t *testing.T) {
	t.Parallel()
	site := mixedNight(t)
	dealer := site.Pair(role.Dealer)
	page := dealer.Get("/nights/1/cash-out").Says("App has no figure").Omits("$23.50", "The rest are as the app has them")
	if figures := page.Attributes("div", "data-app"); len(figures) != 1 || figures[0] != "20.00" {
		t.Errorf("the page offers %q, and only Dee's stack is known", figures)
	}
	dealer.Get("/nights/1/cash-out/1").Says("App has no figure").Omits("$23.50")
	dealer.Get("/nights/1").Says("about $23.50", "Some of these are estimates", "Cy pays Bob $1.")

	counts := url.Values{"do": {"save"}, "count.1": {"30"}, "count.2": {"15"}, "count.3": {"15"}, "count.4": {"20"}}
	page.Submit("/nights/1/cash-out", counts).OK().Says("The counts add up to the buy-ins.").Omits("$23.50")
	dealer.Get("/nights/1").Omits("estimate")
}

func TestAStruckCashOutLeavesAnEstimateAnEstimate(t *testing.T) {
	t.Parallel()
	site := mixedNight(t)
	atTable(t, site, func(n *night.Night) ([]event.Event, error) { return n.CashOut(1, night.Count{Amount: 30_00}, 0) })
	atTable(t, site, func(n *night.Night) ([]event.Event, error) { return n.StrikeLeaving(n.Leavings()[0].Entry) })
	site.Pair(role.Dealer).Get("/nights/1/cash-out/1").Says("App has no figure")
}

func TestAHandWithoutAmountsCountsAsPlayedAndWonButInNoNet(t *testing.T) {
	site := mixedNight(t)
	viewer := site.Pair(role.Viewer)
	viewer.Get("/players/1").Says("Hands played 2", "Hands won 2", "Baseball 1 1 +$3.50", "Hold'em 1 1 –", "It leaves out 1 hand without amounts.")
	viewer.Get("/players/2").Says("Hands won 0", "Everything else +$1")
	viewer.Get("/standings").Says("Hands won", "counts only hands whose money was entered").Omits("Hold'em")

	tablet := browsertest.Open(t, site, role.Dealer, browsertest.Portrait)
	for name, address := range map[string]string{"player": "/players/1", "standings": "/standings", "night": "/nights/1", "cash-out": "/nights/1/cash-out"} {
		tablet.Go(address)
		tablet.Audit()
		tablet.Shot(name)
	}
}
