package browsertest

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"houserules/domain/role"
	"houserules/http/internal/webtest"
)

// stopBrowser does nothing until Chromium has been started.
var stopBrowser = func() {}

// browser starts the one Chromium that a test binary's devices share.
var browser = sync.OnceValues(func() (context.Context, error) {
	path, err := findChromium()
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium will not start as root without it
		chromedp.Flag("host-resolver-rules", "MAP "+hostName+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	stopBrowser = func() { stop(); stopAllocator() }
	return ctx, chromedp.Do(ctx)
})

func findChromium() (string, error) {
	if path := os.Getenv("HOUSERULES_CHROMIUM"); path != "" {
		return path, nil
	}
	for _, name := range []string{
		"/usr/lib/chromium/chromium-headless-shell", "chrome-headless-shell", // with no window to draw, these take a third less time
		"chromium", "chromium-browser", "google-chrome", "google-chrome-stable",
		"/Applications/Chromium.app/Contents/MacOS/Chromium",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	return "", errors.New("the browser tests need Chromium: install it, or set HOUSERULES_CHROMIUM to its path")
}

// Close stops Chromium and removes its profile. TestMain calls it after the tests.
func Close() { stopBrowser() }

// Open returns a blank Chromium that is paired with the site in that role.
func Open(t testing.TB, site *webtest.Site, r role.Role, size Size) *Device {
	t.Helper()
	parent, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(parent, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	d := newDevice(t, site, Open)
	d.ctx, d.engine = ctx, chromium{d}
	d.must(chromedp.Listen(ctx, d.hear))
	d.BeforeEachPage(pageScript())
	for _, cookie := range site.Pair(r).Cookies() {
		call(d, network.SetCookie, network.SetCookieParams{Name: cookie.Name, Value: cookie.Value, URL: d.base})
	}
	d.Resize(size)
	return d
}

type chromium struct{ d *Device }

func (c chromium) eval(expression string) (json.RawMessage, error) {
	return try(c.d, chromedp.Evaluate[json.RawMessage](expression, chromedp.EvalAwaitPromise))
}

func (c chromium) open(address string) error { return do(c.d, chromedp.Navigate(address)) }
func (c chromium) reload() error             { return do(c.d, chromedp.Reload()) }
func (c chromium) click(at spot) error       { return do(c.d, chromedp.MouseClickXY(at.X, at.Y)) }
func (c chromium) picture() ([]byte, error)  { return try(c.d, chromedp.FullScreenshot(100)) }

func (c chromium) insert(text string) error {
	return do(c.d, send(input.InsertText, input.InsertTextParams{Text: text}))
}

func (c chromium) resize(size Size) error {
	return do(c.d, chromedp.EmulateViewport(size.Width, size.Height, chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (d *Device) hear(event any) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch e := event.(type) {
	case *page.EventFrameRequestedNavigation, *page.EventFrameStartedLoading:
		d.loading = true
	case *page.EventFrameStoppedLoading:
		d.loading = false
	case *runtime.EventExceptionThrown:
		d.faults = append(d.faults, (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error())
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" && len(e.Args) > 0 {
			d.faults = append(d.faults, "console.error: "+string(e.Args[0].Value)+e.Args[0].Description)
		}
	case *log.EventEntryAdded:
		// Refusals and lost links are logged as network errors, and tests bring them about on purpose.
		missingFile := strings.Contains(e.Entry.URL, "/static/") && strings.Contains(e.Entry.Text, "404")
		if e.Entry.Level == "error" && (e.Entry.Source != "network" || missingFile) {
			d.faults = append(d.faults, e.Entry.Text+" "+e.Entry.URL)
		}
	}
}

// Context is the device's chromedp context, for whatever these methods leave out.
func (d *Device) Context() context.Context { return d.ctx }

func try[T any](d *Device, action chromedp.Action[T]) (T, error) {
	if d.ctx == nil {
		d.t.Fatal("only a device in Chromium can do that")
	}
	ctx, cancel := context.WithTimeout(d.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func do[T any](d *Device, action chromedp.Action[T]) error {
	_, err := try(d, action)
	return err
}

func run[T any](d *Device, action chromedp.Action[T]) {
	d.t.Helper()
	d.must(do(d, action))
}

func send[P, R any](command cdp.Command[P, R], params P) chromedp.Action[R] {
	return func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	}
}

func call[P, R any](d *Device, command cdp.Command[P, R], params P) {
	d.t.Helper()
	run(d, send(command, params))
}

// BeforeEachPage runs a script ahead of each page's own, to make Chromium stand for another browser.
func (d *Device) BeforeEachPage(script string) {
	d.t.Helper()
	call(d, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Dark sets whether the device's system prefers a dark theme.
func (d *Device) Dark(dark bool) {
	d.t.Helper()
	scheme := &emulation.MediaFeature{Name: "prefers-color-scheme", Value: "light"}
	if dark {
		scheme.Value = "dark"
	}
	call(d, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{scheme}})
}

// Wifi delays every new request, or fails them all. A stream that is open stays open.
func (d *Device) Wifi(up bool, delay time.Duration) {
	d.t.Helper()
	latency := float64(delay.Milliseconds())
	call(d, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: latency, DownloadThroughput: -1, UploadThroughput: -1, Offline: !up}},
	})
	call(d, network.OverrideNetworkState, network.OverrideNetworkStateParams{
		Latency: latency, DownloadThroughput: -1, UploadThroughput: -1, Offline: !up,
	})
}
