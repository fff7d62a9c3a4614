package table_test

import (
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/http/internal/tabletest"
)

// showDispute enters a board and two hands of hold'em, the first of which has kings up.
func showDispute(f *tabletest.Finger) {
	f.Settle()
	enter(f, strings.Fields("Ks 9d 4c 4h Js Kd 2c Jh 9s")...)
	f.Wait(".table-ruling")
}

func TestADisputeIsPaidThroughAnUndoARebuyAndAReload(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.ChipsOnly)
	choose(f, "holdem")
	rounds(f, "Ann Cat Dev Finn 50¢", "Nothing", "Nothing", "$1")
	const pot = 7*25 + 3*150

	f.Press("Settle this")
	f.Press("Never mind")
	f.WaitText("Who wins the pot of $6.25?")
	press(f, "Settle this", "Bob", "Eve")
	d.Tap("buy-in", "player", "5", "amount", "10").OK()
	if got := ticked(f); got != "Bob Eve Bob Eve" {
		t.Errorf("after a rebuy, %q is ticked", got)
	}
	f.Press("Done")
	f.WaitText("Never mind")
	showDispute(f)
	f.Press("Undo")
	f.WaitGone(".table-ruling")
	f.Reload()
	f.Press("Rebuy")
	f.Tap(`[aria-label="Rebuy for Bob"] [value=cash]`)
	f.WaitGone(".table-panel")
	f.Settle()
	enter(f, "4s")
	f.WaitText("Eve takes $6.25")
	f.Audit()
	f.Shot("a dispute to pay")
	f.Press("Pay")
	f.Settle()
	ended(t, d, pot)
	wantWinners(t, d, "Eve")
	n := d.Night()
	if bob, eve := n.Stack(2), n.Stack(5); bob != 40_00-175 || eve != 30_00-175+pot {
		t.Errorf("Bob has %s and Eve %s", bob, eve)
	}
}

func TestADisputeBetweenHandsMovesNoMoney(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.ChipsOnly)
	choose(f, "holdem")
	rounds(f, "50¢", "Nothing", "Nothing", "Nothing")
	pick(f, "Eve")
	f.Press("Settle this")
	f.Tap(`.table-panel [action="/table/settle"] button`)
	pick(f, "Bob", "Eve")
	showDispute(f)
	f.Reload()
	d.Tap("buy-in", "player", "2", "amount", "10").OK()
	f.Settle()
	if won, answers := f.Text(".ruling-won"), f.Texts(".table-dock [name=option]"); !strings.Contains(won, "Bob") || len(answers) != 1 {
		t.Errorf("the best hand is %q, and the answers are %q", won, answers)
	}
	f.Shot("a dispute between hands")
	f.Press("Done")
	f.WaitText("Bob deals, and chooses the game.")
	f.Press("Undo")
	f.Wait(".table-ruling")
	f.Press("Done")
	f.WaitText("Bob deals, and chooses the game.")
	wantWinners(t, d, "Eve")
	if n := d.Night(); n.Stack(2) != 30_00-75 || n.Stack(5) != 20_00+6*75 || len(n.Played) != 1 {
		t.Errorf("Bob has %s and Eve %s, after %d hands", n.Stack(2), n.Stack(5), len(n.Played))
	}
}

func TestNobodyIsPassedOverWithoutACard(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.ChipsOnly)
	choose(f, "baseball")
	press(f, "Settle this", "Bob")
	f.WaitText("Enter all of Bob's cards")
	f.Tap(`.table-felt [data-seat="5"] .table-plate`)
	f.Settle()
	if open := f.Texts(".table-next-hands :enabled[data-for-seat]"); len(open) > 0 || d.Night().Hand.Prompt().Seat != 2 {
		t.Errorf("before Bob has a card, the table can go on to %q", open)
	}
	enter(f, "As")
	f.Settle()
	f.Press("Eve")
	f.WaitText("Enter all of Eve's cards")
}

func TestDoneWaitsUntilEnoughPlayersAreTicked(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.WinnerOnly)
	choose(f, "holdem")
	f.Wait(".table-done:disabled")
	f.Press("Bob")
	f.Wait(".table-done:enabled")
	f.Press("Settle this")
	f.WaitText("Whose hands are in dispute?")
	f.Press("Bob")
	d.Tap("buy-in", "player", "5", "amount", "10").OK()
	f.Settle()
	f.Wait(".table-done:disabled")
	pick(f, "Eve")
	f.WaitText("It is between Bob and Eve.")
}
