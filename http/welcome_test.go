package http_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/events/eventstest"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

var twoNetworks = []*url.URL{{Scheme: "http", Host: "wifi.test:8357"}, {Scheme: "http", Host: "cable.test:8357"}}

// Every client here comes from loopback, as all do behind a proxy.
func TestTheWelcomeOpensOnceAndOnlyByItsSecret(t *testing.T) {
	t.Parallel()
	server := webtest.StartOn(t, eventstest.Options(t), nil)
	laptop, stranger := server.Pair(role.Stranger), server.Pair(role.Stranger)
	isShutTo := func(c *webtest.Client, codes ...string) {
		t.Helper()
		for _, code := range append(codes, "", "ANEXAMPLETHATOPENSNOTHING2") {
			c.Post("/welcome", url.Values{"code": {code}}).Is(http.StatusForbidden)
		}
		c.Post("/welcome/link", nil).Is(http.StatusForbidden)
		c.Get("/welcome").Omits("/join/host", "wifi.test")
	}
	isShutTo(stranger)
	greeting, err := server.Greet(t.Context(), twoNetworks, "")
	must(t, err)
	_, ticket, _ := strings.Cut(greeting.Page, "#")
	_, link, _ := strings.Cut(greeting.HostLink, "#")
	isShutTo(stranger, link)
	laptop.Post("/welcome", url.Values{"code": {ticket}}).OK().Says("point its camera here")
	isShutTo(stranger, ticket)

	for at, want := range map[string]string{"": "wifi", "http://cable.test:8357": "cable", "http://elsewhere.test": "wifi"} {
		if got := laptop.Get("/welcome?at="+at).Attributes("a", "href")[0]; got != "http://"+want+".test:8357"+greeting.HostLink {
			t.Errorf("at %q the code is of %s", at, got)
		}
	}
	laptop.Get("/host").Is(http.StatusUnauthorized)

	_, err = server.Greet(t.Context(), twoNetworks, "")
	must(t, err)
	isShutTo(laptop, ticket)
}

func TestFromTheWelcomeToTheTable(t *testing.T) {
	server := webtest.StartOn(t, eventstest.Options(t), nil)
	greeting, err := server.Greet(t.Context(), twoNetworks, "")
	must(t, err)
	laptop := browsertest.Open(t, server.Site, role.Stranger, browsertest.Landscape)
	scan := func() {
		t.Helper()
		laptop.WaitText("The code works once")
		tablet := browsertest.Open(t, server.Site, role.Stranger, browsertest.Portrait)
		tablet.Go(browsertest.Eval[string](laptop, `document.getElementById("here").href`))
		tablet.Press("Come in")
		tablet.Until(`location.pathname === "/"`)
	}
	laptop.Go(greeting.Page)
	laptop.WaitText("Ready to play")
	laptop.Shot("welcome")
	scan()
	laptop.WaitText("The table is ready") // by itself
	laptop.Press("The tablet is locked out")
	scan()
}

// At a new address a phone is a new device, and its old self still holds the seat.
func TestAPhoneThatHasLostItsCookiesGetsItsSeatBack(t *testing.T) {
	t.Parallel()
	dealer := tabletest.Start(t, webtest.Start(t), "Ann", "Bob")
	before := dealer.LetIn(2)
	dealer.Tap("deal", "game", "five-card-draw").OK()
	turn := url.Values{"asked": {string(before.Asked())}, "option": {"check"}}
	after := dealer.LetIn(2)
	before.Post("/seat/answer", turn).Is(http.StatusForbidden)
	after.Post("/seat/answer", turn).OK()
}
