package whowins_test

import (
	"strings"
	"testing"
	"time"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

// settle waits until the page has caught up with its form.
func settle(d *browsertest.Device) { d.Until(`!document.querySelector("#who-live[aria-busy]")`) }

func tapCards(d *browsertest.Device, list string) {
	for c := range strings.FieldsSeq(list) {
		d.Tap(`.pad [value="` + c + `"]`)
		settle(d)
	}
}

func TestTappingInAShowdown(t *testing.T) {
	site := webtest.Start(t)
	for _, size := range browsertest.Sizes {
		d := browsertest.Open(t, site, role.Viewer, size)
		d.Go("/who-wins")
		d.Until(`document.querySelector(".card.next").getBoundingClientRect().bottom < document.querySelector(".who-pad").getBoundingClientRect().top`)
		d.Shot("who-wins-opening")
		d.Choose("[name=game]", "Iron Cross")
		d.WaitText("The board: the top card")
		tapCards(d, "Ks 2d Qs 7h 9c 9d Ts")
		d.WaitText("Player 1: card 3 of 4")
		tapCards(d, "Ks")
		d.WaitText("The board has K♠ already")
		d.Audit()
		d.Shot("who-wins-entering")

		tapCards(d, "4c 4d As Ad 3c 5d")
		d.WaitText("Player 1 wins with a royal flush")
		d.WaitGone(".pad")
		d.Audit()
		d.Shot("who-wins-ruling")

		// A card in the middle of the board is replaced where it lies.
		d.Press("Take back the two of diamonds")
		d.WaitText("The board: the right card")
		d.Press("Undo")
		d.WaitText("The board: the top card")
		tapCards(d, "Ac Ah")
		d.WaitText("Player 2 wins with four aces")
		d.Reload()
		d.WaitText("Player 2 wins with four aces")
	}
}

func TestQuickKeysOnASlowLinkAllLand(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Landscape)
	d.Go("/who-wins?game=seven-twenty-seven")
	d.Wifi(true, 100*time.Millisecond)
	d.Keys("asad5c")
	settle(d)
	d.Press("No more")
	d.Keys("10s7h")
	settle(d)
	d.Press("No more")
	d.WaitText("Player 1 must declare")
	d.Tap(`[name="declare.0"][value=both]`)
	d.WaitText("Player 2 must declare")
	d.Tap(`[name="declare.1"][value=high]`)
	d.WaitText("Player 2 is next with 17")
	d.Shot("who-wins-declared")

	d.Wifi(false, 0)
	d.Press("Add a player")
	d.WaitText("That change did not arrive")
}

func TestAClaimIsBuiltRankByRank(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Phone)
	d.Go("/who-wins?game=bullshit")
	tapCards(d, "9c 9d 4h 4s Kc")
	d.Press("No more")
	d.WaitText("Choose the claim that was called")
	d.Choose("[name=claim]", "Two pair")
	d.WaitText("The claim stands")
	d.Choose(".field:last-child [name=claim]", "Ten")
	d.WaitText("not as good as two pair, tens")
	d.Audit()
	d.Shot("who-wins-claim")
}

func TestOptionsChangeTheRulingInPlace(t *testing.T) {
	d := browsertest.Open(t, webtest.Start(t), role.Viewer, browsertest.Portrait)
	d.Go("/who-wins?game=steel-pentagon&board=Kh2h5d4c9s&hand=4h3s9h8d")
	d.WaitText("Player 2: card 1 of 4")
	d.Shot("who-wins-ring")

	d.Go("/who-wins?game=five-card-draw&hand=As2d3c4h6s&hand=KsKdKc9h9s")
	d.Tap("#who-wins summary")
	d.Tap(`[name="option.goal"][value=high-low]`)
	d.WaitText("Player 1 and Player 2 share it")
	d.Fill("[name=pot]", "3.05")
	d.Keys("\r")
	d.WaitText("Player 2 takes $1.55")
	d.Audit()
	d.Shot("who-wins-options")
}
