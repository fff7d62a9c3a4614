package browsertest

import (
	"github.com/chromedp/chromedp"
)

// Bounce is the second half of a double tap on a form's button: a tap on the
// same spot, whatever is there by now. The page's clock is held at a tenth of a
// second after the first, so that a slow machine does not make two taps of it.
func (d *Device) Bounce() {
	d.t.Helper()
	first := Eval[struct{ X, Y float64 }](d, `{
		const sending = JSON.parse(sessionStorage.getItem("sending")), now = Date.now;
		Date.now = () => sending.at + 100;
		addEventListener("mouseup", () => setTimeout(() => { Date.now = now; }), { once: true, capture: true });
		({ X: sending.x, Y: sending.y });
	}`)
	run(d, chromedp.MouseClickXY(first.X, first.Y))
	Eval[any](d, `new Promise((done) => setTimeout(done))`)
}
