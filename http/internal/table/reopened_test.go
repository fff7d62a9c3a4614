package table_test

import (
	"net/http"
	"net/url"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestAReopenedNightIsDrawnInItsOwnCurrency(t *testing.T) {
	site := webtest.Start(t)
	host, d := site.Pair(role.Host), tabletest.Start(t, site, "Ann", "Bob")
	host.Get("/nights/1/cash-out").Submit("/nights/1/cash-out", url.Values{"count.1": {"20"}, "count.2": {"20"}, "do": {"close"}}).OK()
	host.Get("/settings").Submit("/settings", url.Values{"currency": {"€"}}).Confirm("played in €")
	host.Get("/nights/1").Submit("/nights/1/reopen", nil).OK()
	d.Tap("deal", "game", "five-card-draw").OK()
	d.PlayUntil(players(1, simulate.Style{Raise: 0.5}), about(hand.AboutPay))
	for _, path := range []string{"/", "/table/view", "/watch"} {
		d.Get(path).OK().Says("wins $").Omits("€")
	}
	d.Answer(hand.Answer{Option: hand.Pay}).OK()
	d.Get("/table/sheets/ruling").OK().Says("wins $").Omits("€")
}

func TestAPlayerWithTwoNamesTonightGetsOneSeat(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Bob", "Ann", "Robert")
	d.Tap("leave", "player", "1").OK()
	site.Pair(role.Host).Get("/players/1").Submit("/players/1/merge", url.Values{"into": {"3"}}).OK()
	d.Tap("seat", "player", "3").Is(http.StatusConflict).Says("Robert already has a seat.")
}
