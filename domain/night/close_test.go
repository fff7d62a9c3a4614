package night

import (
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
)

// cashGame is Ann (1) in for $20 in cash, and Bob (2) and Cy (3) for $20 on the tab.
type cashGame struct {
	*Night
	t *testing.T
}

func newCashGame(t *testing.T) *cashGame {
	g := &cashGame{New(1), t}
	g.do(g.Begin(2026_01_31, money.Dollars))
	for i, name := range []string{"Ann", "Bob", "Cy"} {
		g.do(g.Sit(player.ID(i+1), name, 0))
		g.do(g.BuyIn(player.ID(i+1), 2000, i > 0))
	}
	return g
}

// records makes one command of some events.
func (g *cashGame) records(events []event.Event) []event.Record {
	var records []event.Record
	for i, e := range events {
		records = append(records, event.Record{
			Event: e, Version: g.Version + event.Version(i+1), Hand: g.HandsOf(events)(e),
			Command: event.CommandID(fmt.Sprint(g.Version)), At: time.Date(2026, 2, 1, 1, 0, 0, 0, time.UTC),
		})
	}
	return records
}

func (g *cashGame) do(events []event.Event, err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
	g.Night = g.With(g.records(events))
	r := g.Result()
	sum := r.Discrepancy
	for _, p := range r.Players {
		sum += p.Net
	}
	if sum != 0 || g.Books.Sum() != 0 {
		g.t.Fatalf("after %+v the money is out: %+v", events, r)
	}
}

func (g *cashGame) refused(want string) func([]event.Event, error) {
	return func(_ []event.Event, err error) {
		g.t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) {
			g.t.Errorf("got %v, want a refusal with %q", err, want)
		}
	}
}

func (g *cashGame) count(amounts ...money.Cents) {
	g.t.Helper()
	for i, amount := range amounts {
		g.do(g.Count(player.ID(i+1), Count{Amount: amount}))
	}
}

func (g *cashGame) wantNets(want string) {
	g.t.Helper()
	r, nets := g.Result(), map[player.ID]money.Cents{}
	for _, p := range r.Players {
		nets[p.Player] = p.Net
	}
	if got := fmt.Sprint(nets[1], nets[2], nets[3], " books ", r.Discrepancy); got != want {
		g.t.Errorf("got %s, want %s", got, want)
	}
}

func (g *cashGame) deal() {
	g.t.Helper()
	game, err := catalogue.Build("seven-card-stud", nil, nil)
	if err != nil {
		g.t.Fatal(err)
	}
	g.do(g.Deal(game, rules.DefaultStakes(), hand.Everything, func(id player.ID) string { return g.seat(id).Name }))
}

func TestEachRemedyEitherWay(t *testing.T) {
	for _, c := range []struct {
		ann     money.Cents
		remedy  Remedy
		bearers []player.ID
		want    string
	}{
		{3100, Spread, []player.ID{1, 2, 3}, "$10.66 −$10.33 −33¢ books $0"},
		{2900, Spread, []player.ID{3, 2}, "$9 −$9.50 50¢ books $0"},
		{3100, Assign, []player.ID{3}, "$11 −$10 −$1 books $0"},
		{2900, Assign, []player.ID{1}, "$10 −$10 $0 books $0"},
		{3100, OnTheBooks, nil, "$11 −$10 $0 books −$1"},
		{2900, OnTheBooks, []player.ID{1}, "$9 −$10 $0 books $1"},
	} {
		g := newCashGame(t)
		g.count(c.ann, 1000, 2000)
		g.refused(map[bool]string{true: "$1 over", false: "$1 short"}[c.ann > 3000])(g.Close("", nil))
		open := maps.Clone(g.Books)
		g.do(g.Close(c.remedy, c.bearers))
		g.wantNets(c.want)
		g.do(g.Reopen("a chip under the table"))
		for account, balance := range g.Books {
			if balance != open[account] {
				t.Errorf("reopening leaves %v at %v", account, balance)
			}
		}
		g.count(3000)
		g.do(g.Close("", nil))
		g.wantNets("$10 −$10 $0 books $0")
	}
}

func TestClosingNeedsEveryCountAndNoHand(t *testing.T) {
	g := newCashGame(t)
	g.count(2000)
	g.refused("Bob and Cy have not been counted")(g.Close("", nil))
	g.count(2000, 2000, 2000)
	g.do(g.BuyIn(2, 500, true))
	g.refused("Bob has not been counted")(g.Close("", nil))
	g.deal()
	g.wantNets("$0 $0 $0 books $0")
	g.refused("75¢ is in the pot")(g.Close("", nil))
	g.refused("is not finished")(g.Count(1, Count{Amount: 5}))
}

func TestCountingByColourKeepsTheAppsFigure(t *testing.T) {
	g := newCashGame(t)
	count, err := CountPiles([]Pile{{"White", 5, 3}, {"Red", 25, 0}, {"Blue", 100, 21}})
	if err != nil {
		t.Fatal(err)
	}
	g.count(2500)
	g.do(g.Count(1, count))
	if c := g.Countings()[0]; c.App != 2000 || c.Count.Amount != 2115 || len(c.Count.Piles) != 2 || g.Surplus() != 115 {
		t.Errorf("got %+v", c)
	}
}

func TestLeavingEarlyAndComingBack(t *testing.T) {
	g := newCashGame(t)
	g.refused("holds only $20")(g.CashOut(2, Count{Amount: 3000}, 3000))
	g.do(g.CashOut(2, Count{Amount: 3100}, 1000))
	g.refused("already cashed out")(g.CashOut(2, Count{Amount: 3100}, 0))
	g.do(g.Count(2, Count{Amount: 3000}))
	g.do(g.Sit(2, "Bob", 0))
	g.do(g.BuyIn(2, 1000, false))
	g.count(1500, 0, 2500)
	g.do(g.Close("", nil))
	g.wantNets("−$5 $0 $5 books $0")
	if bob := g.Result().Players[2]; bob.BuyIn != 3000 || bob.Chips() != 3000 || bob.Owed() != 0 || g.CashBox() != 2000 {
		t.Errorf("got %+v", bob)
	}
}

// reposted is the least that an event which holds a Posting has to be.
type reposted struct{ Posting }

func (reposted) Kind() event.Kind                   { return "reposted" }
func (reposted) tell(*Night) string                 { return "" }
func (e reposted) applyTo(n *Night, _ event.Record) { e.enter(n) }

func TestAPostingMovesChipsOrPaper(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	g.do(g.Play(func(h *hand.Hand) ([]event.Event, error) { return h.CallOff() }))
	repost := func(amount money.Cents) ([]event.Event, error) {
		return g.post(1, []Difference{{1, amount}, {2, -amount}}, func(p Posting) event.Event { return reposted{p} })
	}
	g.deal()
	g.do(repost(300))
	if g.Stack(1) != 2275 || g.Hand.At(g.Hand.SeatOf(1)).Stack != 2275 {
		t.Errorf("in mid-hand Ann has %v", g.Stack(1))
	}
	g.do(g.Play(func(h *hand.Hand) ([]event.Event, error) { return h.CallOff() }))
	g.count(2300, 1700, 2000)
	g.do(repost(100))
	g.do(g.Close("", nil))
	g.do(repost(-50))
	g.wantNets("$3.50 −$3.50 $0 books $0")
	if ann := g.Result().Players[0]; ann.Paper != 50 || ann.Games[0].Net != 350 || ann.Owed() != 2350 {
		t.Errorf("got %+v", ann)
	}
	g.refused("add up to nothing")(g.post(1, []Difference{{1, 5}}, nil))
}
