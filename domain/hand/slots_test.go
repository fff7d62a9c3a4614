package hand_test

import (
	"fmt"
	"slices"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/hand"
)

func TestTurnedCardsAreCountedAndLieInTheOrderTheyCameUp(t *testing.T) {
	const streets = `A 9c, B Qc, all check
		expect says "Enter A's second up card"
		A 9d, B Qd, all check
		expect says "Enter A's third up card"
		A 7d, B Qs, all check
		expect says "Enter A's fourth up card"
		A 5h, B 8c; unfinished`
	for game, opening := range map[string]string{
		"anaconda-daof":          "pass; discard",
		"anaconda-directors-cut": "pass; discard",
		"striptease":             "all check; A draws 0, B draws 0; all check",
		"baseball roll=all":      "",
	} {
		t.Run(game, func(t *testing.T) {
			h := read(t, fmt.Sprintf("game %s; seat A 20, seat B 20; %s\n%s", game, opening, streets))
			var ups []cards.Card
			for _, c := range slices.DeleteFunc(h.Spread(1), func(c hand.Slot) bool { return !c.Up }) {
				ups = append(ups, c.Card)
			}
			if got := cards.Format(ups); got != "9c 9d 7d 5h" {
				t.Errorf("A's up cards lie as %s", got)
			}
		})
	}
}
