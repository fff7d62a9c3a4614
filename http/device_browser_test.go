package http_test

import (
	"encoding/json"
	"image/png"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"path"
	"strings"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestAnOlderBrowserIsToldSoAndTakesNoTaps(t *testing.T) {
	site := webtest.Start(t)
	const told = "This browser is too old for House Rules"
	for _, lack := range []string{`delete HTMLElement.prototype.inert`, `CSS.supports = (what) => !what.includes(":has")`} {
		d := browsertest.Open(t, site, role.Dealer, browsertest.OldLandscape)
		d.Go("/")
		d.WaitText("Start the night")
		d.WaitGone(".too-old")
		d.BeforeEachPage(lack)
		d.Reload()
		d.WaitText(told)
		d.WaitGone("button")
		d.Shot("too-old-table")
		d.Go("/join/host")
		d.WaitText(told)
		d.WaitText("Your table is ready")
		d.Shot("too-old-join")
	}
}

// start follows a page's manifest as a home screen does, and returns the address that its icon opens.
func start(t *testing.T, d *browsertest.Device) string {
	t.Helper()
	return browsertest.Eval[string](d, `(async () => {
		const from = document.querySelector("[rel=manifest]").href, manifest = await (await fetch(from)).json();
		return manifest.start_url ? new URL(manifest.start_url, from).href : location.href;
	})()`)
}

func TestTheAppOnTheHomeScreenLetsItselfInOnce(t *testing.T) {
	site := webtest.Start(t)
	app := func() *browsertest.Device {
		d := browsertest.Open(t, site, role.Stranger, browsertest.OldLandscape)
		d.BeforeEachPage(`navigator.standalone = true`)
		return d
	}
	safari := browsertest.Open(t, site, role.Host, browsertest.OldLandscape)
	setUp := func() (icon string) {
		safari.Go("/")
		if plain := start(t, safari); !strings.HasSuffix(plain, "/") {
			t.Errorf("an icon made on the table's screen opens %s", plain)
		}
		safari.Press("Menu")
		safari.Press("Full screen")
		safari.Press("Set it up")
		safari.WaitText("Add to Home Screen")
		return start(t, safari)
	}
	icon, first := setUp(), app()
	safari.Shot("home-screen-add")
	for range 2 { // the second time it needs no code
		first.Go(icon)
		first.WaitText("Start the night")
	}

	// Another icon's code is spent, so one is pasted.
	second := app()
	second.Go(icon)
	second.WaitText("That code no longer works")
	second.Shot("home-screen-refused")
	setUp()
	second.Fill("[name=code]", " "+strings.ToLower(browsertest.Eval[string](safari, `document.getElementById("code").value`)))
	second.Press("Come in")
	second.WaitText("Start the night")

	// They are all one device.
	second.Go("/host")
	if devices := second.Texts(".room-device"); len(devices) != 1 {
		t.Fatalf("the host's devices are %q", devices)
	}
}

func TestAHomeScreensCodeGivesNoMoreThanItsMakerHasNow(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	viewer := site.Pair(role.Viewer)
	viewer.HTTP.CheckRedirect = stay
	code := func() url.Values {
		_, code, _ := strings.Cut(viewer.Post("/home-screen", nil).Header.Get("Location"), "#")
		return url.Values{"code": {code}}
	}
	earlier, later, app := code(), code(), site.Pair(role.Stranger)
	app.Post("/home-screen/start", earlier).Is(http.StatusForbidden).Says("That code no longer works")
	app.Post("/home-screen/start", nil).Is(http.StatusForbidden)
	dealer := site.Pair(role.Dealer)
	dealer.Post("/home-screen/start", later).OK().Says("Start the night") // which spends nothing
	app.Post("/home-screen/start", later).OK()
	app.Get("/standings").OK()
	app.Get("/invite").Is(http.StatusForbidden)
}

func TestTheManifestAndIconsNeedNoLink(t *testing.T) {
	t.Parallel()
	stranger := webtest.Start(t).Pair(role.Stranger)
	sides := map[int]bool{}
	icon := func(address string) {
		picture, err := png.DecodeConfig(strings.NewReader(stranger.Get(address).OK().Body))
		must(t, err)
		sides[picture.Width] = picture.Width == picture.Height
	}
	for _, page := range []string{"/pin", "/home-screen/start"} {
		for _, address := range stranger.Get(page).OK().Attributes("link", "href") {
			switch {
			case strings.HasSuffix(address, ".png"):
				icon(address)
			case strings.HasSuffix(address, ".webmanifest"):
				var manifest struct {
					Display, Scope string
					Icons          []struct{ Src string }
				}
				must(t, json.Unmarshal([]byte(stranger.Get(address).OK().Body), &manifest))
				if manifest.Display != "standalone" || manifest.Scope != "/" {
					t.Errorf("the manifest of %s is %+v", page, manifest)
				}
				icon(path.Join(path.Dir(address), manifest.Icons[0].Src))
			}
		}
	}
	if !sides[180] || !sides[512] {
		t.Errorf("the icons are %v", sides)
	}
}

// Chromium without a window grants no wake lock and has no share sheet, so these stand in, as strict as Safari's.
const secureSafari = `if (isSecureContext) {
	window.locks = [];
	Object.defineProperty(navigator, "wakeLock", { value: { async request(kind) {
		if (!window.event?.isTrusted || window.event.type !== "click") throw new DOMException("not in a tap", "NotAllowedError");
		locks.push(Object.assign(new EventTarget(), { kind }));
		return locks.at(-1);
	} } });
	navigator.canShare = ({ files }) => files.length > 0;
	navigator.share = async ({ files }) => {
		if (!navigator.userActivation.isActive) throw new DOMException("not in a tap", "NotAllowedError");
		window.shared = files[0];
	};
}`

func TestOnHTTPSTheTabletStaysLitAndSharesTheRecap(t *testing.T) {
	site := webtest.Start(t)
	seat(t, site, "Ann", "Bob")
	behind, err := url.Parse(site.URL)
	must(t, err)
	proxy := httptest.NewUnstartedServer(httputil.NewSingleHostReverseProxy(behind))
	proxy.Config.ErrorLog = log.New(io.Discard, "", 0)
	proxy.StartTLS()
	t.Cleanup(proxy.Close)
	site.URL = proxy.URL
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	d.TrustAnyCertificate()
	d.BeforeEachPage(secureSafari)
	d.Go("/")
	d.Press("Menu")
	d.Press("Menu")
	d.Until(`locks.length === 1 && locks[0].kind === "screen"`)
	d.Until(`locks[0].dispatchEvent(new Event("release"))`) // as when another app has been in front
	d.Press("Menu")
	d.Until(`locks.length === 2`)

	d.Go("/nights/1/cash-out")
	d.Fill(`[name="count.1"]`, "60")
	d.Fill(`[name="count.2"]`, "40")
	d.Press("Close the night")
	d.Press("Picture for the chat")
	d.Tap("[data-share]")
	d.Until(`window.shared?.type === "image/png" && shared.size > 1000`)
}
