package table_test

import (
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
)

// ticked lists the players who are ticked below the felt, and then those who are marked on it.
func ticked(f *tabletest.Finger) string {
	f.Settle()
	return strings.Join(append(f.Texts(".table-dock [data-for-seat]:checked + span"), f.Texts(".table-ticked .table-name")...), " ")
}

func TestARoundSaysWhoWouldBeAllInAndKeepsItsTicksOnlyForItself(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.ChipsOnly)
	choose(f, "holdem")
	f.Settle()
	d.Tap("recount", "player", "3", "counted", "1").OK()
	label := func(amount string) string {
		f.Settle()
		return f.Text(`.table-sums [value="` + amount + `"]`)
	}
	if less, all := label("0.75"), label("1.00"); less != "75¢" || all != "$1 Cat all-in" {
		t.Errorf("with $1 before Cat, the buttons say %q and %q", less, all)
	}
	f.Tap(`.table-seat[data-seat="3"]`)
	if got := label("1.00"); got != "$1" {
		t.Errorf("once Cat folds, the button says %q", got)
	}
	f.Press("What Cat alone put in")
	f.WaitText("Cat folded after putting in")
	f.Audit()
	f.Shot("a folder's part")
	f.Press("50¢")
	d.Tap("buy-in", "player", "1", "amount", "5").OK()
	if got, part := ticked(f), f.Text(".table-part"); got != "Cat Cat" || part != "had in 50¢" {
		t.Errorf("after a rebuy, %q is ticked and %q", got, part)
	}
	f.Fill(".table-typed input", "1.10")
	f.Keys("\r")
	f.WaitText("Cat folds after putting in 50¢; the rest put in $1.10 each.")

	// A round that another device checks through leaves the cards and the pot as they were.
	f.Press("Bob")
	d.Answer(hand.Answer{Option: hand.InOneGo}).OK()
	if got := ticked(f); got != "" {
		t.Errorf("%q is still ticked in the next round", got)
	}
}

func TestOnlyTheTablePutsAnEstimatedStackAllIn(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.WinnerOnly)
	d.Tap("recount", "player", "2", "counted", "0.50").OK()
	choose(f, "holdem")
	pick(f, "Bob")
	f.Settle()
	d.Tap("deal", "game", "holdem", "level", string(hand.ChipsOnly)).OK()
	if f.Settle(); len(f.Texts(".table-all-in")) > 0 {
		t.Errorf("the buttons say %q", f.Texts(".table-all-in"))
	}
	f.Answer(hand.Answer{Option: hand.InOneGo, Amount: 2_00, Amounts: map[hand.Seat]money.Cents{4: 35}})
	if h := d.Night().Hand; h.At(2).AllIn() || !h.At(4).AllIn() || h.Pot != 7*25+6*200+35 {
		t.Errorf("the pot is %s, Bob is %+v and Dev %+v", h.Pot, h.At(2), h.At(4))
	}
}

func TestATableKeepsTheWayItLastEnteredABet(t *testing.T) {
	t.Parallel()
	_, d, f := dealt(t, "five-card-draw", "Ann", "Bob", "Cat")
	want := func(when string, byBet bool) {
		t.Helper()
		f.Settle()
		if one, whole := len(f.Texts(".table-one-bet")), len(f.Texts(".table-round")); one+whole != 1 || (one == 1) != byBet {
			t.Fatalf("%s, the screen has %d forms for one bet and %d for the round", when, one, whole)
		}
	}
	want("at first", false)
	d.Answer(hand.Answer{Option: hand.Fold}).OK()
	want("once Bob has folded in turn", true)
	f.Answer(hand.Answer{Option: hand.CheckAround})
	d.Tap("void").OK()
	d.Tap("deal", "game", "five-card-draw").OK()
	want("in the next hand", true)
	f.Answer(hand.Answer{Amount: 25})
	f.Answer(hand.Answer{Option: hand.InOneGo, Amount: 50})
	d.PlayUntil(players(1, simulate.Style{}), about(hand.AboutBet))
	want("after a round that ended in one go", false)
	if browsertest.Eval[bool](f.Device, `document.querySelector(".table-by-bet input").checked`) {
		t.Error("the switch is on")
	}
}

func TestARoundCannotComeToNothingOnceAFolderHadChipsIn(t *testing.T) {
	t.Parallel()
	d, f := sevenAt(t, hand.ChipsOnly)
	choose(f, "holdem")
	const barred = ".table-sums :disabled"
	press(f, "Cat", "What Cat alone put in", "50¢")
	d.Tap("buy-in", "player", "1", "amount", "5").OK()
	f.Settle()
	if got := strings.Join(f.Texts(barred), " "); got != "Nothing" {
		t.Fatalf("with 50¢ in from Cat, the buttons that are off are %q", got)
	}
	f.Fill(".table-typed input", "0")
	f.Keys("\r")
	f.Settle()
	if pot := d.Night().Hand.Pot; pot != 7*25 {
		t.Fatalf("a typed 0 made the pot %s", pot)
	}

	// Nothing is still an answer for one player, and for the round once no folder had chips in.
	press(f, "Gus", "What Gus alone put in", "Nothing")
	f.Wait(barred)
	press(f, "Cat", "Nothing")
	f.WaitText("Gus folds.")
	if pot := d.Night().Hand.Pot; pot != 7*25 {
		t.Errorf("Nothing made the pot %s", pot)
	}
}

func TestAMisdealClearsTheTicks(t *testing.T) {
	t.Parallel()
	_, f := sevenAt(t, hand.ChipsOnly)
	choose(f, "holdem")
	for range 2 {
		press(f, "Gus", "Repair", "Misdeal: antes stay")
		f.WaitGone(".table-panel")
		if got := ticked(f); got != "" {
			t.Fatalf("%q is still ticked in the new deal", got)
		}
	}
}

// estimatedRound is the first round of hold'em, with 25¢ anted from each of seven stacks of about $20.
func estimatedRound(t *testing.T) (*tabletest.Dealer, *tabletest.Finger) {
	t.Helper()
	d, f := sevenAt(t, hand.WinnerOnly)
	choose(f, "holdem")
	pick(f, "Bob")
	f.Settle()
	d.Tap("deal", "game", "holdem", "level", string(hand.ChipsOnly)).OK()
	return d, f
}

func TestAChangeToHisStackTakesBackAnAllInButNotAFold(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		tap, field, amount string
		left               money.Cents
	}{
		"a rebuy":                     {"buy-in", "amount", "20", 38_75},
		"a recount":                   {"recount", "counted", "5", 4_00},
		"a recount that was foreseen": {"recount", "counted", "19.75", 18_75},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, f := estimatedRound(t)
			f.Tap("[data-all-ins]")
			press(f, "Cat", "What Cat alone put in", "25¢", "What Dev alone put in", "50¢", "What Eve alone put in", "75¢", "What Finn alone put in")
			for _, catDevOrFinn := range []string{"3", "4", "6"} {
				d.Tap(c.tap, "player", catDevOrFinn, c.field, c.amount).OK()
			}
			f.Tap(`.table-sums [value="1.00"]`)
			f.WaitText("Cat folds after putting in 25¢; Eve is all-in for 75¢; the rest put in $1 each.")
			if left := d.Night().Stack(4); left != c.left {
				t.Errorf("Dev has %s, want %s", left, c.left)
			}
		})
	}
}

func TestRepairLeadsToAPlayerWhileHisSeatTicksAFold(t *testing.T) {
	t.Parallel()
	d, f := estimatedRound(t)
	open := func(player string) {
		f.Press("Repair")
		f.Tap(`.table-panel [data-sheet$="player=` + player + `"]`)
		f.WaitText("Dead hand")
		f.WaitText("Sit out")
	}
	open("3")
	f.Fill("[name=counted]", "5")
	f.Press("Recount")
	f.WaitGone(".table-panel")
	open("4")
	f.Press("All-in: nothing left")
	f.WaitGone(".table-panel")
	if got, h := ticked(f), d.Night().Hand; got != "" || h.At(3).Stack != 5_00 || h.At(3).Estimated || !h.At(4).AllIn() {
		t.Errorf("%q is ticked, Cat is %+v and Dev %+v", got, h.At(3), h.At(4))
	}
}
