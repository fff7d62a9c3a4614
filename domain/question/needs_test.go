package question_test

import (
	"slices"
	"testing"

	"houserules/domain/question"
	"houserules/domain/rules"
)

func TestNeedsCountTheCardsThatTheRefereeDeals(t *testing.T) {
	deal := rules.Step{Do: rules.Deal, Down: 2, FewSeats: []rules.FewSeats{{Seats: 3, Down: 3}, {Seats: 2, Down: 4}}}
	two, stay, showdown := rules.Step{Do: rules.Deal, Down: 2}, rules.Step{Do: rules.Stay}, rules.Step{Do: rules.Showdown}
	for name, c := range map[string]struct {
		seats int
		steps []rules.Step
		sizes []int
		hole  int
	}{
		"a full table":                 {4, []rules.Step{deal, showdown}, []int{2}, 2},
		"a game that seats only a few": {3, []rules.Step{deal, showdown}, []int{3}, 3},
		"rounds at every table":        {4, []rules.Step{deal, stay, two, stay, {Do: rules.Again}}, []int{2, 4, 3, 5, 6}, 4},
		"more thrown than were down":   {4, []rules.Step{{Do: rules.Deal, Down: 1, Up: 3}, {Do: rules.Discard, Cards: 2}, two, showdown}, []int{4}, 2},
	} {
		n := question.NeedsOf(rules.Rules{Seats: c.seats, Steps: c.steps, Judging: rules.Judging{Wilds: []rules.Wild{{Kind: rules.LowestDown}}}})
		if !slices.Equal(n.Sizes, c.sizes) || n.Hole != c.hole {
			t.Errorf("%s: hands of %v with %d down, want %v with %d", name, n.Sizes, n.Hole, c.sizes, c.hole)
		}
	}
}
