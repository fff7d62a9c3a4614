package http_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/events/eventstest"
	"houserules/http/internal/webtest"
)

// action finds the page's first form whose address ends so.
func action(t *testing.T, page *webtest.Reply, ending string) string {
	t.Helper()
	actions := page.Attributes("form", "action")
	i := slices.IndexFunc(actions, func(a string) bool { return strings.HasSuffix(a, ending) })
	if i < 0 {
		t.Fatalf("no form ends with %s: %q", ending, actions)
	}
	return actions[i]
}

func TestSigningOutAsksWhenSomethingWouldBeLost(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host := site.Pair(role.Host)
	page := host.Get("/host")
	signOut := action(t, page, "/sign-out")
	page.Submit(signOut, nil).Says("Are you sure?", "You have no PIN", "host-link")
	host.Get("/host").OK().Submit("/host/links", url.Values{"label": {"<b>Chat</b>"}})
	host.Get("/host").Says(". Nobody has used it yet.").Submit("/host/pin", url.Values{"pin": {"246810"}})
	host.Get("/host").Submit(signOut, nil).Omits("no PIN").Confirm("“<b>Chat</b>”, which it made, will never let in anybody new").Says("Host PIN")
	host.Get("/host").Is(http.StatusUnauthorized)

	page = site.Pair(role.Host).Get("/host").Says("signed out. Nobody has used")
	page.Submit(action(t, page, "/sign-out"), nil).Omits("Are you sure?").Says("Host PIN")
}

func TestRevokingSaysAllThatGoesWithTheLink(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host, dealer := site.Pair(role.Host), site.Pair(role.Dealer)
	dealer.Get("/invite").Submit("/invite", nil).OK()
	page := host.Get("/host")
	warning := page.Submit(action(t, page, "/revoke"), nil)
	dealer.Get("/").OK()
	warning.Confirm("for good", "signs out one device", "“Shown at the table”, which that device made").Says("The link is revoked")
	dealer.Get("/").Is(http.StatusUnauthorized)
}

func TestThePagesExplainADamagedHead(t *testing.T) {
	t.Parallel()
	for _, sql := range []string{`delete from log_head`, `update log_head set position = 1`} {
		site := webtest.Start(t)
		welcome(t, site, "Ann")
		welcome(t, site, "Bob")
		eventstest.Tamper(t, site.Store.Log.DB(), sql)
		host := site.Pair(role.Host).At(webtest.StartOn(t, site.Options, nil).Site)
		host.Get("/players").OK().Says("Ann", "Bob")
		host.Get("/host").OK().Says("The log is damaged")
		host.Get("/verify").OK().Submit("/verify", nil).OK().Says("log_head", "houserules backup")
		host.Post("/table/start", nil).Is(http.StatusConflict).Says("The log is damaged")
	}
}
