package table_test

import (
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

func upCards(d *tabletest.Dealer, seat hand.Seat) string {
	var faces []string
	for _, c := range d.Night().Hand.Held(seat) {
		if c.Card.Seen() {
			faces = append(faces, c.Card.String())
		}
	}
	return strings.Join(faces, " ")
}

func TestCardsAreCorrectedStreetsLater(t *testing.T) {
	_, d, f := dealt(t, "seven-card-stud", "Ann", "Bob", "Cat")
	enter(f, "Kd", "7c", "2h")
	f.BetByBet(true)
	f.Press("Bet 25¢")
	f.Press("All call")

	// Cat's first card was really the ace: she should have opened, but the bets stand.
	f.Tap(`.table-felt [aria-label="seven of clubs"]`)
	f.WaitText("What is Cat's first up card really?")
	f.Tap(`.table-sheet [value=Ac]`)
	f.WaitText("Cat would have opened the first bet, not Bob.")
	if pot := d.Night().Hand.Pot; upCards(d, 3) != "Ac" || pot != 150 {
		t.Errorf("Cat has %s, and the pot is %s", upCards(d, 3), pot)
	}

	// A card that is in play: the other one was wrong, and then the tap goes through by itself.
	enter(f, "2h")
	f.WaitText("It is Ann's first up card. Which of the two is wrong?")
	f.Press("Ann's first up card")
	f.Tap(`.table-sheet [value="2d"]`)
	f.WaitText("Enter Cat's second up card.")
	f.Settle()
	if ann, bob := upCards(d, 1), upCards(d, 2); ann != "2d" || bob != "Kd 2h" {
		t.Errorf("Ann has %s and Bob has %s", ann, bob)
	}

	// This time the tap itself was wrong.
	enter(f, "Kd")
	f.Press("The one I just tapped")
	enter(f, "Ks")
	f.Settle()

	// Two cards that were entered for each other.
	f.Tap(`.table-felt [aria-label="king of spades"]`)
	f.Tap(`.table-sheet [value="2h"]`)
	f.Press("Both: change them over")
	f.Settle()
	if bob, cat := upCards(d, 2), upCards(d, 3); bob != "Kd Ks" || cat != "Ac 2h" {
		t.Errorf("Bob has %s and Cat has %s", bob, cat)
	}
}

func TestACardOnTheFeltIsPickedWhenThePromptWantsOne(t *testing.T) {
	_, d, f := dealt(t, "hi-jack", "Ann", "Bob", "Cat")
	enter(f, "Jd", "7c", "2h")
	f.WaitText("Bob got J")
	f.Tap(`.table-felt [aria-label="two of hearts"]`)
	f.WaitText("opens the betting")
	if bob := upCards(d, 2); !strings.Contains(bob, "2h") {
		t.Errorf("Bob has %s", bob)
	}
}

func TestUndoSaysWhatItDoesAndCrossesAPayout(t *testing.T) {
	_, d, f := dealt(t, "five-card-draw", "Ann", "Bob")
	f.BetByBet(true)
	f.Press("Bet $1")
	f.Press("Fold")
	f.WaitText("Bob deals")
	if label := f.Text(".table-undo button"); !strings.Contains(label, "Ann folds.") || !strings.Contains(label, "Bob takes 50¢.") {
		t.Errorf("undo says %q", label)
	}
	f.Press("Undo")
	f.WaitText("Ann to act: $1 to call.")
	f.Press("Undo Bob bets $1.")
	f.WaitText("Bob opens the betting.")
	f.Press("Redo: Bob bets $1.")
	f.Press("Redo: Ann folds.")
	f.WaitText("Bob deals")
	if stack := d.Night().Stack(2); stack != 20_25 {
		t.Errorf("Bob has %s", stack)
	}
}

func TestAShortStackNeverBlocksPlay(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	d.Tap("recount", "player", "2", "counted", "0").OK()
	d.Tap("recount", "player", "3", "counted", "0.50").OK()
	d.Tap("buy-in", "player", "2", "amount", "0.50").OK()
	d.Tap("deal", "game", "baseball").OK()
	f := tablet(t, site)

	enter(f, "3h", "Kd", "7c")
	f.Press("Match")
	f.WaitText("Bob is 50¢ short")
	f.Wait(`.table-sheet [name=amount][value="20.00"]`)
	f.Fill(".table-sheet [name=amount]", "0.50")
	f.Press("Rebuy on the tab")
	f.WaitText("opens the betting")
	if n := d.Night(); n.Hand.Pot != 150 || n.Seats[1].Tab != 50 {
		t.Fatalf("the pot is %s, and Bob's tab %s", n.Hand.Pot, n.Seats[1].Tab)
	}

	f.BetByBet(true)
	f.Fill(".table-other input", "1")
	f.Tap(".table-other button")
	f.WaitText("is 75¢ short")
	f.Fill("[name=counted]", "lots")
	f.Press("Recount")
	f.WaitText(`"lots" is not an amount`)
	f.Fill("[name=counted]", "12")
	f.Press("Recount")
	f.WaitText("$1 to call")
	if stack := d.Night().Stack(3); stack != 11_00 {
		t.Errorf("Cat has %s after her recount and her bet", stack)
	}
}

func TestAccidentsAndComingsAndGoings(t *testing.T) {
	site, d, f := dealt(t, "five-card-draw", "Ann", "Bob", "Cat", "Dev")
	repair := func(says string, presses ...string) {
		t.Helper()
		f.Press("Repair")
		for _, label := range presses {
			f.Wait(".table-panel")
			f.Press(label)
		}
		f.WaitGone(".table-panel")
		f.WaitText(says)
	}
	repair("A down card of Bob's is exposed, and replaced.", "Bob", "Card exposed: replace it")
	repair("Cat's hand is declared dead.", "Cat", "Dead hand")
	repair("Misdeal: the antes stay", "Misdeal")

	f.Press("Seats")
	f.Fill("[name=name]", "Eve")
	f.Choose("[name=after]", "On Ann's left")
	f.Press("Sit down")
	f.WaitText("2. Eve")
	f.Press("Close")
	f.WaitText("in next hand")
	repair("Dev leaves the game.", "Dev", "Leave the table")
	repair("every chip goes back", "Void")
	repair("Bob sits out.", "Bob", "Sit out")
	repair("Cat deals, and chooses the game.", "Cat", "Deal next")

	f.Press("Another game")
	f.Fill("[name=name]", "Screw Your Neighbour")
	f.Press("Who won, with amounts")
	f.Press("Deal")
	f.Press("$1 each")
	f.WaitText("Who wins the pot of $3.75?")
	f.Press("Eve")
	f.Press("Done")
	f.WaitText("Eve takes $3.75")

	d.Tap("deal", "game", "five-card-draw").OK()
	f.Settle()
	repair("From here on, only the showdown is recorded.", "Cards shown, with amounts")
	f.PlayUntil(players(3, simulate.Style{}), about(hand.AboutShow))
	d.Tap("void").OK()
	d.Tap("deal", "game", "five-card-draw").OK()
	d.PlayUntil(players(3, simulate.Style{}), about(hand.AboutPay))
	f.Settle()
	f.Answer(hand.Answer{Option: hand.Overrule, Reason: "a card was misread"})
	f.WaitText("The table overrules the referee: a card was misread")
	f.Answer(hand.Answer{Seats: []hand.Seat{1}})
	f.Press("Last ruling")
	f.Press("Flag this pot")
	f.WaitText("a card was misread")
	if n := tabletest.Tonight(t, site); n.InPlay() || len(n.Ready()) != 3 {
		t.Errorf("the night is %+v", n.Seats)
	}
}

func TestAPhoneFollowsTheTable(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "<b>Zoë</b>")
	phone := browsertest.Open(t, site, role.Viewer, browsertest.Phone)
	phone.Go("/")
	phone.Press("<b>Zoë</b>")
	d.Tap("deal", "game", "baseball").OK()
	d.Tap("answer", "card", "Kd").OK()
	phone.Wait(`.table-felt [aria-label="king of diamonds"]`)
	phone.WaitText("Enter Ann's up card.")
	phone.WaitText("threes and nines")

	d.Tap("kill", "player", "1").OK()
	phone.WaitText("The last ruling")
	phone.Until(`document.querySelector("[data-own]:not([hidden])").innerText.includes("+25¢")`)
	d.Tap("deal", "game", "iron-cross").OK()
	phone.WaitText("Iron Cross")
	phone.Reload()
	phone.WaitText("<b>Zoë</b> takes 50¢.")
	phone.WaitText("+25¢")
	phone.Audit()
	if got := phone.Texts("main button"); len(got) > 0 {
		t.Errorf("a phone has the buttons %v", got)
	}
}
