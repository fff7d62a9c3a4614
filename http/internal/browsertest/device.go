// Package browsertest drives the app in Chromium or WebKit, as the devices at a table
// do: over plain http, on a name that is not localhost. A test fails on any script
// error or breach of the content security policy, and is never skipped.
//
// Chromium is found on PATH, or at HOUSERULES_CHROMIUM. WebKit needs WebKitWebDriver
// and Xvfb on PATH. Screenshots are kept in the folder HOUSERULES_SHOTS, if that is set.
package browsertest

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"houserules/domain/role"
	"houserules/http/internal/webtest"
)

// hostName is what the browser calls the server. Localhost is a secure context,
// and would hide every fault that a tablet on the wifi meets.
const hostName = "table.test"

// patience bounds every wait. Only a failing test spends it.
const patience = 30 * time.Second

//go:embed probe.js
var probeScript string

//go:embed late.js
var lateScript string

// pageScript is what runs ahead of each page's own.
func pageScript() string {
	if os.Getenv("HOUSERULES_LATE") != "" {
		return probeScript + lateScript
	}
	return probeScript
}

// Size is a screen, in CSS pixels.
type Size struct{ Width, Height int64 }

// The screens that every page must suit.
var (
	Landscape = Size{1180, 820}
	Portrait  = Size{820, 1180}
	Phone     = Size{390, 844}
	Sizes     = []Size{Landscape, Portrait, Phone}
)

// An iPad that is too old for anything after Safari 15, on its side and upright.
var (
	OldLandscape = Size{1024, 768}
	OldPortrait  = Size{768, 1024}
)

func (s Size) String() string { return fmt.Sprintf("%dx%d", s.Width, s.Height) }

// engine is what every browser can do. Whatever else a Device offers needs Chromium.
type engine interface {
	// eval returns an expression's value as JSON, awaited if it is a promise.
	eval(expression string) (json.RawMessage, error)
	open(address string) error
	reload() error
	resize(size Size) error
	click(at spot) error
	insert(text string) error
	picture() ([]byte, error)
}

type opener func(testing.TB, *webtest.Site, role.Role, Size) *Device

// Device is one browser with cookies and storage of its own. Its methods fail
// the test, so call them from the test's goroutine.
type Device struct {
	t      testing.TB
	site   *webtest.Site
	engine engine
	opener opener
	ctx    context.Context // Chromium's
	base   string
	size   Size

	taps, scrolls int
	// previewing is set once scripts are off, which stops timers too.
	previewing bool

	mu      sync.Mutex
	loading bool
	faults  []string
}

func newDevice(t testing.TB, site *webtest.Site, open opener) *Device {
	d := &Device{t: t, site: site, opener: open, base: strings.Replace(site.URL, "127.0.0.1", hostName, 1)}
	t.Cleanup(func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		for _, fault := range d.faults {
			t.Errorf("in the browser: %s", fault)
		}
	})
	return d
}

// Another opens a further device at the same site, with the same make of browser.
func (d *Device) Another(r role.Role, size Size) *Device {
	d.t.Helper()
	return d.opener(d.t, d.site, r, size)
}

func (d *Device) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// Go opens a path, or a whole address of the site, and waits for the page.
func (d *Device) Go(address string) {
	d.t.Helper()
	u, err := url.Parse(address)
	d.must(err)
	u.Scheme, u.Host = "", ""
	d.must(d.engine.open(d.base + u.String()))
}

// Reload loads the page again.
func (d *Device) Reload() {
	d.t.Helper()
	d.must(d.engine.reload())
}

// Resize turns or changes the screen.
func (d *Device) Resize(size Size) {
	d.t.Helper()
	d.size = size
	d.must(d.engine.resize(size))
}

var unfitForFiles = regexp.MustCompile(`[^\w.-]+`)

// Shot keeps a picture of the whole page as NAME-WIDTHxHEIGHT.png, if HOUSERULES_SHOTS names a folder.
func (d *Device) Shot(name string) {
	d.t.Helper()
	folder := os.Getenv("HOUSERULES_SHOTS")
	if folder == "" {
		return
	}
	d.must(os.MkdirAll(folder, 0o755))
	name = fmt.Sprintf("%.80s", unfitForFiles.ReplaceAllString(name, "-")) + "-" + d.size.String() + ".png"
	picture, err := d.engine.picture()
	d.must(err)
	d.must(os.WriteFile(filepath.Join(folder, name), picture, 0o644))
}
