package hand_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/catalogue/cataloguetest"
	"houserules/domain/hand"
	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// rehearse gives the same answers to a rehearsal and to Decide, in two tries from one start.
func rehearse(t rapid.TB, game rules.Rules, players int, seed uint64) {
	t.Helper()
	begin, err := hand.Begin(simulate.Setup(game, rules.DefaultStakes(), players, 2000))
	if err != nil {
		t.Fatal(err)
	}
	rehearsal := hand.Replay(begin).Rehearse()
	for try := range uint64(2) {
		h, table := hand.Replay(begin), simulate.NewPlayers(rand.New(rand.NewPCG(seed, try)), simulate.Erratic)
		for p := rehearsal.Restart(); p != nil || !h.Over; {
			if want := h.Prompt(); !reflect.DeepEqual(p, want) {
				t.Fatalf("%s %v: the rehearsal asks %+v, and the hand %+v", game.ID, game.Options, p, want)
			}
			answer := table.Answer(h)
			events, err := h.Decide(answer)
			if err != nil {
				t.Fatal(err)
			}
			for _, e := range events {
				h.Apply(e)
			}
			if p, err = rehearsal.Answer(p, answer); err != nil {
				t.Fatal(err)
			}
		}
		if !reflect.DeepEqual(rehearsal.Log(), h.Log()) {
			t.Fatalf("%s %v: the rehearsal logged\n%+v\nand the hand\n%+v", game.ID, game.Options, rehearsal.Log(), h.Log())
		}
	}
}

func TestARehearsalPlaysEveryGameAsDecideDoes(t *testing.T) {
	for i, game := range cataloguetest.Variants(t) {
		rehearse(t, game, rules.MinSeats+i%(game.Seats-rules.MinSeats+1), uint64(i))
	}
}

func TestARehearsalPlaysInventedGamesAsDecideDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		game := rulestest.Valid().Draw(t, "rules")
		rehearse(t, game, rapid.IntRange(rules.MinSeats, game.Seats).Draw(t, "players"), rapid.Uint64().Draw(t, "seed"))
	})
}

func TestARehearsalRefusesWhatDecideDoes(t *testing.T) {
	rehearsal := read(t, "game five-card-draw\nseat A 20, seat B 20\nunfinished").Rehearse()
	p := rehearsal.Restart()
	events := len(rehearsal.Log())
	if _, err := rehearsal.Answer(p, hand.Answer{Option: hand.Pay}); err == nil || len(rehearsal.Log()) != events {
		t.Errorf("paying before the first bet gave %v, and %d more events", err, len(rehearsal.Log())-events)
	}
}
