package http_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"houserules/domain/role"
	app "houserules/http"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

func TestMain(m *testing.M) {
	m.Run()
	browsertest.Close()
}

func TestFromTheHostLinkToAPhone(t *testing.T) {
	site := webtest.Start(t)
	link, err := app.HostLink(t.Context(), site.Store.Log)
	must(t, err)

	preview := browsertest.Open(t, site, role.Stranger, browsertest.Phone)
	preview.Go(link) // a chat app opens it, scripts and all, and that must use nothing up
	tablet := browsertest.Open(t, site, role.Stranger, browsertest.Landscape)
	tablet.Go(link)
	if browsertest.Eval[bool](tablet, "isSecureContext") {
		t.Fatal("the tests run in a secure context, which a tablet on the wifi is not")
	}
	tablet.Fill("[name=pin]", "123")
	tablet.Press("Come in")
	tablet.WaitText("A PIN is 6 to 12 digits")
	tablet.Fill("[name=pin]", "246810")
	tablet.Wifi(true, 300*time.Millisecond)
	browsertest.Eval[int](tablet, `{ const button = document.querySelector("button"); button.click(); setTimeout(() => button.click(), 150) }`)
	tablet.Until(`location.pathname === "/" && !location.hash`)
	tablet.Wifi(true, 0)
	preview.Press("Come in")
	preview.WaitText("This link no longer works")

	tablet.Go("/invite")
	tablet.Press("Show the code")
	invitation := browsertest.Eval[string](tablet, `document.getElementById("address").value`)
	phone := browsertest.Open(t, site, role.Stranger, browsertest.Phone)
	phone.Go(invitation)
	phone.Fill("[name=name]", "<b>Zoë</b>")
	phone.Press("Come in")
	phone.Until(`location.pathname === "/watch"`)
	phone.Go(invitation) // next month it is asked nothing
	phone.Until(`location.pathname === "/watch"`)

	tablet.Go("/host")
	tablet.Press("<b>Zoë</b>")
	tablet.Press("Sign out <b>Zoë</b>")
	tablet.WaitText("The device is signed out")
	phone.WaitText("A private table") // by itself, and with the table gone from its screen
	phone.Press("I am the host")
	phone.Fill("[name=pin]", "246810")
	phone.Press("Come in")
	phone.Go("/host")
	phone.WaitText("Hand out a link")
}

func TestTheLookIsChosenPerDevice(t *testing.T) {
	site := webtest.Start(t)
	const clubsAreGreen = `getComputedStyle(document.querySelector(".card.clubs")).color !== getComputedStyle(document.querySelector(".card.spades")).color`
	const isDark = `getComputedStyle(document.documentElement).colorScheme === "dark"`
	mine, theirs := browsertest.Open(t, site, role.Viewer, browsertest.Phone), browsertest.Open(t, site, role.Viewer, browsertest.Phone)
	mine.Go("/gallery/the-kit/cards-and-the-pad")
	mine.Press("Menu")
	mine.Press("Dark")
	mine.Press("Four colours")
	mine.Until(clubsAreGreen + " && " + isDark)
	mine.Audit()
	mine.Shot("menu")
	mine.Until(`performance.getEntriesByName(location.origin + "/look").length === 2`)
	mine.Reload()
	mine.Until(clubsAreGreen + " && " + isDark)
	if own := browsertest.Eval[string](mine, "document.cookie"); strings.Contains(own, "theme") || strings.Contains(own, "deck") {
		t.Errorf("the cookies %q are a script's, which Safari drops after a week", own)
	}
	site.Pair(role.Viewer).Post("/look", url.Values{"theme": {"mauve"}}).Is(http.StatusUnprocessableEntity).Says("The theme is one of: auto, light, dark.")

	theirs.Go("/gallery/the-kit/cards-and-the-pad")
	theirs.Until("!(" + clubsAreGreen + " || " + isDark + ")")
	theirs.Dark(true)
	theirs.Until(isDark)
}

func TestATapThatClosesTheMenuEntersNoCard(t *testing.T) {
	site := webtest.Start(t)
	seat(t, site, "Ann", "Bob")
	deal(t, site, "seven-card-stud")
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	d.Go("/")
	d.Press("Menu")
	d.Press("two of spades")
	d.WaitGone(".menu-sheet")
	d.Press("three of spades")
	d.Wait(`.card[aria-label^="three of spades"]`)
	if entered := d.Texts(`.card[aria-label^="two of spades"]`); len(entered) > 0 {
		t.Error("the tap that closed the menu entered a card")
	}
}
