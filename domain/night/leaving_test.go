package night

import (
	"testing"

	"houserules/domain/hand"
	"houserules/domain/player"
)

// leaveTwice has Bob cash out his $20, come back for $5 and cash that out.
func (g *cashGame) leaveTwice() []Leaving {
	g.t.Helper()
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.rebuy(bob, 500)
	g.do(g.CashOut(bob, Count{Amount: 500}, 0))
	return g.Leavings()
}

func TestTwoCashOutsAreStruckOutInEitherOrder(t *testing.T) {
	for _, order := range [][]int{{0, 1}, {1, 0}} {
		for _, c := range []struct {
			before, after func(*cashGame)
			want          string
		}{
			{want: "$20 $25 $20 box $25 surplus $0"},
			{before: func(g *cashGame) { g.count(1000, 3000, 2000) }, want: "$10 $35 $20 box $25 surplus $0"},
			{after: func(g *cashGame) {
				g.do(g.CorrectBuyIn(g.purchases[1].Entry, BoughtIn{Player: bob, Amount: 1000, OnTab: true}))
			}, want: "$20 $15 $20 box $25 surplus $0"},
		} {
			g := newCashGame(t)
			if c.before != nil {
				c.before(g)
			}
			left := g.leaveTwice()
			if c.after != nil {
				c.after(g)
			}
			for _, i := range order {
				g.do(g.StrikeLeaving(left[i].Entry))
			}
			g.wantChips(c.want)
		}
	}
}

func TestACorrectedCashOutStandsAgainWhenTheNextIsStruckOut(t *testing.T) {
	g := newCashGame(t)
	g.do(g.CashOut(bob, Count{Amount: 1500}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.do(g.CashOut(bob, Count{}, 0))
	g.do(g.CorrectLeaving(g.leavings[0].Entry, 2000, 0))
	g.do(g.StrikeLeaving(g.leavings[1].Entry))
	g.do(g.StandUp(bob))
	if c, _ := g.CountingOf(bob); !c.CashedOut || c.Count.Amount != 2000 || c.Earlier != 0 {
		t.Errorf("Bob has %+v", c)
	}
}

func TestACashOutIsNoCountOfChipsBoughtAfterIt(t *testing.T) {
	back := func() *cashGame {
		g := newCashGame(t)
		g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
		g.do(g.Sit(bob, "Bob", ann))
		g.rebuy(bob, 500)
		g.do(g.PayPlayer([]player.ID{bob}, ann, 500))
		g.do(g.StandUp(bob))
		return g
	}
	g := back()
	g.count(2500, 0, 2000)
	g.wantNets("$5 −$5 $0 books $0")

	g = back()
	g.do(g.CorrectBuyIn(g.purchases[3].Entry, BoughtIn{Player: bob, Amount: 1000}))
	g.wantChips("$25 $5 $20 box $30 surplus $0")
}

func TestAStruckCashOutLeavesAnEstimateAnEstimate(t *testing.T) {
	for name, play := range map[string]func(*cashGame){
		"left during the hand": func(g *cashGame) {
			g.dealAt("holdem", hand.WinnerOnly)
			g.do(g.CashOut(bob, Count{Amount: 1500}, 0))
		},
		"came back for the hand": func(g *cashGame) {
			g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
			g.do(g.Sit(bob, "Bob", ann))
			g.rebuy(bob, 500)
			g.dealAt("holdem", hand.WinnerOnly)
		},
	} {
		g := newCashGame(t)
		play(g)
		g.pick(g.Hand.SeatOf(cy))
		g.do(g.StrikeLeaving(g.leavings[0].Entry))
		if !g.Estimated(bob) {
			t.Errorf("Bob %s, which had no amounts, but his %v is no estimate", name, g.Stack(bob))
		}
	}
}

func TestAStruckCashOutIsNoCountOfOneWhoWasRecountedSince(t *testing.T) {
	g := newCashGame(t)
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.do(g.Recount(bob, 2000))
	g.do(g.StrikeLeaving(g.leavings[0].Entry))
	g.do(g.PayPlayer([]player.ID{bob}, ann, 2000))
	g.do(g.StandUp(bob))
	if c, _ := g.CountingOf(bob); c.CashedOut || c.App != 0 || g.ToCount() != 6000 {
		t.Errorf("Bob has %+v, and %v is to be counted", c, g.ToCount())
	}
}

func TestANightDoesNotCloseOnAnEstimateThatAStruckCashOutLeft(t *testing.T) {
	g := newCashGame(t)
	g.dealAt("holdem", hand.WinnerOnly)
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.do(g.CashOut(bob, Count{}, 0))
	g.pick(g.Hand.SeatOf(cy))
	g.do(g.StrikeLeaving(g.lastLeaving(bob).Entry))
	g.do(g.StandUp(bob))
	for _, id := range []player.ID{ann, cy} {
		g.do(g.Count(id, Count{Amount: 2000}))
	}
	g.refused("Bob has not been counted")(g.Close("", nil))
	g.do(g.Count(bob, Count{}))
	g.do(g.Close("", nil))
	g.wantNets("$0 $0 $0 books $0")
	if g.Result().Estimated() {
		t.Errorf("the result is %+v", g.Result())
	}
}
