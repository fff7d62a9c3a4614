package night

import (
	"errors"
	"reflect"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
)

func (g *cashGame) dealAt(id rules.GameID, level hand.Level) {
	g.t.Helper()
	game, err := catalogue.Build(id, nil, nil)
	if err != nil {
		g.t.Fatal(err)
	}
	g.do(g.Deal(game, rules.DefaultStakes(), level, g.name))
}

func (g *cashGame) pick(seats ...hand.Seat) {
	g.t.Helper()
	g.do(g.Answer(hand.Answer{Seats: seats}))
}

func (g *cashGame) round(each money.Cents) {
	g.t.Helper()
	g.do(g.Answer(hand.Answer{Option: hand.InOneGo, Amount: each}))
}

func (g *cashGame) wantStacks(want ...money.Cents) {
	g.t.Helper()
	for i, stack := range want {
		id := player.ID(i + 1)
		if s := g.seatInPlay(id); g.Stack(id) != stack || s != hand.Nobody && g.Hand.At(s).Stack != stack {
			g.t.Errorf("%s has %s, and %s in the hand; want %s", g.name(id), g.Stack(id), g.Hand.At(s).Stack, stack)
		}
	}
}

func TestAHandWithoutAmountsMovesNoChipsAndLeavesEstimates(t *testing.T) {
	g := newCashGame(t)
	g.do(g.SitOut(3))
	g.dealAt("holdem", hand.WinnerOnly)
	g.do(g.Answer(hand.Answer{Seats: []hand.Seat{2}, Amount: 650}))
	g.wantStacks(2000, 2000, 2000)
	if played := g.Played[0]; played.Pot != 650 || played.Players[0].Winner || !played.Players[1].Winner {
		t.Errorf("the hand is %+v", played)
	}
	if !g.Estimated(1) || !g.Estimated(2) || g.Estimated(3) {
		t.Error("only those who were dealt in should have estimates")
	}
	g.do(g.Undo())
	g.do(g.Play((*hand.Hand).CallOff))
	if g.Estimated(1) {
		t.Error("a void hand left an estimate")
	}
}

func TestAnEstimateHoldsUpNoBetUntilItIsCounted(t *testing.T) {
	g := newCashGame(t)
	g.do(g.Recount(1, 0))
	g.do(g.Recount(2, 50))
	g.dealAt("holdem", hand.WinnerOnly)
	g.pick(1)
	g.dealAt("five-card-draw", hand.ChipsOnly)
	g.round(100)
	g.wantStacks(0, 0, 1875)
	if g.Hand.At(1).AllIn() || g.Hand.At(2).AllIn() || g.Hand.Pot != 375 {
		t.Fatalf("the players are %+v", g.Hand.Players)
	}
	g.do(g.Recount(2, 0)) // the table says that Bob is all-in
	g.round(50)
	if pots := g.Hand.Pots(); len(pots) != 2 || pots[0].Amount != 375 || pots[1].Amount != 100 {
		t.Fatalf("the pots are %+v", pots)
	}
	g.pick(2)
	g.pick(1)
	g.wantStacks(100, 375, 1825)
	if !g.Estimated(1) || g.Estimated(2) {
		t.Error("only Bob has been counted")
	}
}

func TestOneWhoCashedOutOwesForAVoidHandWhateverHisEstimate(t *testing.T) {
	g := newCashGame(t)
	g.dealAt("holdem", hand.WinnerOnly)
	g.pick(1)
	g.dealAt("three-five-seven", hand.ChipsOnly)
	g.pick(1, 2)
	g.pick(1)
	g.do(g.CashOut(1, Count{Amount: 3000}, 0))
	untracked := g.Books[money.Untracked]
	g.do(g.Play((*hand.Hand).CallOff))
	if owes := -g.Books[paper(1)]; owes != 50 || g.Books[money.Untracked] != untracked {
		t.Errorf("Ann owes %s, and the books are %v", owes, g.Books)
	}
}

func TestOnlyACashOutDuringAHandWithoutAmountsSparesAnEstimate(t *testing.T) {
	g := newCashGame(t)
	g.do(g.Sit(4, "Dee", cy))
	g.rebuy(4, 2000)
	g.do(g.CashOut(ann, Count{Amount: 2000}, 0))
	g.do(g.Sit(ann, "Ann", 4))
	g.rebuy(ann, 2000)
	g.dealAt("holdem", hand.WinnerOnly)
	g.do(g.StandUp(ann))
	g.do(g.CashOut(bob, Count{Amount: 1500}, 0))
	g.do(g.Sit(bob, "Bob", cy))
	if g.Estimated(bob) {
		t.Error("Bob is back with no chips and out of the hand, but has an estimate")
	}
	g.do(g.Answer(hand.Answer{Seats: []hand.Seat{g.Hand.SeatOf(cy)}}))
	if !g.Hand.Over || !g.Estimated(ann) || g.Estimated(bob) {
		t.Errorf("over: %t; estimates: Ann %t, Bob %t", g.Hand.Over, g.Estimated(ann), g.Estimated(bob))
	}
}

func TestPlayersPayEachOtherAtAnyTime(t *testing.T) {
	g := newCashGame(t)
	g.do(g.PayPlayer([]player.ID{2, 3}, 1, 100))
	g.dealAt("holdem", hand.ChipsOnly)
	g.do(g.PayPlayer([]player.ID{1}, 3, 500))
	g.wantStacks(1675, 1875, 2375)
	if g.Hand.At(1).Net != -25 || g.WouldUndo() != "Ann pays Cy $5." {
		t.Errorf("Ann's hand stands at %s, and undo says %q", g.Hand.At(1).Net, g.WouldUndo())
	}
	_, err := g.PayPlayer([]player.ID{2}, 1, 2000)
	if short, ok := errors.AsType[*ShortError](err); !ok || short.Player != 2 || short.Needs != 125 {
		t.Errorf("got %v", err)
	}
	g.refused("pay himself")(g.PayPlayer([]player.ID{1, 2}, 1, 100))
	g.refused("more than nothing")(g.PayPlayer([]player.ID{2}, 1, 0))
	g.refused("no seat")(g.PayPlayer([]player.ID{9}, 1, 100))

	g.do(g.Play((*hand.Hand).CallOff))
	g.dealAt("holdem", hand.WinnerOnly)
	g.do(g.PayPlayer([]player.ID{2}, 1, 2000))
	g.wantStacks(3700, 0, 2400)
}

func TestSettlingTheLastHandMovesNothingAndKeepsItsPlace(t *testing.T) {
	g := newCashGame(t)
	g.refused("No hand")(g.Settle())
	g.dealAt("five-card-draw", hand.ChipsOnly)
	g.round(50)
	g.round(0)
	g.pick(1)
	paid := g.Night
	g.do(g.Settle())
	g.do(g.BuyIn(3, 500, true))
	g.refused("still being played")(g.Deal(g.Hand.Rules, rules.DefaultStakes(), hand.ChipsOnly, g.name))
	g.refused("settling a dispute")(g.Play((*hand.Hand).CallOff))
	g.pick(1, 2)
	g.enter("As Ad 2c 3c 4d Ks Kd 2d 3d 5h")
	if p := g.Hand.Prompt(); p.Say != "Bob wins." || len(p.Options) != 1 {
		t.Fatalf("the prompt is %+v", p)
	}
	g.do(g.Answer(hand.Answer{Option: hand.Resume}))
	g.wantStacks(2150, 1925, 2425)
	settled := paid.Played[0]
	settled.Settled = true
	if g.InPlay() || !reflect.DeepEqual(g.Played, []Summary{settled}) || !paid.Hand.Over || len(paid.Hand.Slots) > 0 {
		t.Errorf("the hands are %+v", g.Played)
	}
	for _, r := range g.Records() {
		if hand.Owns(r.Event) && r.Hand != 1 {
			t.Errorf("%s is filed under hand %d", r.Event.Kind(), r.Hand)
		}
	}
	g.do(g.Settle())
	g.pick(1, 2)
	if p := g.Hand.Prompt(); p.Topic != hand.AboutPay {
		t.Errorf("the cards are asked for again: %s", p.Say)
	}
}
