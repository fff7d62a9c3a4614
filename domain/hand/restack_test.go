package hand_test

import (
	"testing"

	"houserules/domain/hand"
)

// A written hand cannot show this: one in which a player may not bet is read again as the first release's, where he may.
func TestWhenNewChipsLetAnAllInPlayerBetAgain(t *testing.T) {
	const dealt = "game five-card-draw\nseat A 0.75, seat B 20, seat C 20\nA bets 0.50\n"
	for _, c := range []struct {
		lines                    string
		afterRebuy, afterRecount bool
	}{
		{"B calls", true, true},
		{"B calls, C calls", true, true},
		{"B raises to 1, C folds", true, true},
		{"B raises to 1", false, true},
		{"B raises to 1, C calls", false, false},
	} {
		h := read(t, dealt+c.lines+"\nunfinished")
		rebuy, err := h.Restack(1, 10_00)
		if err != nil {
			t.Fatal(err)
		}
		recount, err := h.Recount(1, 10_00)
		if err != nil {
			t.Fatal(err)
		}
		afterRebuy, afterRecount := hand.Replay(append(h.Log(), rebuy...)).At(1), hand.Replay(append(h.Log(), recount...)).At(1)
		if afterRebuy.AllIn() == c.afterRebuy || afterRecount.AllIn() == c.afterRecount {
			t.Errorf("after %q: all-in on a rebuy is %t, and on a recount %t", c.lines, afterRebuy.AllIn(), afterRecount.AllIn())
		}
	}
}
