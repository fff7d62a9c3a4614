package table_test

import (
	"slices"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func TestAPressOutlivesARedrawThatMovesItsControl(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	phone := browsertest.Open(t, site, role.Viewer, browsertest.Phone)
	phone.Go("/watch")
	const bob = `[name=me][value="2"]`
	const place = `JSON.stringify(document.querySelector('` + bob + `').getBoundingClientRect())`
	release := phone.Hold(bob)
	before := browsertest.Eval[string](phone, place)
	d.Tap("move", "player", "2", "after", "3").OK()
	d.Tap("deal", "game", "baseball").OK()
	phone.WaitText("threes and nines")
	if browsertest.Eval[string](phone, place) == before {
		t.Fatal("the redraw left Bob's button where it was")
	}
	release()
	phone.Wait(`[data-own="2"]`)
}

func TestAPressNeverAnswersTheNextPrompt(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", "Ann", "Bob", "Cat", "Dev")
	f.BetByBet(true)
	f.Press("Bet 25¢")
	f.WaitText("Cat to act")
	release := f.Hold("[value=call]")
	d.Answer(hand.Answer{Option: hand.Call}).OK()
	f.WaitText("Dev to act")
	f.WaitGone(".table-dock[inert]")
	release()
	f.WaitText("The screen changed under your finger")
	if p := d.Night().Hand.Prompt(); p.Seat != 4 {
		t.Fatalf("now: %s", p.Say)
	}

	// A rebuy leaves the prompt as it was, so the same press is good.
	release = f.Hold("[value=call]")
	d.Tap("buy-in", "player", "1", "amount", "5").OK()
	f.Settle()
	release()
	f.WaitText("Ann to act")
}

func TestARebuyKeepsWhatWasTypedTickedAndChosen(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	f := tablet(t, site)
	rebuy := func() {
		t.Helper()
		f.Press("Rebuy")
		f.Press("$20 cash")
		f.Settle()
	}
	f.Press("Who won, with amounts")
	rebuy()
	f.Tap(".table-games [name=game]")
	f.Settle()
	if level := d.Night().Hand.Level; level != hand.ResultOnly {
		t.Fatalf("the hand was dealt at the level %s", level)
	}

	antes := d.Night().Hand.Pot
	f.Fill(`[name="amount.1"]`, "3")
	rebuy()
	f.Fill(`[name="amount.2"]`, "1")
	d.Tap("buy-in", "player", "3", "amount", "5").OK()
	f.Settle()
	f.Keys("2") // another device's rebuy has left the keyboard where it was
	f.Fill(`[name="amount.3"]`, "12")
	f.Press("Done")
	f.Settle()
	if pot := d.Night().Hand.Pot; pot != antes+27_00 {
		t.Fatalf("the pot went from %s to %s", antes, pot)
	}

	f.Tap(`[name=seats][value="2"]`)
	rebuy()
	f.Press("Done")
	f.WaitText("Bob takes")
}

func TestTicksDoNotPassToTheNextPrompt(t *testing.T) {
	_, d, f := dealt(t, "three-five-seven", "Ann", "Bob", "Cat")
	f.Tap(`[name=seats][value="2"]`)
	d.Answer(hand.Answer{Seats: []hand.Seat{1}}).OK()
	f.Settle()
	if ticked := f.Texts(".table-dock :checked"); d.Night().Hand.Prompt().Topic != hand.AboutStay || len(ticked) > 0 {
		t.Errorf("%d players are ticked at %q", len(ticked), f.Text(".table-say"))
	}
}

func TestARebuyPaysADebtOnceAndNothingIsSentAfterIt(t *testing.T) {
	_, d, f := dealt(t, "three-five-seven", "Ann", "Bob", "Cat")
	d.Tap("recount", "player", "2", "counted", "0.05").OK()
	d.Tap("recount", "player", "3", "counted", "0.05").OK()
	d.Answer(hand.Answer{Seats: []hand.Seat{1, 2, 3}}).OK()
	d.Answer(hand.Answer{Seats: []hand.Seat{1}}).OK()
	for _, debtor := range []string{"Bob", "Cat"} {
		f.WaitText(debtor + " owes")
		f.Press("Pay in full")
		f.Press("Rebuy in cash")
		f.Settle()
		if left := f.Texts("#table-refusal, .table-panel"); len(left) > 0 {
			t.Fatalf("after %s has paid, the screen says %q", debtor, left)
		}
	}
	if p := d.Night().Hand.Prompt(); p.Topic != hand.AboutStay {
		t.Errorf("now: %s", p.Say)
	}
}

func TestARefusedTapIsForgottenOnceAnotherDeviceHasAnswered(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", "Ann", "Bob", "Cat")
	d.Tap("recount", "player", "2", "counted", "0.50").OK()
	f.BetByBet(true)
	f.Fill(".table-other input", "1")
	f.Tap(".table-other button")
	f.WaitText("Bob is 50¢ short")
	d.Answer(hand.Answer{Option: hand.Check}).OK()
	f.WaitText("Another device got there first")
	f.WaitGone(".table-panel")
}

func TestABannerCoversNoSeat(t *testing.T) {
	_, _, f := dealt(t, "seven-card-stud", six...)
	f.Wifi(false, 0)
	f.Wait("#table-link")
	for _, size := range browsertest.Sizes {
		f.Resize(size)
		f.Shot("offline")
		const gap = `document.querySelector(".table-bar").getBoundingClientRect().top - document.querySelector("#table-link").getBoundingClientRect().bottom`
		if faults := browsertest.Eval[[]string](f.Device, misfits); len(faults) > 0 || browsertest.Eval[float64](f.Device, gap) < 0 {
			t.Errorf("at %s the banner lies on the table, or squeezes it: %q", size, faults)
		}
	}
}

func TestNamesThatBeginAlikeCanBeToldApart(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", "Christopher Anderson-Smythe", "Christopher Andrews", "Christopher Brown", "Dev", "Eve", "Finn", "Gus")
	d.PlayUntil(players(1, simulate.Style{}), about(hand.AboutDraw))
	f.Settle()
	// The letters of a name that lie within their box, clear of the ellipsis.
	const legible = `(selector) => [...document.querySelectorAll(selector)].map((name) => [...name.children].map((part) => {
		const edge = part.getBoundingClientRect().right - (part.scrollWidth > part.clientWidth ? parseFloat(getComputedStyle(part).fontSize) : -1);
		return [...part.textContent].filter((_, i) => {
			const letter = new Range();
			letter.setStart(part.firstChild, i);
			letter.setEnd(part.firstChild, i + 1);
			return letter.getBoundingClientRect().right <= edge;
		}).join("");
	}).join("").slice(-3))`
	for _, size := range browsertest.Sizes {
		f.Resize(size)
		f.Shot("alike")
		for _, where := range []string{".table-felt", ".table-dock"} {
			ends := browsertest.Eval[[]string](f.Device, "("+legible+`)("`+where+` .table-who")`)
			if len(slices.Compact(slices.Sorted(slices.Values(ends)))) != 7 {
				t.Errorf("at %s the names in %s end in %q", size, where, ends)
			}
		}
	}
}

func TestTheScreensOfAFineAreLegibleAndSaySo(t *testing.T) {
	_, d, f := dealt(t, "three-five-seven", "Ann", "Bob", "Cat")
	for range 3 {
		d.Answer(hand.Answer{}).OK()
	}
	f.Wait(".table-turn.table-idle")
	f.WaitText("the best hand is fined")
	f.Audit()
	f.Shot("fine-cards")
	d.PlayUntil(players(1, simulate.Style{}), about(hand.AboutPay))
	f.WaitText("is fined")
	f.WaitText("a fine of 10¢")
	f.Shot("fine")
}

func TestARebuyElsewhereDoesNotHoldUpTheCardsThatFollow(t *testing.T) {
	t.Parallel()
	_, d, f := dealt(t, "seven-card-stud", "Ann", "Bob", "Cat")
	f.Settle()
	// The pause that follows another device's tap is made to last.
	f.Until(`((later) => (window.setTimeout = (act, delay) => later(act, delay === 600 ? 600000 : delay)))(setTimeout.bind(window))`)
	d.Tap("buy-in", "player", "1", "amount", "5").OK()
	f.Until(`document.querySelector(".table-undo[inert]")`)
	enter(f, "Kd")
	f.WaitText("Enter Cat's up card")
	f.Settle()
	enter(f, "Qs")
	f.Settle()
	wantEntered(t, d, "Kd Qs")
}
