package browsertest

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/webtest"
)

// OpenWebKit is Open for Safari's engine, as WebKitGTK builds it. It runs only on Linux.
func OpenWebKit(t testing.TB, site *webtest.Site, r role.Role, size Size) *Device {
	t.Helper()
	d := newDevice(t, site, OpenWebKit)
	proxy := d.startProxy(site.Pair(r).Cookies())
	w := &webKit{address: d.startDriver()}
	d.engine = w

	var session struct {
		ID string `json:"sessionId"`
	}
	d.must(w.ask(http.MethodPost, "/session", object{"capabilities": object{"alwaysMatch": object{
		"proxy":    object{"proxyType": "manual", "httpProxy": proxy},
		"timeouts": object{"script": patience.Milliseconds(), "pageLoad": patience.Milliseconds()},
	}}}, &session))
	w.address += "/session/" + session.ID
	t.Cleanup(func() { d.must(w.ask(http.MethodDelete, "", nil, nil)) })
	d.Go(blankPath)
	d.Resize(size)
	return d
}

// startDriver starts a WebKitWebDriver on a screen of its own, so that no other device takes its focus, and returns its address.
func (d *Device) startDriver() string {
	d.t.Helper()
	screen := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1400x24")
	out, err := screen.StdoutPipe()
	d.must(err)
	d.start(screen)
	display, err := bufio.NewReader(out).ReadString('\n')
	d.must(err)

	free := webtest.FreeAddress(d.t)
	driver := exec.Command("WebKitWebDriver", "--host=127.0.0.1", "--port="+strconv.Itoa(free.Port))
	home := d.t.TempDir()
	// With the usual padding, the browser's toolbar would keep the window wider than a phone.
	d.must(os.Mkdir(filepath.Join(home, "gtk-3.0"), 0o700))
	d.must(os.WriteFile(filepath.Join(home, "gtk-3.0", "gtk.css"), []byte("* { min-width: 0; margin: 0; padding: 0; }"), 0o600))
	driver.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1",
		"XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "GSETTINGS_BACKEND=memory",
		"WEBKIT_SKIA_ENABLE_CPU_RENDERING=1") // which is quicker than imitating a graphics card
	// The browser's own processes outlive the driver for a moment, and write to home. They inherit this pipe, so Wait waits for them too.
	driver.Stderr, driver.WaitDelay = io.Discard, patience
	d.start(driver)
	w := webKit{address: "http://" + free.String()}
	d.must(d.poll(func() error { return w.ask(http.MethodGet, "/status", nil, nil) }))
	return w.address
}

// start runs a program until the test ends.
func (d *Device) start(program *exec.Cmd) {
	d.t.Helper()
	if err := program.Start(); err != nil {
		d.t.Fatalf("the WebKit tests need Debian's webkit2gtk-driver and xvfb, which “.ci/need webkit” installs: %v", err)
	}
	d.t.Cleanup(func() {
		d.must(program.Process.Signal(syscall.SIGTERM))
		_ = program.Wait() // it reports the signal
	})
}

type object = map[string]any

// webKit speaks the few commands of W3C WebDriver that an engine needs.
type webKit struct{ address string }

var driverClient = &http.Client{Transport: &http.Transport{}, Timeout: 2 * patience}

func (w *webKit) ask(method, path string, params object, result any) error {
	var body io.Reader
	if params != nil {
		text, err := json.Marshal(params)
		if err != nil {
			return err
		}
		body = bytes.NewReader(text)
	}
	request, err := http.NewRequest(method, w.address+path, body)
	if err != nil {
		return err
	}
	reply, err := driverClient.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = reply.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(reply.Body).Decode(&answer); {
	case err != nil:
		return err
	case reply.StatusCode != http.StatusOK:
		return fmt.Errorf("WebKit answered %s with %s", path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

// eval first waits for the page's modules, as the driver does not always.
func (w *webKit) eval(expression string) (value json.RawMessage, err error) {
	const loaded = `new Promise((go) => document.readyState === "complete" ? go() : addEventListener("load", go))`
	err = w.ask(http.MethodPost, "/execute/sync", object{"script": "return " + loaded + ".then(() => (" + expression + "))", "args": []any{}}, &value)
	return value, err
}

func (w *webKit) open(address string) error {
	return w.ask(http.MethodPost, "/url", object{"url": address}, nil)
}

func (w *webKit) reload() error { return w.ask(http.MethodPost, "/refresh", object{}, nil) }

// resize allows for the window's own bars.
func (w *webKit) resize(size Size) error {
	var bars Size
	text, err := w.eval(`{ Width: outerWidth - innerWidth, Height: outerHeight - innerHeight }`)
	if err == nil {
		err = json.Unmarshal(text, &bars)
	}
	if err != nil {
		return err
	}
	err = w.ask(http.MethodPost, "/window/rect", object{"width": size.Width + bars.Width, "height": size.Height + bars.Height}, nil)
	if err != nil {
		return err
	}
	_, err = w.eval(fmt.Sprintf(`new Promise(function look(done) {
		innerWidth === %d && innerHeight === %d ? requestAnimationFrame(() => setTimeout(done)) : setTimeout(look, 10, done) })`, size.Width, size.Height))
	return err
}

func (w *webKit) act(source object, actions ...object) error {
	source["actions"] = actions
	return w.ask(http.MethodPost, "/actions", object{"actions": []object{source}}, nil)
}

func (w *webKit) click(at spot) error {
	return w.act(object{"type": "pointer", "id": "finger"},
		object{"type": "pointerMove", "x": math.Round(at.X), "y": math.Round(at.Y), "duration": 0},
		object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (w *webKit) insert(text string) error {
	var keys []object
	for _, letter := range text {
		keys = append(keys, object{"type": "keyDown", "value": string(letter)}, object{"type": "keyUp", "value": string(letter)})
	}
	return w.act(object{"type": "key", "id": "keyboard"}, keys...)
}

// picture lets the screen catch up first: the driver copies the last frame that was drawn.
func (w *webKit) picture() (png []byte, err error) {
	if _, err := w.eval(`new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 500)))`); err != nil {
		return nil, err
	}
	err = w.ask(http.MethodGet, "/screenshot", nil, &png)
	return png, err
}
