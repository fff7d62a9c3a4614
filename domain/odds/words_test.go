package odds

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/hand"
	"houserules/domain/internal/rulestest"
)

// A question that is new to the simulated players gets its first answer, which the survey would not own up to.
func TestEveryWordsChoicesAreExplained(t *testing.T) {
	explained := []hand.Topic{hand.AboutUpCard, hand.AboutBoard, hand.AboutShow, hand.AboutWinners, hand.AboutPay, hand.AboutBet}
	for _, habit := range habits {
		explained = append(explained, habit.topics...)
	}
	rapid.Check(t, func(r *rapid.T) {
		game := rulestest.Valid().Draw(r, "rules")
		if !Applies(game) {
			return
		}
		table, err := newTable(game, game.Seats, rand.New(rand.NewPCG(1, 0)))
		if err == nil {
			_, err = table.play(t.Context())
		}
		if err != nil {
			r.Fatal(err)
		}
		for topic := range table.asked {
			if !slices.Contains(explained, topic) {
				r.Fatalf("%q is missing from habits in odds/survey.go", topic)
			}
		}
	})
}
