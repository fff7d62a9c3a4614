package http_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestEachLimitIsRefusedByName(t *testing.T) {
	t.Parallel()
	site := livedIn(t).Site
	host := site.Pair(role.Host)
	const pot = "/nights/5/hands/2/pots/1"
	atTable := func(field, value string) url.Values {
		n := openNight(t, site)
		return url.Values{"version": {fmt.Sprint(n.Version)}, "player": {fmt.Sprint(n.Seats[0].Player)}, "paid": {"tab"}, field: {value}}
	}
	before, err := site.Store.Log.Head(t.Context())
	must(t, err)
	for limit, reply := range map[string]*webtest.Reply{
		"the most is 64 KiB":             host.Post("/table/answer", atTable("reason", strings.Repeat("x", 64<<10))),
		"the most is 1000000000.00":      host.Post("/table/buy-in", atTable("amount", "1000000000.01")),
		"A stack can be at most":         host.Post("/table/buy-in", atTable("amount", "1000000000")),
		"at most 40 characters":          host.Get("/players").Submit("/players", url.Values{"name": {strings.Repeat("é", 41)}}),
		"at most 60 characters":          host.Get("/settings").Submit("/settings", url.Values{"name": {strings.Repeat("é", 61)}}),
		"2000 characters; this has 2001": host.Get(pot).Submit(pot+"/flag", url.Values{"note": {strings.Repeat("🂡", 2001)}}),
	} {
		reply.Is(http.StatusRequestEntityTooLarge).Says(limit)
	}
	if after, err := site.Store.Log.Head(t.Context()); err != nil || after.Position != before.Position {
		t.Errorf("the log grew from %d to %d (%v)", before.Position, after.Position, err)
	}
}

// TestNoFormIsBrokenByAnOutsizeValue sends each field of each form that a host can find, in turn, something absurd.
func TestNoFormIsBrokenByAnOutsizeValue(t *testing.T) {
	t.Parallel()
	server := livedIn(t)
	host := server.Pair(role.Host)
	script := host.At(server.Site)
	script.Header.Del("Accept")
	script.HTTP = &http.Client{Jar: host.HTTP.Jar, Transport: host.HTTP.Transport, CheckRedirect: stay}
	tried := map[string]bool{"": true, "/host/devices/:id/sign-out": true}
	for _, page := range crawl(t, server, host, 2) {
		for _, action := range page.Attributes("form", "action") {
			route := routeOf(server, http.MethodPost, action)
			if tried[route] || strings.HasPrefix(page.Address, "/gallery") {
				continue
			}
			tried[route] = true
			fields := slices.Sorted(maps.Keys(page.Form(action)))
			for _, field := range fields[:min(len(fields), 12)] {
				page := host.Get(page.Address) // the last value may have been taken, and moved the version on
				if !slices.Contains(page.Attributes("form", "action"), action) {
					break
				}
				for _, value := range []string{"9223372036854775807", "-9223372036854775808", strings.Repeat("é", 3000), "2147483647", "-1"} {
					form := page.Form(action)
					form.Set(field, value)
					if reply := script.Post(action, form); reply.Status >= 500 {
						t.Errorf("%s with %s=%.24s answered %d", action, field, value, reply.Status)
					}
				}
			}
		}
	}
	if len(tried) < 20 {
		t.Errorf("only %d forms were found", len(tried))
	}
}

// A browser is still sending when the refusal comes, and must show it all the same.
func TestAnOutsizeUploadGetsAPage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rules.toml")
	must(t, os.WriteFile(path, make([]byte, 60<<20), 0o600))
	d := browsertest.Open(t, webtest.Start(t), role.Host, browsertest.Landscape)
	d.Go("/games/new")
	d.Upload("[type=file]", path)
	d.Tap("[enctype] button")
	d.WaitText("That is too large to send")
}
