package tabletest

import (
	"fmt"
	"testing"

	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

// screen is a device whose page follows the table: the tablet, or a player's phone.
type screen struct {
	*browsertest.Device
	t    testing.TB
	site *webtest.Site
}

// Tap looks before it taps: it waits for the answer to the last tap, and for what other devices have done,
// either of which may move or replace its target.
// To tap ahead of the server, use the Device.
func (s screen) Tap(selector string) {
	s.t.Helper()
	s.awaitStill()
	s.Device.Tap(selector)
}

// Press is Tap for the control with a text or label.
func (s screen) Press(label string) {
	s.t.Helper()
	s.awaitStill()
	s.Device.Press(label)
}

// Fill is Tap for a field, whose text it then replaces.
func (s screen) Fill(selector, text string) {
	s.t.Helper()
	s.awaitStill()
	s.Device.Fill(selector, text)
}

func (s screen) awaitStill() {
	s.t.Helper()
	s.Until(`!document.querySelector('.table[aria-busy="true"]')`)
	now, err := s.site.Store.Now(s.t.Context())
	if err != nil {
		s.t.Fatal(err)
	}
	unsteady := `document.querySelector(".table-sheet[aria-busy], .table-dock[inert], .table-undo[inert]")`
	if now.Tonight != nil {
		// The page may be ahead of what was read, if another device's tap was on its way.
		unsteady += fmt.Sprintf(` || [...document.querySelectorAll(".table-scene")]
			.some(({ dataset }) => Number(dataset.night) !== %d || dataset.version < %d || dataset.phones < %d)`,
			now.Tonight.Number, now.Tonight.Version, now.Revision)
	}
	s.Until("!(" + unsteady + ")")
}
