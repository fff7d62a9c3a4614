package webkit_test

import (
	"encoding/base64"
	"fmt"
	"image/color"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// look audits the page as it is, and keeps its picture.
func look(d *browsertest.Device, name string) {
	d.Audit()
	d.Shot("webkit-" + name)
}

func enter(f *tabletest.Finger, faces string) {
	for _, c := range cards.MustParse(faces) {
		f.Device.Tap(fmt.Sprintf(`#table-pad [value=%q]`, c))
	}
}

// coloursOfThePicture reads the picture's own bytes. WebKit can copy nothing from an image that it is still decoding for the screen.
func coloursOfThePicture(t *testing.T, d *browsertest.Device) int {
	t.Helper()
	_, encoded, _ := strings.Cut(browsertest.Eval[string](d, `document.querySelector(".recap-picture img").src`), ",")
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(encoded)))
	if err != nil {
		t.Fatal(err)
	}
	const grid = 150
	colours, size := map[color.Color]bool{}, picture.Bounds().Size()
	for y := range grid {
		for x := range grid {
			colours[picture.At(x*size.X/grid, y*size.Y/grid)] = true
		}
	}
	return len(colours)
}

func TestANight(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	f := tabletest.Sit(t, site, browsertest.OpenWebKit(t, site, role.Dealer, browsertest.OldLandscape))
	f.Press("Start the night")
	f.Press("Everything")
	for i, name := range []string{"Ann", "Bob", "Zoë"} {
		f.Fill("[name=name]", name)
		f.Press("Sit down")
		f.WaitText(fmt.Sprintf("%d. %s", i+1, name))
	}
	f.Press("Close")
	f.Press("Hold'em")
	f.Press("Undo")
	f.WaitText("Ann deals, and chooses the game.")

	tabletest.NewDealer(t, site).Tap("deal", "game", "five-card-draw").OK()
	f.BetByBet(true)
	f.Press("Bet 50¢")
	f.Press("All call")
	// The draw has no button: the last choice sends it.
	f.Tap(`[name="choice.1"][value="0"]`)
	f.Tap(`[name="choice.2"][value="3"]`)
	look(f.Device, "draw")
	f.Tap(`[name="choice.3"][value="1"]`)
	f.Press("Check around")
	f.Settle()
	enter(f, "Ks Kd Kh 3c 7d 9d 9c 3d")
	f.Settle()
	for _, size := range []browsertest.Size{browsertest.OldLandscape, browsertest.OldPortrait} {
		f.Resize(size)
		look(f.Device, "pad")
		if width := browsertest.Eval[int](f.Device, `document.querySelector(".table-cards .card").offsetWidth`); width < 40 {
			t.Errorf("at %s a card is %dpx wide", size, width)
		}
	}
	f.Reload()
	enter(f, "4h Jc As Qd 8c 5h 2s")
	f.WaitText("Bob takes $2.25.")
	look(f.Device, "ruling")
	f.Press("Pay")
	f.WaitText("Bob deals, and chooses the game.")
	if got, want := f.Texts(".table-stack"), []string{"$19.25", "$21.50", "$19.25"}; !slices.Equal(got, want) {
		t.Errorf("the stacks are %v, want %v", got, want)
	}
	if f.Scrolls() > 0 {
		t.Errorf("%d taps needed scrolling", f.Scrolls())
	}

	d := f.Device
	d.Press("Cash out")
	for i, count := range []string{"19.25", "21.50", "19.25"} {
		d.Fill(fmt.Sprintf(`[name="count.%d"]`, i+1), count)
	}
	look(d, "cash-out")
	d.Press("Close the night")
	d.WaitText("The night is closed.")
	d.WaitText("+$1.50")
	d.Press("Picture for the chat")
	d.Until(`document.querySelector(".recap-picture img")?.naturalWidth === 1080`)
	if colours := coloursOfThePicture(t, d); colours < 50 {
		t.Errorf("the recap's picture has only %d colours", colours)
	}
	look(d, "recap")

	// WebKit allows 100 changes of address in a while, which a finger on the replayer's slider soon uses up.
	d.Go("/nights/1/hands/1")
	d.Press("Replay")
	d.Wait(`input[type=range]`)
	d.Until(`(() => { try { for (let i = 0; i < 200; i++) history.replaceState(null, "", "?at=0") } catch { return true } })()`)
	d.Press("Next step")
	d.WaitText("Everybody antes 25¢.")
	d.Until(`location.search !== "?at=0"`)
	d.WaitText("Everybody antes 25¢.")
}

func TestThePhonesPages(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	dealer := tabletest.Start(t, site, "Ann", "Bob")
	phone := browsertest.OpenWebKit(t, site, role.Viewer, browsertest.Phone)
	phone.Go("/watch")
	dealer.Tap("deal", "game", "five-card-draw").OK()
	phone.WaitText("Five-Card Draw") // by the stream
	look(phone, "watch")

	phone.Press("Take your seat")
	phone.Press("Bob")
	phone.Wait(`.table[aria-busy="false"]`)
	phone.WaitText("Ask the dealer to let in")
	dealer.Grant().OK()
	phone.Tap("#table-own .card.waiting")
	look(phone, "seat-pad")
	for _, c := range cards.MustParse("Ks Kd 2c 3c 7d") {
		phone.Tap(fmt.Sprintf(`#table-pad [value=%q]`, c))
	}
	phone.Press("What do I have?")
	phone.WaitText("A pair of kings")
	look(phone, "seat")
	phone.Press("Check")
	phone.Wait(`.table[aria-busy="false"] .table-dock:not(.table-wanted)`)
	if p := dealer.Night().Hand.Prompt(); p.Kind != hand.MakeBet || p.Seat != 1 {
		t.Fatalf("after Bob's check the table asks %q", p.Say)
	}
	dealer.PlayUntil(simulate.NewPlayers(rand.New(rand.NewPCG(1, 0)), simulate.Style{}), nil)

	phone.Go("/home")
	phone.Press("Menu")
	phone.Press("Dark")
	phone.Until(`performance.getEntriesByName(location.origin + "/look").length`)
	for path, says := range map[string]string{
		"home": "Bob", "nights/1": "Ann", "nights/1/hands/1": "Five-Card Draw", "standings": "Standings", "debts": "Debts",
		"games/baseball": "Threes and nines are wild", "who-wins": "Who wins?",
	} {
		phone.Go("/" + path)
		phone.Wait(`[data-theme="dark"]`)
		phone.WaitText(says)
		look(phone, path)
	}
}

func TestTheBuilder(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	d := browsertest.OpenWebKit(t, site, role.Dealer, browsertest.OldLandscape)
	press := func(labels ...string) {
		for _, label := range labels {
			d.Press(label)
			d.Until(`!document.querySelector("[aria-busy=true]")`)
		}
	}
	d.Go("/games")
	press("Invent a game", "From scratch")
	d.Fill(`[name="name"]`, "Cold Hands")
	press("Deal", "Bet", "High-low")
	d.Reload()
	d.WaitText("The best high hand splits the pot with the best low")
	look(d, "builder")
	d.Press("Save the game")
	d.WaitText("Version 1 is saved")
	d.WaitText("Cold Hands")
}
