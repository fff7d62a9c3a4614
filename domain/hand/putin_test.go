package hand_test

import (
	"testing"

	"houserules/domain/hand"
	"houserules/domain/money"
)

func TestAllAlikeIsTheBetsAndLeavesAMatchOnTop(t *testing.T) {
	h := read(t, `game baseball; stakes ante=0.50; seat A 20, seat B 20, seat C 20
		A Kc, B 8d, C 3h; C matches; C bets 0.50, A calls; level result; unfinished`)
	for alike, bets := range map[money.Cents]money.Cents{0: 50, 50: 50, 200: 200} {
		events, err := h.Decide(hand.Answer{Amount: alike})
		if err != nil {
			t.Fatal(err)
		}
		after := hand.Replay(append(h.Log(), events...))
		if a, b, c := after.At(1).Entered(), after.At(2).Entered(), after.At(3).Entered(); a != bets || b != bets || c != bets+150 {
			t.Errorf("with %s each, they put in %s, %s and %s", alike, a, b, c)
		}
	}
}
