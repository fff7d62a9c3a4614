package http_test

import (
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/events/eventstest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

var parameter = regexp.MustCompile(`:[^/]+|\*`)

// A route may be open to strangers, or take a viewer's post, only if it is named here.
var (
	openToStrangers = []string{
		"GET /healthz", "GET /join/:role", "POST /join/:role", "GET /pin", "POST /pin", "GET /welcome", "POST /welcome", "POST /welcome/link",
		"GET /home-screen/start", "POST /home-screen/start",
	}
	viewersPosts = []string{"POST /nights/:n/hands/:hand/pots/:pot/flag", "POST /me", "POST /look", "POST /home-screen", "POST /seat/ask", "POST /seat/leave"}
	// seatsPosts take a viewer's link, and refuse any device that holds no seat.
	seatsPosts = []string{"POST /seat/answer", "POST /seat/read", "POST /seat/rebuy", "POST /seat/count", "POST /seat/withdraw"}
)

func TestEveryRouteWithEachRoleAndWithNone(t *testing.T) {
	t.Parallel()
	server := webtest.StartOn(t, eventstest.Options(t), nil)
	clients := map[role.Role]*webtest.Client{}
	for r := role.Stranger; r <= role.Host; r++ {
		clients[r] = server.Pair(r)
		clients[r].Header.Del("Accept")
		clients[r].HTTP.CheckRedirect = stay
	}
	for _, route := range server.Routes {
		name, path := route.Method+" "+route.Path, parameter.ReplaceAllString(route.Path, "1")
		if route.Least == role.Stranger && !slices.Contains(openToStrangers, name) {
			t.Errorf("%s needs no link", name)
		}
		if route.Least == role.Viewer && route.Method != http.MethodGet && !slices.Contains(slices.Concat(viewersPosts, seatsPosts), name) {
			t.Errorf("%s lets a viewer post", name)
		}
		for r, client := range clients {
			var status int
			if route.Method == http.MethodGet {
				var body io.Closer
				status, body = client.Stream(path)
				must(t, body.Close())
			} else {
				status = client.Post(path, url.Values{"version": {"0"}}).Status
			}
			turnedAway := status == http.StatusUnauthorized || status == http.StatusForbidden
			switch may := r.May(route.Least) && !slices.Contains(seatsPosts, name); {
			case !may && !turnedAway:
				t.Errorf("%s answered a %v with %d", name, r, status)
			case may && turnedAway && route.Least != role.Stranger, status >= 500:
				t.Errorf("%s refused a %v with %d", name, r, status)
			}
		}
	}
}

// It is Bob's turn, and Ann's phone says so in every way that a form can.
func TestEveryRouteWithASeatedPhoneThatAnswersForAnother(t *testing.T) {
	t.Parallel()
	server := webtest.StartOn(t, eventstest.Options(t), nil)
	dealer := tabletest.Start(t, server.Site, "Ann", "Bob", "Cat")
	ann, bob := dealer.LetIn(1), dealer.LetIn(2)
	dealer.Tap("deal", "game", "five-card-draw").OK()
	ann.HTTP.CheckRedirect = stay
	before, err := server.Store.Now(t.Context())
	must(t, err)
	turn := url.Values{"night": {"1"}, "version": {fmt.Sprint(before.Tonight.Version)}, "asked": {string(bob.Asked())}, "option": {"check"}}
	for _, route := range server.Routes {
		name, path := route.Method+" "+route.Path, parameter.ReplaceAllString(route.Path, "1")
		if route.Method == http.MethodGet {
			status, body := ann.Stream(path)
			must(t, body.Close())
			if (status == http.StatusForbidden) == role.Viewer.May(route.Least) && route.Least != role.Stranger {
				t.Errorf("%s answered a seated phone with %d", name, status)
			}
			continue
		}
		for _, whom := range []string{"", "seat", "seats", "player"} {
			if slices.Contains(viewersPosts, name) {
				break // as any viewer may
			}
			form := maps.Clone(turn)
			form.Set(whom, "2")
			if status := ann.Post(path, form).Status; !role.Viewer.May(route.Least) && status != http.StatusForbidden || status >= 500 {
				t.Errorf("%s answered a seated phone with %d", name, status)
			}
		}
	}
	after, err := server.Store.Now(t.Context())
	must(t, err)
	if after.Position != before.Position || after.Revision != before.Revision {
		t.Errorf("the log went from %d to %d, and the phones from %d to %d", before.Position, after.Position, before.Revision, after.Revision)
	}
	bob.Post("/seat/answer", turn).OK()
}

func stay(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEveryPostFromAnotherSiteIsRefused(t *testing.T) {
	t.Parallel()
	server := webtest.StartOn(t, eventstest.Options(t), nil)
	host := server.Pair(role.Host)
	for _, header := range []http.Header{{"Origin": {"http://elsewhere.test"}}, {"Origin": {"null"}}, {"Sec-Fetch-Site": {"same-site"}}} {
		host.Header = header
		for _, route := range server.Routes {
			if route.Method != http.MethodGet {
				host.Post(parameter.ReplaceAllString(route.Path, "1"), nil).Is(http.StatusForbidden).Says("another site")
			}
		}
	}
}

func TestWithoutALinkNothingIsReadable(t *testing.T) {
	t.Parallel()
	stranger := webtest.Start(t).Pair(role.Stranger)
	for _, path := range []string{"/", "/standings", "/no-such-page"} {
		reply := stranger.Get(path).Is(http.StatusUnauthorized).Says("A private table").Omits("Poker night", "Standings")
		if policy := reply.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %q", policy)
		}
	}
}

// shownLink returns the link on an invitation's page, without its secret, and the secret.
func shownLink(t *testing.T, page *webtest.Reply) (address, code string) {
	t.Helper()
	address, code, ok := strings.Cut(page.OK().Attributes("input", "value")[0], "#")
	if !ok {
		t.Fatalf("no link in %s", page.Text())
	}
	return address, code
}

func TestTheMenuOffersJustWhatTheRoleMayOpen(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	everything := site.Pair(role.Host).Get("/gallery").OK().Attributes("a", "href")
	for _, r := range []role.Role{role.Viewer, role.Dealer, role.Host} {
		client := site.Pair(r)
		offered := client.Get("/gallery").OK().Attributes("a", "href")
		for _, path := range everything {
			if strings.HasPrefix(path, "#") || strings.HasPrefix(path, "/gallery") {
				continue
			}
			reply := client.Get(path)
			if opens := reply.Status == http.StatusOK && reply.Address != "/watch" || path == "/watch"; opens != slices.Contains(offered, path) {
				t.Errorf("%s answers a %v with %d, and in the menu is %v", path, r, reply.Status, !opens)
			}
		}
	}
}

func TestRevokingALinkEndsItsStreamsOnAnotherServer(t *testing.T) {
	t.Parallel()
	first := webtest.StartOn(t, eventstest.Options(t), nil)
	second := webtest.StartOn(t, first.Options, nil)
	host, phone := first.Pair(role.Host), second.Pair(role.Stranger)
	invitation := host.Get("/host").Submit("/host/links", url.Values{"label": {"The chat"}})
	_, code := shownLink(t, invitation)
	phone.Get("/join/viewer").Submit("/join/viewer", url.Values{"code": {code}, "name": {"Ann's phone"}})
	phone.Get("/gallery").OK()
	var streams []io.Reader
	for _, route := range second.Routes {
		if route.Stream && route.Least == role.Viewer {
			status, stream := phone.Stream(route.Path)
			if status != http.StatusOK {
				t.Fatalf("%s answered %d", route.Path, status)
			}
			streams = append(streams, stream)
		}
	}
	if len(streams) == 0 {
		t.Fatal("there is no stream to watch")
	}
	host.Get("/host").Says("The chat", "Ann's phone").Omits(code).Submit(invitation.Address+"/revoke", nil).Confirm("The chat").OK().Omits("The chat")
	phone.Get("/gallery").Is(http.StatusUnauthorized)
	_, err := io.Copy(io.Discard, io.MultiReader(streams...))
	must(t, err)
}

func TestTheTableShowsTheSameCodeUntilItIsRevoked(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	dealer := site.Pair(role.Dealer)
	_, first := shownLink(t, dealer.Get("/invite").Submit("/invite", nil))
	if _, again := shownLink(t, dealer.Post("/invite", nil)); again != first {
		t.Error("the code changed")
	}
	phone := site.Pair(role.Stranger)
	phone.Post("/join/host", url.Values{"code": {first}, "name": {"Phone"}, "pin": {"111111"}})
	phone.Get("/invite").Is(http.StatusForbidden) // the address does not decide the role
	site.Pair(role.Host).Get("/host").Says("Shown at the table", "You have no PIN yet").Omits(first)
}

func TestBehindATLSProxy(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	inner, err := url.Parse(site.URL)
	must(t, err)
	proxy := httptest.NewTLSServer(&httputil.ReverseProxy{Rewrite: func(r *httputil.ProxyRequest) {
		r.SetURL(inner)
		r.SetXForwarded()
		r.Out.Host = r.In.Host
	}})
	defer proxy.Close()
	host := site.Pair(role.Host).At(&webtest.Site{URL: proxy.URL})
	host.HTTP.Transport = proxy.Client().Transport
	host.Header.Set("Origin", proxy.URL)
	page := host.Get("/host").Submit("/host/links", nil)
	if address, _ := shownLink(t, page); address != proxy.URL+"/join/viewer" {
		t.Errorf("the link is %s", address)
	}
	if cookie := page.Header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") || !strings.Contains(cookie, "HttpOnly") {
		t.Errorf("the cookie is %s", cookie)
	}
}

func TestBehindAProxyThatHidesTheHost(t *testing.T) {
	t.Parallel()
	public := &url.URL{Scheme: "https", Host: "poker.test"}
	host := webtest.StartOn(t, eventstest.Options(t), public).Pair(role.Host)
	host.Header.Set("Origin", public.String())
	if address, _ := shownLink(t, host.Post("/invite", nil)); address != "https://poker.test/join/viewer" {
		t.Errorf("the link is %s", address)
	}
}

func TestARefusedFormComesBackAsTyped(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("<é>", 14)
	page := webtest.Start(t).Pair(role.Host).Get("/host").
		Submit("/host/links", url.Values{"label": {long}, "role": {"dealer"}}).
		Is(http.StatusRequestEntityTooLarge).Says("at most 40 characters", "Hand out a link")
	if form := page.Form("/host/links"); form.Get("label") != long || form.Get("role") != "dealer" {
		t.Errorf("the form came back as %v", form)
	}
	page.Submit("/host/pin", url.Values{"pin": {"4321"}}).Is(http.StatusUnprocessableEntity).Says("6 to 12 digits").Omits(`"4321"`)
}
