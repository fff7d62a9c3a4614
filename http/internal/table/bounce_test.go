package table_test

import (
	"testing"

	"houserules/http/internal/browsertest"
)

func TestADoubleTapIsOneTapOnATabletThatHearsOfItLate(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", six...)
	f.BetByBet(true)
	f.Press("Bet 25¢")
	f.WaitText("Cat to act")
	f.WaitGone(".table-shield")
	// Both halves are made at once. The second is delivered when the next player's button lies bare.
	browsertest.Eval[bool](f.Device, `(async () => {
		const box = document.querySelector("[value=call]").getBoundingClientRect();
		const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, detail: 1, bubbles: true, cancelable: true };
		const [first, second] = [1, 2].map(() => [new PointerEvent("pointerdown", at), new MouseEvent("click", at)]);
		const deliver = (tap) => tap.forEach((event) => document.querySelector("[value=call]").dispatchEvent(event));
		deliver(first);
		while (!document.body.innerText.includes("Dev to act") || document.querySelector(".table-shield")) await new Promise(requestAnimationFrame);
		deliver(second);
		return true;
	})()`)
	f.Settle()
	if p := d.Night().Hand.Prompt(); p.Seat != 4 {
		t.Errorf("now: %s", p.Say)
	}
}
