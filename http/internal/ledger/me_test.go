package ledger_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func closeEven(site *webtest.Site) {
	site.Pair(role.Host).Get("/nights/1/cash-out").Submit("/nights/1/cash-out", url.Values{"count.1": {"20"}, "count.2": {"20"}, "do": {"close"}}).OK()
}

func TestAPhoneIsThePlayerThatItSaidThroughAMerge(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob")
	closeEven(site)
	phone, host := site.Pair(role.Viewer), site.Pair(role.Host)
	phone.Get("/watch").OK().Says("Which one are you?").Omits("No night is under way").Submit("/me", url.Values{"player": {"2"}}).OK().Says("Not Bob?")
	host.Get("/players/2").Submit("/players/2/merge", url.Values{"into": {"1"}}).OK()
	phone.Get("/watch").Says("Not Ann?")
	host.Get("/players/1").Submit("/players/2/unmerge", nil).OK()
	phone.Get("/watch").Says("Not Bob?")

	phone.Post("/me", url.Values{"player": {"9"}}).Is(http.StatusNotFound).Says("There is no player 9.")
	phone.Get("/home").Says("Not Bob?").Submit("/me", url.Values{"player": {"0"}}).OK().Says("Which one are you?")
}

func TestEveryPageRenewsWhatAPhoneRemembersAndTakesOverTheScriptsCookie(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob")
	closeEven(site)
	phone := site.Pair(role.Viewer)
	watch, err := url.Parse(site.URL + "/watch")
	if err != nil {
		t.Fatal(err)
	}
	phone.HTTP.Jar.SetCookies(watch, []*http.Cookie{{Name: "me", Value: "2", Path: "/watch"}, {Name: "theme", Value: "dark", Path: "/"}})
	phone.Get("/watch").Says("Not Bob?")
	phone.Get("/home").Says("Not Bob?")

	renewed := phone.Get("/standings").Header.Values("Set-Cookie")
	if kept := phone.HTTP.Jar.Cookies(watch); len(renewed) != 3 || len(kept) != 3 {
		t.Fatalf("want the link, the player and the theme: renewed %d, kept %d", len(renewed), len(kept))
	}
	for _, cookie := range renewed {
		if name, _, _ := strings.Cut(cookie, "="); !strings.Contains(cookie, "Path=/; Max-Age=34560000") {
			t.Errorf("%s is not kept for 400 days on the whole site", name)
		}
	}
}

func TestAPhoneGoesFromItsHomeToTheTableAndOnToTheNightsPage(t *testing.T) {
	site := webtest.Start(t)
	phone := browsertest.Open(t, site, role.Viewer, browsertest.Phone)
	phone.Go("/")
	phone.WaitText("Nobody has played yet")
	site.Pair(role.Host).Get("/players").Submit("/players", url.Values{"name": {"Ann"}}).OK()
	phone.Wait(`[name=player][value="1"]`)

	tabletest.Start(t, site, "Ann", "Bob")
	phone.Wait(`[name=me][value="2"]`)
	phone.Press("Bob")
	phone.Wait(`[data-own="2"]`)
	phone.Until(`performance.getEntriesByName(location.origin + "/me").length`)
	closeEven(site)
	phone.Until(`location.pathname === "/nights/1"`)
	phone.Go("/watch")
	phone.WaitText("Not Bob?")

	site.Pair(role.Host).Get("/nights/1").Submit("/nights/1/reopen", nil).OK()
	phone.Wait(`[data-own="2"]`)
}

func TestAPhoneThatWatchedANightWhichIsGoneGoesHome(t *testing.T) {
	t.Parallel()
	if at := webtest.Start(t).Pair(role.Viewer).Get("/watch?after=1").OK().Address; at != "/home" {
		t.Errorf("it is at %s", at)
	}
}
