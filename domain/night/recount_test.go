package night

import (
	"testing"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/money"
)

// betOneDollar deals stud, and has the first to act bet $1.
func (g *cashGame) betOneDollar() {
	g.t.Helper()
	g.deal()
	for _, face := range cards.MustParse("Kc 8d 2h") {
		g.do(g.Answer(hand.Answer{Card: face}))
	}
	g.do(g.Answer(hand.Answer{Amount: 100}))
}

func TestARecountBeforeTheTotalsLeavesTheCountAfterThem(t *testing.T) {
	for _, level := range []hand.Level{hand.ShowdownOnly, hand.ResultOnly} {
		g := newCashGame(t)
		g.betOneDollar()
		g.do(g.Hand.DropTo(level))
		for _, p := range g.Hand.Players {
			g.do(g.RecountAfter(p.ID, 600, 400))
		}
		if level == hand.ShowdownOnly {
			g.do(g.Answer(hand.Answer{Seats: g.Hand.Live()}))
		}
		g.do(g.Answer(hand.Answer{Amount: 400}))
		for _, p := range g.Hand.Players {
			if p.Stack != 600 || g.Stack(p.ID) != 600 {
				t.Errorf("at %s, %s has %s in the hand and %s on the books", level, p.Name, p.Stack, g.Stack(p.ID))
			}
		}
		// Once the totals are in, nothing is held back for them.
		g.do(g.RecountAfter(1, 500, 900))
		if g.Stack(1) != 500 || g.Books[money.Pot] != 1275 {
			t.Errorf("at %s, the books are %v", level, g.Books)
		}
	}
}

func TestARecountLetsAPlayerCallWhereARebuyDoesNot(t *testing.T) {
	g := newCashGame(t)
	g.do(g.Recount(1, 25))
	g.betOneDollar()
	g.do(g.BuyIn(1, 1000, false))
	if !g.Hand.At(1).AllIn() {
		t.Error("a rebuy puts Ann back in the betting")
	}
	g.do(g.Undo())
	g.do(g.Recount(1, 1000))
	if g.Hand.At(1).AllIn() {
		t.Error("a recount leaves Ann all-in")
	}
}
