package night

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

func (g *cashGame) enter(faces string) {
	g.t.Helper()
	for _, c := range cards.MustParse(faces) {
		g.do(g.Answer(hand.Answer{Card: c}))
	}
}

func (g *cashGame) foldToTheLast() {
	g.t.Helper()
	g.enter("2c 3d 4h"[:3*len(g.Hand.Players)-1])
	for g.InPlay() {
		g.do(g.Answer(hand.Answer{Option: hand.Fold}))
	}
}

func (g *cashGame) name(id player.ID) string { return g.seat(id).Name }

func TestTheDealRotatesPastThoseWhoAreOut(t *testing.T) {
	g := newCashGame(t)
	var dealers []player.ID
	play := func() {
		g.deal()
		g.foldToTheLast()
		dealers = append(dealers, g.Played[len(g.Played)-1].Dealer)
	}
	play()
	g.do(g.SitOut(2))
	play()
	g.do(g.SitIn(2))
	g.do(g.Move(2, 3))
	play()
	g.do(g.PassDeal(3))
	play()
	g.do(g.StandUp(3))
	play()
	if want := []player.ID{1, 3, 2, 3, 2}; !slices.Equal(dealers, want) {
		t.Errorf("the dealers were %v, want %v", dealers, want)
	}
}

func TestALatecomerWaitsAndOneWhoLeavesFolds(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	g.do(g.Sit(4, "Di", 1))
	g.do(g.BuyIn(4, 500, false))
	g.do(g.StandUp(2))
	g.do(g.StandUp(3))
	if g.InPlay() || g.Stack(1) != 2050 || g.Stack(4) != 500 {
		t.Errorf("Ann has %s and Di %s", g.Stack(1), g.Stack(4))
	}
	g.refused("Bob has left")(g.BuyIn(2, 500, false))
	g.refused("already has a seat")(g.Sit(4, "Di", 0))
}

func TestARebuyOrRecountReachesTheHandInPlay(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	g.do(g.BuyIn(1, 1000, true))
	g.do(g.Recount(2, 300))
	if a, b := g.Hand.At(1).Stack, g.Hand.At(2).Stack; a != 2975 || b != 300 || g.Books[money.Untracked] != 1675 {
		t.Errorf("the hand has %s and %s, and the books %v", a, b, g.Books)
	}
}

func TestDealingToAnEmptyStackNamesThePlayer(t *testing.T) {
	g := newCashGame(t)
	g.do(g.SitOut(1))
	g.do(g.Recount(3, 0))
	_, err := g.Deal(rules.Rules{Name: "Snap", Seats: 9, Judging: rules.Judging{Halves: []rules.Half{{}}}}, rules.DefaultStakes(), "", g.name)
	if short, ok := errors.AsType[*ShortError](err); !ok || short.Player != 3 {
		t.Errorf("got %v", err)
	}
}

func TestUndoGoesBackAcrossAPayoutAndCanBeRedone(t *testing.T) {
	g := newCashGame(t)
	g.deal()
	g.foldToTheLast()
	paid := g.Night
	if got, want := g.WouldUndo(), "Bob folds. Cy takes 75¢."; got != want {
		t.Errorf("undo says %q, want %q", got, want)
	}
	g.do(g.Undo())
	g.do(g.Undo())
	if !g.InPlay() || g.Played[0].Over || g.Stack(3) != 1975 || g.WouldUndo() != "Ann has 4♥ up." || g.WouldRedo() != "Ann folds." {
		t.Errorf("Cy has %s; undo says %q and redo %q", g.Stack(3), g.WouldUndo(), g.WouldRedo())
	}
	g.do(g.Redo())
	g.do(g.Redo())
	if !reflect.DeepEqual(g.Played, paid.Played) || !reflect.DeepEqual(g.Books, paid.Books) {
		t.Errorf("redone to %+v", g.Played)
	}
	g.do(g.Undo())
	g.do(g.Answer(hand.Answer{Option: hand.Check}))
	g.refused("nothing to redo")(g.Redo())
	backward := slices.Collect(g.Backward())
	slices.Reverse(backward)
	if !reflect.DeepEqual(backward, g.Records()) {
		t.Errorf("read backward, the records are %+v", backward)
	}
	for g.WouldUndo() != "" {
		g.do(g.Undo())
	}
	if !g.Open() || len(g.Seats) != 0 {
		t.Errorf("undone to %+v", g.Seats)
	}
	g.refused("nothing to undo")(g.Undo())
}

func TestUndoNamesTheQuestionWhenTheAnswerMovedNothing(t *testing.T) {
	g := newCashGame(t)
	game, err := catalogue.Build("iron-cross", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	g.do(g.Deal(game, rules.DefaultStakes(), hand.ShowdownOnly, g.name))
	g.do(g.Answer(hand.Answer{Seats: g.Hand.Live()}))
	const want = "The answer to “Who is still in at the showdown?”"
	if got := g.WouldUndo(); got != want {
		t.Errorf("undo says %q, want %q", got, want)
	}
	g.do(g.Undo())
	if got := g.WouldRedo(); got != want {
		t.Errorf("redo says %q, want %q", got, want)
	}
}

// anyCommand picks something that the table might do next. It may be refused.
func anyCommand(n *Night, r *rand.Rand, players *simulate.Players) ([]event.Event, error) {
	id := player.ID(1 + r.IntN(5))
	switch roll := r.IntN(60); {
	case roll < 4:
		return n.Undo()
	case roll < 7:
		return n.Redo()
	case roll == 7:
		return n.BuyIn(id, 500, r.IntN(2) == 0)
	case roll == 8:
		return n.Recount(id, money.Cents(r.IntN(2000)))
	case roll == 9:
		return n.Sit(id, string(rune('A'+id)), 0)
	case roll == 10 && id > 3:
		return n.StandUp(id)
	case roll == 11:
		return n.Play(func(h *hand.Hand) ([]event.Event, error) { return simulate.Accident(h, r) })
	case n.InPlay():
		return n.Answer(players.Answer(n.Hand))
	}
	games := catalogue.Games()
	game, err := catalogue.Build(games[r.IntN(len(games))].ID, nil, nil)
	if err != nil {
		return nil, err
	}
	*players = *simulate.NewPlayers(r, simulate.Erratic)
	return n.Deal(game, rules.DefaultStakes(), hand.Everything, func(id player.ID) string { return n.seat(id).Name })
}

func TestANightIsTheSameTapByTapAsAllAtOnce(t *testing.T) {
	for seed := range uint64(12) {
		r := rand.New(rand.NewPCG(seed, 1))
		g, players := newCashGame(t), simulate.NewPlayers(r, simulate.Erratic)
		all := g.Records()
		snapshots := map[int]*Night{}
		for range 600 {
			events, err := anyCommand(g.Night, r, players)
			// In a night, only a buy-in or a recount restacks a hand.
			if err != nil || events[0].Kind() == (hand.Restacked{}).Kind() {
				continue
			}
			all = append(all, g.records(events)...)
			g.do(events, nil)
			if r.IntN(40) == 0 {
				snapshots[len(all)] = g.Night
			}
			if g.InPlay() {
				for _, p := range g.Hand.Players {
					if p.Stack != g.Stack(p.ID) || g.Hand.Pot != g.Books[money.Pot] {
						t.Fatalf("seed %d: the hand has %+v, and the books %v", seed, p, g.Books)
					}
				}
			}
		}
		// Old snapshots are compared last, so that a later command writing into one would show.
		for count, was := range snapshots {
			again := New(1).With(all[:count])
			if !reflect.DeepEqual(again, was) {
				t.Fatalf("seed %d, after %d records:\n%+v\n%+v", seed, count, again, was)
			}
		}
		lastHand := slices.DeleteFunc(slices.Clone(all), func(rec event.Record) bool { return rec.Hand != len(g.Played) })
		alone := &hand.Hand{}
		for _, rec := range Standing(lastHand) {
			alone.Apply(rec.Event)
		}
		if g.Hand != nil && !slices.Equal(alone.Players, g.Hand.Players) {
			t.Errorf("seed %d: the last hand's own records replay to %+v", seed, alone.Players)
		}
	}
}
