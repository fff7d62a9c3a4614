package night

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

const ann, bob, cy player.ID = 1, 2, 3

// rebuy enters a buy-in in cash, and returns its entry.
func (g *cashGame) rebuy(id player.ID, amount money.Cents) event.Version {
	g.t.Helper()
	g.do(g.BuyIn(id, amount, false))
	return g.purchases[len(g.purchases)-1].Entry
}

func (g *cashGame) wantChips(want string) {
	g.t.Helper()
	got := fmt.Sprint(g.Stack(ann), g.Stack(bob), g.Stack(cy), " box ", g.CashBox(), " surplus ", g.Surplus())
	if got != want {
		g.t.Errorf("got %s, want %s", got, want)
	}
}

func TestEveryPartOfABuyInCanBeCorrected(t *testing.T) {
	for _, c := range []struct {
		now         BoughtIn
		chips, says string
	}{
		{BoughtIn{}, "$20 $20 $20 box $20 surplus $0", "Ann's buy-in of $10 in cash is struck out."},
		{BoughtIn{bob, 1000, false}, "$20 $30 $20 box $30 surplus $0", "Ann's buy-in of $10 in cash is corrected to Bob's $10 in cash."},
		{BoughtIn{ann, 100, false}, "$21 $20 $20 box $21 surplus $0", "Ann's buy-in of $10 in cash is corrected to $1 in cash."},
		{BoughtIn{ann, 1000, true}, "$30 $20 $20 box $20 surplus $0", "Ann's buy-in of $10 in cash is corrected to $10 on the tab."},
	} {
		g := newCashGame(t)
		entry := g.rebuy(ann, 1000)
		g.do(g.SitOut(cy))
		g.do(g.CorrectBuyIn(entry, c.now))
		g.wantChips(c.chips)
		g.wantNets("$0 $0 $0 books $0")
		if g.WouldUndo() != c.says || !g.seat(cy).SittingOut || !g.Entries()[4].Corrected {
			t.Errorf("got %q, %+v and %+v", g.WouldUndo(), g.Seats, g.Entries())
		}
		g.do(g.Undo())
		g.wantChips("$30 $20 $20 box $30 surplus $0")
		g.do(g.Redo())
		g.wantChips(c.chips)
		g.do(g.CorrectBuyIn(entry, BoughtIn{Player: ann, Amount: 1000}))
		g.wantChips("$30 $20 $20 box $30 surplus $0")
	}
}

func TestACountMadeAfterABuyInStands(t *testing.T) {
	g := newCashGame(t)
	twice := g.rebuy(ann, 2000)
	g.do(g.Recount(ann, 2000))
	g.do(g.CorrectBuyIn(twice, BoughtIn{}))
	g.wantChips("$20 $20 $20 box $20 surplus $0")

	wrongPlayer := g.rebuy(ann, 1000)
	g.count(2500, 1500, 3000)
	g.do(g.Close("", nil))
	g.refused("closed")(g.CorrectBuyIn(wrongPlayer, BoughtIn{}))
	g.do(g.Reopen(""))
	g.do(g.CorrectBuyIn(wrongPlayer, BoughtIn{Player: bob, Amount: 1000, OnTab: true}))
	g.do(g.Close("", nil))
	g.wantNets("$5 −$15 $10 books $0")
	g.wantChips("$25 $15 $30 box $20 surplus $0")
}

func TestStrikingChipsThatWereLostEmptiesTheStackAndNoMore(t *testing.T) {
	g := newCashGame(t)
	first := g.purchases[0].Entry
	g.deal()
	g.do(g.CorrectBuyIn(first, BoughtIn{}))
	g.wantChips("$0 $19.75 $19.75 box $0 surplus 25¢")
	if got := g.Hand.At(g.Hand.SeatOf(ann)).Stack; got != 0 {
		t.Errorf("the hand has Ann with %d", got)
	}
	g.do(g.AddBuyIn(BoughtIn{Player: ann, Amount: 1000}, false))
	g.wantChips("$9.75 $19.75 $19.75 box $10 surplus $0")
}

func TestALeaversEntriesCanBeCorrectedEvenAfterHeCameBack(t *testing.T) {
	g := newCashGame(t)
	g.rebuy(ann, 2000)
	g.do(g.CashOut(bob, Count{Amount: 3250}, 325))
	first := g.leavings[0].Entry
	g.do(g.AddBuyIn(BoughtIn{Player: bob, Amount: 1000, OnTab: true}, false))
	if who, _ := g.CountingOf(bob); !who.CashedOut || who.Count.Amount != 3250 {
		t.Errorf("after his missed rebuy: %+v", who)
	}
	g.do(g.Sit(bob, "Bob", 0))
	g.do(g.BuyIn(bob, 500, true))
	if g.Bought() != 9500 || g.ToCount() != 6250 {
		t.Errorf("bought %d, to count %d", g.Bought(), g.ToCount())
	}
	g.do(g.AddBuyIn(BoughtIn{Player: bob, Amount: 100, OnTab: true}, true))
	g.do(g.CashOut(bob, Count{Amount: 500}, 0))

	g.refused("from nothing to $32.50")(g.CorrectLeaving(first, 3250, 32500))
	g.refused("holds only $40")(g.CorrectLeaving(first, 5000, 4500))
	g.refused("not on this night's record")(g.CorrectLeaving(first+1, 100, 0))
	g.do(g.CorrectLeaving(first, 3300, 3250))
	g.do(g.CorrectLeaving(g.leavings[1].Entry, 400, 0))
	g.count(3900, 400, 2000)
	g.do(g.Close("", nil))
	g.wantNets("−$1 $1 $0 books $0")
	if owed := g.resultOf(*g.seat(bob)).Owed(); owed != 100-3250 || g.CashBox() != 750 {
		t.Errorf("Bob is owed %d, and the box holds %d", owed, g.CashBox())
	}
}

func TestADiscardedNightIsOverForGood(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	g.foldToTheLast()
	g.deal()
	g.do(g.Discard())
	if r := g.Result(); g.Open() || r.State != Withdrawn || r.Players != nil || r.Games != nil {
		t.Errorf("got %+v", r)
	}
	g.refused("discarded")(g.Discard())
	g.refused("discarded")(g.Reopen(""))
	g.refused("discarded")(g.Redate(2026_01_30))
	g.refused("discarded")(g.Amend(1, Amendment{}, nil))
	g.refused("not open")(g.AddBuyIn(BoughtIn{Player: ann, Amount: 1}, false))
	g.refused("nothing to undo")(g.Undo())
}

// cyWinsAPayment plays 3-5-7 at random until Cy is up in an unfinished game that he is free to leave.
func cyWinsAPayment(t *testing.T) (*cashGame, money.Cents) {
	t.Helper()
	game, err := catalogue.Build("three-five-seven", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	g, r := newCashGame(t), rand.New(rand.NewPCG(1, 1))
	for range 20 {
		g.do(g.Deal(game, rules.DefaultStakes(), hand.Everything, g.name))
		for players := simulate.NewPlayers(r, simulate.Erratic); g.InPlay(); g.do(g.Answer(players.Answer(g.Hand))) {
			if won := g.Hand.At(g.Hand.SeatOf(cy)).Net; won > 0 && g.Hand.Prompt().Topic == hand.AboutStay {
				return g, won
			}
		}
	}
	t.Fatal("Cy never won a payment")
	return nil, 0
}

func TestAVoidTakesBackOnPaperWhatALeaverHadWon(t *testing.T) {
	for name, leave := range map[string]func(*cashGame){
		"cashed out": func(g *cashGame) { g.do(g.CashOut(cy, Count{Amount: g.Stack(cy)}, 0)) },
		"came back with no chips": func(g *cashGame) {
			g.do(g.CashOut(cy, Count{Amount: g.Stack(cy)}, 0))
			g.do(g.Sit(cy, "Cy", 0))
		},
		"was recounted at nothing": func(g *cashGame) {
			g.do(g.Recount(cy, 0))
			g.do(g.StandUp(cy))
		},
	} {
		g, won := cyWinsAPayment(t)
		leave(g)
		before, net := g.counting(cy), g.resultOf(*g.seat(cy)).Net
		g.do(g.Play((*hand.Hand).CallOff))
		after, result := g.counting(cy), g.resultOf(*g.seat(cy))
		if g.Stack(cy) != 0 || result.Paper != -won || result.Net != net || !reflect.DeepEqual(before, after) {
			t.Errorf("%s: Cy won %d, and has %d, %+v and %+v", name, won, g.Stack(cy), result, after)
		}
		g.do(g.Undo())
		if g.Stack(cy) != 0 || g.Books[paper(cy)] != 0 || !g.InPlay() {
			t.Errorf("%s: after undo the books are %v", name, g.Books)
		}
	}
}

func TestARefundToALeaverIsOwedToHimAndHisCountStands(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	g.do(g.CashOut(cy, Count{Amount: 1975}, 0))
	g.do(g.Play((*hand.Hand).CallOff))
	if said := strings.Join(g.Latest(), " "); !strings.Contains(said, "The bank takes 25¢ in chips for Cy") {
		t.Errorf("got %q", said)
	}
	if g.ToCount() != 5975 || !slices.Equal(g.Uncounted(), []string{"Ann", "Bob"}) {
		t.Errorf("to count %d, of %v", g.ToCount(), g.Uncounted())
	}
	g.count(2000, 2000)
	g.do(g.Close("", nil))
	g.wantNets("$0 $0 $0 books $0")
}

func TestOnePersonIsNotDealtInTwice(t *testing.T) {
	g := newCashGame(t)
	game, err := catalogue.Build("seven-card-stud", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	merged := func(id player.ID) string { return g.name(min(id, bob)) }
	g.refused("Bob has two seats")(g.Deal(game, rules.DefaultStakes(), hand.Everything, merged))
}

// anyMoneyCommand is anyCommand at a table that often leaves, slips and corrects itself.
func anyMoneyCommand(n *Night, r *rand.Rand, players *simulate.Players) ([]event.Event, error) {
	id, amount := player.ID(1+r.IntN(5)), money.Cents(r.IntN(4)*700)
	switch roll := r.IntN(40); {
	case roll < 2:
		return n.CorrectBuyIn(n.purchases[r.IntN(len(n.purchases))].Entry, BoughtIn{id, amount, r.IntN(2) == 0})
	case roll == 2:
		return n.AddBuyIn(BoughtIn{id, amount, r.IntN(2) == 0}, r.IntN(2) == 0)
	case roll == 3:
		return n.CashOut(id, Count{Amount: amount}, amount/2)
	case roll == 4 && len(n.leavings) > 0:
		return n.CorrectLeaving(n.leavings[r.IntN(len(n.leavings))].Entry, amount, amount/4)
	case roll == 5:
		return n.Count(id, Count{Amount: amount})
	case roll == 6:
		return n.Play((*hand.Hand).CallOff)
	case roll < 11:
		return n.Sit(id, string(rune('A'+id)), 0)
	case roll < 14:
		return n.BuyIn(id, 300, true)
	}
	return anyCommand(n, r, players)
}

func TestNoStackIsEverNegativeAndNoCountLapsesByACorrection(t *testing.T) {
	seen := map[event.Kind]bool{}
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 2))
		g, players := newCashGame(t), simulate.NewPlayers(r, simulate.Erratic)
		all := g.Records()
		for range 400 {
			events, err := anyMoneyCommand(g.Night, r, players)
			if err != nil || len(events) == 0 || events[0].Kind() == (hand.Restacked{}).Kind() {
				continue
			}
			before := g.Night
			for i, e := range events {
				seen[e.Kind()] = true
				for account, balance := range before.after(events[:i+1]).Books {
					if balance < 0 && account == money.Stack(account.Player) {
						t.Fatalf("seed %d: %v has %d after %#v", seed, account, balance, events[:i+1])
					}
				}
			}
			all = append(all, g.records(events)...)
			g.do(events, nil)
			switch events[0].(type) {
			case BuyInCorrected, BuyInAdded, LeavingCorrected, hand.Voided:
				for _, was := range before.Countings() {
					if now, _ := g.CountingOf(was.Player); was.Counted && !now.Counted {
						t.Fatalf("seed %d: %#v made %+v lapse", seed, events, was)
					}
				}
			}
		}
		if again := New(1).With(all); !reflect.DeepEqual(again, g.Night) {
			t.Fatalf("seed %d: all at once the night is\n%+v\nand tap by tap\n%+v", seed, again, g.Night)
		}
	}
	for _, e := range []event.Event{BuyInCorrected{}, BuyInAdded{}, LeavingCorrected{}, PutOnPaper{}} {
		if !seen[e.Kind()] {
			t.Errorf("no night had a %s", e.Kind())
		}
	}
}

func TestCashingOutTheWrongPlayerIsStruckOutInOneStep(t *testing.T) {
	g := newCashGame(t)
	twice := g.rebuy(bob, 1000)
	g.deal()
	g.do(g.CashOut(bob, Count{Amount: 3250}, 1500))
	entry := g.leavings[0].Entry
	g.do(g.StrikeLeaving(entry))
	g.wantChips("$19.75 $29.75 $19.75 box $30 surplus $0")
	if seated := g.Seated(); len(seated) != 3 || seated[1].Player != bob || g.Hand.At(g.Hand.SeatOf(bob)).Stack != 2975 {
		t.Errorf("seated: %+v, in the hand: %+v", seated, g.Hand.Players)
	}
	if want := "Bob's cash-out of $32.50, with $15 from the cash box, is struck out. Bob sits down."; g.WouldUndo() != want {
		t.Errorf("got %q", g.WouldUndo())
	}
	g.refused("not on this night's record")(g.StrikeLeaving(entry))
	g.do(g.Undo())
	g.wantChips("$19.75 $0 $19.75 box $15 surplus $2.75")
	g.do(g.Redo())

	// What was typed for the cash-out was no count of his chips.
	g.do(g.CorrectBuyIn(twice, BoughtIn{}))
	g.do(g.Play((*hand.Hand).CallOff))
	g.wantChips("$20 $20 $20 box $20 surplus $0")
	g.wantNets("$0 $0 $0 books $0")
}

func TestStrikingACashOutLeavesALaterCountStanding(t *testing.T) {
	g := newCashGame(t)
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.count(2000, 2000, 2000)
	g.do(g.StrikeLeaving(g.leavings[0].Entry))
	g.do(g.Close("", nil))
	g.wantNets("$0 $0 $0 books $0")
}

func TestTheAppsFigureBesideACountFollowsCorrections(t *testing.T) {
	g := newCashGame(t)
	twice, recounted := g.rebuy(ann, 2000), g.rebuy(cy, 2000)
	g.do(g.Recount(cy, 2000))
	g.count(2100, 2900, 2000)
	g.do(g.CorrectBuyIn(twice, BoughtIn{}))
	g.do(g.CorrectBuyIn(recounted, BoughtIn{}))
	g.do(g.AddBuyIn(BoughtIn{Player: bob, Amount: 1000}, false))
	g.count(2000, 3000, 2000)
	for _, c := range g.Countings() {
		if !c.Counted || c.App != c.Count.Amount {
			t.Errorf("the app has %v for %s, who was counted at %v", c.App, c.Name, c.Count.Amount)
		}
	}
}

func TestAStruckCashOutLeavesTheSeatsAndASavedCountAsTheyWere(t *testing.T) {
	g := newCashGame(t)
	g.count(3000, 1000, 2000)
	g.do(g.CashOut(ann, Count{Amount: 1000}, 0))
	entry := g.leavings[0].Entry
	g.do(g.StrikeLeaving(entry))
	if c := g.Countings()[0]; c.Player != ann || c.Gone || !c.Counted || c.Count.Amount != 3000 || c.App != 2000 {
		t.Errorf("the first seat has %+v", c)
	}
	for _, e := range g.Entries() {
		if e.Version == entry && (e.Correctable || !e.Corrected) {
			t.Errorf("the struck cash-out is listed as %+v", e)
		}
	}
	g.do(g.Close("", nil))
	g.wantNets("$10 −$10 $0 books $0")
}

func TestASavedCountStandsAgainForALeaverWhoHasComeBack(t *testing.T) {
	g := newCashGame(t)
	g.count(3000, 1000, 2000)
	g.do(g.CashOut(ann, Count{Amount: 3000}, 0))
	g.do(g.Sit(ann, "Ann", cy))
	g.do(g.StrikeLeaving(g.leavings[0].Entry))
	g.do(g.Close("", nil))
	g.wantNets("$10 −$10 $0 books $0")
}

func TestChipsPaidAwayAfterTheirBuyInIsStruckOutAreASurplus(t *testing.T) {
	g := newCashGame(t)
	g.count(2000, 2000, 2000)
	g.do(g.CorrectBuyIn(g.purchases[0].Entry, BoughtIn{}))
	g.do(g.PayPlayer([]player.ID{ann}, bob, 2000))
	g.do(g.Count(bob, Count{Amount: 4000}))
	g.do(g.Close(OnTheBooks, nil))
	g.wantNets("$0 $20 $0 books −$20")
}

func TestStrikingASecondCashOutDoesNotBringBackTheChipsOfTheFirst(t *testing.T) {
	g := newCashGame(t)
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.rebuy(bob, 500)
	g.do(g.PayPlayer([]player.ID{bob}, ann, 500))
	g.do(g.CashOut(bob, Count{}, 0))
	if c, _ := g.CountingOf(bob); c.App != 0 || c.Earlier != 2000 {
		t.Errorf("Bob left with nothing, and has %+v", c)
	}
	g.do(g.StrikeLeaving(g.leavings[1].Entry))
	g.count(2500, 0, 2000)
	if c, _ := g.CountingOf(bob); c.App != 0 {
		t.Errorf("the app had %v for Bob", c.App)
	}
	g.do(g.Close("", nil))
	g.wantNets("$5 −$5 $0 books $0")
}

func TestRenamingALeaverDoesNotPlayTheNightAgainAtEveryTap(t *testing.T) {
	g := newCashGame(t)
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	name := func(id player.ID) string { return map[player.ID]string{ann: "Ann", bob: "Rob", cy: "Cy"}[id] }
	if got := g.Retold(name).WouldUndo(); got != "Rob leaves the table. Rob cashes out $20." {
		t.Errorf("got %q", got)
	}
	g.deal()
	if retold := g.Retold(name); retold.Hand != g.Hand || retold.seat(bob).Name != "Rob" {
		t.Errorf("the hand was played again, or the seats are %+v", retold.Seats)
	}
}

func TestStrikingACashOutLeavesALaterCashOutStanding(t *testing.T) {
	g := newCashGame(t)
	g.do(g.CashOut(bob, Count{Amount: 2000}, 0))
	g.do(g.Sit(bob, "Bob", ann))
	g.rebuy(bob, 1000)
	g.do(g.CashOut(bob, Count{Amount: 1000}, 0))
	g.do(g.StrikeLeaving(g.leavings[0].Entry))
	if c, _ := g.CountingOf(bob); !c.CashedOut || c.Count.Amount != 1000 || c.Earlier != 0 || g.Surplus() != -2000 {
		t.Errorf("Bob has %+v, and the surplus is %v", c, g.Surplus())
	}
}
