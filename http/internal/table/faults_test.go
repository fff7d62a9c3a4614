package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/simulate"
	"houserules/events/eventstest"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// dealt seats the players, deals a game, and opens it on a tablet.
func dealt(t *testing.T, game string, names ...string) (*webtest.Site, *tabletest.Dealer, *tabletest.Finger) {
	t.Helper()
	site := webtest.Start(t)
	d := tabletest.Start(t, site, names...)
	d.Tap("deal", "game", game).OK()
	return site, d, tablet(t, site)
}

// entered lists the faces entered in the hand in play, in order.
func entered(d *tabletest.Dealer) (faces []string) {
	for _, e := range d.Night().Hand.Log() {
		if seen, ok := e.(hand.CardSeen); ok {
			faces = append(faces, seen.Card.String())
		}
	}
	return faces
}

func wantEntered(t *testing.T, d *tabletest.Dealer, want string) {
	t.Helper()
	if got := strings.Join(entered(d), " "); got != want {
		t.Errorf("the log has %q, want %q", got, want)
	}
}

func TestTenQuickCardsOnASlowLinkAllLandInOrder(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", "Ann", "Bob", "Cat")
	d.PlayUntil(players(1, simulate.Style{}), about(hand.AboutShow))
	f.Reload()
	f.Wifi(true, 300*time.Millisecond)

	// The page keeps the pace itself, so that a busy machine cannot slow the taps to the speed of the link.
	const ten = "As Kd Qh Jc Ts 9d 8h 7c 6s 5d"
	lag := browsertest.Eval[struct{ Unshown, MostUnsaved int }](f.Device, `(async () => {
		let Unshown = 0, MostUnsaved = 0;
		for (const [i, card] of "`+ten+`".split(" ").entries()) {
			document.querySelector('#table-pad [value="' + card + '"]').click();
			if (document.querySelectorAll(".table-felt :is([data-fix], .card.table-guess)").length !== i + 1) Unshown++;
			MostUnsaved = Math.max(MostUnsaved, JSON.parse(localStorage["table-taps"]).length);
			await new Promise((next) => setTimeout(next, 200));
		}
		return { Unshown, MostUnsaved };
	})()`)
	if lag.Unshown > 0 || lag.MostUnsaved < 2 {
		t.Errorf("%d taps did not show at once, and at most %d were waiting together", lag.Unshown, lag.MostUnsaved)
	}
	f.Settle()
	wantEntered(t, d, ten)
	if h := d.Night().Hand; h.Held(2)[0].Card != cards.MustParse("As")[0] || h.Held(3)[4].Card != cards.MustParse("5d")[0] {
		t.Errorf("Bob has %v and Cat has %v", h.Held(2), h.Held(3))
	}
}

func TestTapsMadeWithoutWifiOutliveAReloadAndAreSentOnce(t *testing.T) {
	site, d, f := dealt(t, "seven-card-stud", six...)
	enter(f, "2c")
	f.Settle()
	f.Wifi(false, 0)
	f.WaitText("this screen may be out of date")
	enter(f, "3d", "4h")
	f.WaitText("Not saved yet: three of diamonds, four of hearts.")
	f.WaitText("Enter Eve's up card.")
	f.WaitText("Undo four of hearts")
	wantEntered(t, d, "2c")

	kept := browsertest.Eval[string](f.Device, `localStorage["table-taps"]`)
	browsertest.Eval[any](f.Device, `window.fetch = () => new Promise(() => {}), undefined`) // this page never sends again
	f.Wifi(true, 0)
	f.Reload()
	f.Settle()
	f.WaitGone("#table-link")
	wantEntered(t, d, "2c 3d 4h")

	// As if the receipts had been lost on the way back: the same taps go again, and a new one after them.
	version := tabletest.Tonight(t, site).Version
	browsertest.Eval[string](f.Device, "localStorage['table-taps'] = `"+kept+"`")
	f.Reload()
	enter(f, "5s")
	f.Settle()
	wantEntered(t, d, "2c 3d 4h 5s")
	if got := tabletest.Tonight(t, site).Version; got != version+1 {
		t.Errorf("one new card took the night from version %d to %d", version, got)
	}
}

func TestOfTwoDevicesOneWinsAndTheOtherIsTold(t *testing.T) {
	site, d, first := dealt(t, "five-card-draw", "Ann", "Bob", "Cat")
	second := tablet(t, site)
	first.BetByBet(true)
	second.BetByBet(true)
	second.Wifi(false, 0)
	second.Press("Fold")
	second.WaitText("Not saved yet: Fold.")
	first.Press("Check")
	first.Settle()

	second.Wifi(true, 0)
	second.WaitText("got there first, so yours was not recorded.")
	second.WaitText("Cat to act.")
	if live := d.Night().Hand.Live(); len(live) != 3 {
		t.Fatalf("the stale fold landed: %v are live", live)
	}
	second.Press("Bet 50¢")
	first.WaitText("Ann to act: 50¢ to call.")

	// With both links up, a finger that is already on its way must not answer for the next player.
	first.WaitGone(".table-dock[inert]")
	browsertest.Eval[bool](first.Device, `!!(window.setTimeout = () => 1)`) // time stands still for the page
	second.Press("Call")
	first.WaitText("Bob to act")
	browsertest.Eval[bool](first.Device, `{
		const box = document.querySelector("[value=call]").getBoundingClientRect();
		document.elementFromPoint(box.x + 9, box.y + 9).dispatchEvent(new MouseEvent("click", { bubbles: true }));
	}`)
	first.WaitText("Another device got there first")
	if p := d.Night().Hand.Prompt(); p.Seat != 2 {
		t.Errorf("now: %s", p.Say)
	}
}

func TestADoubleTapIsOneTap(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", six...)
	f.BetByBet(true)
	f.Press("Bet 25¢")
	f.WaitText("Cat to act")
	f.WaitGone(".table-shield")
	// The second half lands wherever the first did, once the next player's button is there.
	hit := browsertest.Eval[string](f.Device, `(async () => {
		const wait = setTimeout, box = document.querySelector("[value=call]").getBoundingClientRect();
		const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, detail: 1, bubbles: true };
		const tap = () => {
			const target = document.elementFromPoint(at.clientX, at.clientY);
			target.dispatchEvent(new MouseEvent("click", at));
			return target.className;
		};
		window.setTimeout = () => 0; // time stands still for the page, however slow the server
		tap();
		while (!document.body.innerText.includes("Dev to act")) await new Promise((next) => wait(next, 5));
		return tap();
	})()`)
	f.Settle()
	if p := d.Night().Hand.Prompt(); p.Seat != 4 || hit != "table-shield" {
		t.Errorf("the second tap hit %q, and now: %s", hit, p.Say)
	}
}

func TestASleepingScreenCatchesUpOnWaking(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", "Ann", "Bob", "Cat")
	sleep := func(hidden string) {
		browsertest.Eval[bool](f.Device, `Object.defineProperty(document, "hidden", { value: `+hidden+`, configurable: true }),
			document.dispatchEvent(new Event("visibilitychange"))`)
	}
	sleep("true")
	d.Answer(hand.Answer{Amount: 75}).OK()
	if say := f.Text(".table-say"); say != "Bob opens the betting." {
		t.Fatalf("the sleeping screen says %q", say)
	}
	sleep("false")
	f.WaitText("Cat to act: 75¢ to call.")
}

func TestCardsAreTypedAndEnteredOutOfTurn(t *testing.T) {
	_, d, f := dealt(t, "seven-card-stud", "Ann", "Bob", "Cat", "Dev")
	f.Tap(`.table-seat[data-seat="1"] [data-slot]`)
	f.WaitText("Enter Ann's up card.")
	f.Keys("as td")
	f.Settle()
	f.Keys(" 10H") // the space does not press Ann's seat again
	f.Press("Not noted")
	f.Settle()
	var ups []string
	for seat := range hand.Seat(4) {
		ups = append(ups, d.Night().Hand.Held(seat + 1)[2].Card.String())
	}
	if !slices.Equal(ups, []string{"As", "Td", "Th", "??"}) {
		t.Errorf("from Ann on, the up cards are %v", ups)
	}
}

func TestTheScreenSaysThatTheDatabaseIsAwayAndRecovers(t *testing.T) {
	options := eventstest.Options(t)
	link := eventstest.NewLink(t, options.URL)
	options.URL = link.URL
	site := webtest.StartOn(t, options, nil).Site
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	d.Tap("deal", "game", "seven-card-stud").OK()
	f := tablet(t, site)
	enter(f, "2c")
	f.Settle()

	link.Down()
	f.WaitText("The database is not answering.")
	enter(f, "3d", "4h")
	f.WaitText("Not saved yet: three of diamonds, four of hearts.")
	link.Up()
	f.WaitText("opens the betting")
	f.WaitGone("#table-link")
	wantEntered(t, d, "2c 3d 4h")
}

func TestTheNextNameCanBeTypedWhileTheLastIsBeingSeated(t *testing.T) {
	site := webtest.Start(t)
	tabletest.Start(t, site)
	f := tablet(t, site)
	f.Press("Seat the players")
	f.Fill("[name=name]", "Ann")
	f.Wifi(false, 0)
	f.Press("Sit down")
	f.Device.Fill("[name=name]", "Bo")
	f.Wifi(true, 0)
	f.WaitText("1. Ann")
	f.Keys("b") // the field still has its text, and the keyboard
	f.Press("Sit down")
	f.WaitText("2. Bob")
}
