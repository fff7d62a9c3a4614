package browsertest

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// Eval returns the value of a JavaScript expression, awaited if it is a promise.
func Eval[T any](d *Device, expression string) T {
	d.t.Helper()
	value, err := evaluate[T](d, expression)
	d.must(err)
	return value
}

func evaluate[T any](d *Device, expression string) (value T, err error) {
	text, err := d.engine.eval(expression)
	if err == nil && len(text) > 0 {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

// probe writes a call of one of the functions in probe.js.
func (d *Device) probe(name string, args ...string) string {
	d.t.Helper()
	list, err := json.Marshal(append([]string{}, args...))
	d.must(err)
	return fmt.Sprintf("probe.%s(...%s)", name, list)
}

// await looks until a check passes, or fails the test. A check changes nothing in the app.
func (d *Device) await(what string, check func() error) {
	d.t.Helper()
	if err := d.poll(check); err != nil {
		d.Shot("failed-" + d.t.Name())
		d.t.Fatalf("%s: %v\nThe screen says:\n%s", what, err, Eval[string](d, `location.href + "\n" + document.body.innerText`))
	}
}

// poll looks while no page is loading, and returns the last error if its patience runs out.
func (d *Device) poll(check func() error) (err error) {
	// Each look costs three processes some work, so the longer the wait, the less often it looks.
	for began := time.Now(); time.Since(began) < patience; time.Sleep(min(10*time.Millisecond+time.Since(began)/4, 100*time.Millisecond)) {
		d.mu.Lock()
		loading := d.loading
		d.mu.Unlock()
		if loading {
			err = errors.New("the page is still loading")
			continue
		}
		err = check()
		if err == nil {
			break
		}
	}
	return err
}

// Until waits for a JavaScript expression to be true, across page loads too.
func (d *Device) Until(expression string) {
	d.t.Helper()
	d.await("waiting for "+expression, func() error {
		ok, err := evaluate[bool](d, "Boolean("+expression+")")
		if err == nil && !ok {
			err = errors.New("it never came true")
		}
		return err
	})
}

// Wait waits until something that matches a CSS selector is shown.
func (d *Device) Wait(selector string) {
	d.t.Helper()
	d.Until(d.probe("texts", selector) + ".length")
}

// WaitGone waits until nothing that matches is shown.
func (d *Device) WaitGone(selector string) {
	d.t.Helper()
	d.Until("!" + d.probe("texts", selector) + ".length")
}

// WaitText waits until the page shows the text, in any case and spacing.
func (d *Device) WaitText(text string) {
	d.t.Helper()
	d.Until(d.probe("says", text))
}

// Texts returns the text of everything shown that matches, without waiting.
func (d *Device) Texts(selector string) []string {
	d.t.Helper()
	return Eval[[]string](d, d.probe("texts", selector))
}

// Text waits for the first thing shown that matches, and returns its text.
func (d *Device) Text(selector string) string {
	d.t.Helper()
	d.Wait(selector)
	return strings.Join(Eval[[]string](d, d.probe("texts", selector)+".slice(0, 1)"), "")
}

// Tap waits until something that matches is shown, enabled and not covered, and
// taps its middle. If that opens another page, Tap waits for it. It taps once,
// so first wait for any redraw that could move the target.
func (d *Device) Tap(selector string) {
	d.t.Helper()
	d.tap("tapping "+selector, d.probe("aim", selector))
}

// Press taps the control with that text or label, or else the first whose text starts with it.
func (d *Device) Press(label string) {
	d.t.Helper()
	d.tap("pressing "+label, d.probe("aimAtLabel", label))
}

// spot is where on the screen a finger goes.
type spot struct {
	X        float64 `json:"x"`
	Y        float64 `json:"y"`
	Scrolled bool    `json:"scrolled"`
}

// find waits until a probe's aim has something to tap, and counts the tap.
func (d *Device) find(what, aim string) (at spot) {
	d.t.Helper()
	d.await(what, func() (err error) {
		at, err = evaluate[spot](d, aim)
		return err
	})
	d.taps++
	if at.Scrolled {
		d.scrolls++
	}
	return at
}

// Hold puts a finger down on something that matches. The function that it returns lifts the finger from the same spot.
func (d *Device) Hold(selector string) (release func()) {
	d.t.Helper()
	at := d.find("holding "+selector, d.probe("aim", selector))
	call(d, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at.X, Y: at.Y}}})
	return func() {
		d.t.Helper()
		call(d, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
	}
}

func (d *Device) tap(what, aim string) {
	d.t.Helper()
	at := d.find(what, aim)
	d.must(d.engine.click(at))
	if d.previewing {
		return
	}
	// A turn of the page's event loop lets a navigation announce itself; it is cut short if one does.
	d.await("after "+what, func() error {
		_, err := d.engine.eval(`new Promise((done) => setTimeout(done))`)
		return err
	})
	d.await("after "+what, func() error { return nil })
}

// Taps counts the taps so far. Fill counts one, and one for each character.
func (d *Device) Taps() int { return d.taps }

// Scrolls counts the taps for which the page had to be scrolled first.
func (d *Device) Scrolls() int { return d.scrolls }

// Fill taps a field and replaces its text.
func (d *Device) Fill(selector, text string) {
	d.t.Helper()
	d.Tap(selector)
	Eval[any](d, `document.activeElement.select()`)
	d.must(d.engine.insert(text))
	d.taps += len([]rune(text))
}

// Choose picks the option of a select by its value or its text.
func (d *Device) Choose(selector, option string) {
	d.t.Helper()
	d.Wait(selector)
	Eval[any](d, d.probe("choose", selector, option))
	d.taps += 2
}

// Keys types on the keyboard.
func (d *Device) Keys(keys string) {
	d.t.Helper()
	run(d, chromedp.KeyEvent(keys))
}

// Upload puts a file into a file field.
func (d *Device) Upload(selector, path string) {
	d.t.Helper()
	run(d, chromedp.SetUploadFiles(chromedp.CSS(selector), []string{path}))
}

// Audit fails the test if the page scrolls sideways, or has a control that is
// unlabelled or under 44 px, a picture with no label, text of too little contrast,
// or an id used twice.
func (d *Device) Audit() {
	d.t.Helper()
	where := Eval[string](d, `location.pathname + location.search`)
	for _, fault := range Eval[[]string](d, d.probe("audit", fmt.Sprint(d.size.Width))) {
		d.t.Errorf("%s at %s: %s", where, d.size, fault)
	}
}
