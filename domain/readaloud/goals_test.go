package readaloud

import (
	"testing"

	"houserules/domain/rules"
)

func TestEveryGoalIsTold(t *testing.T) {
	for _, g := range rules.Goals() {
		if goals[g].winner == nil {
			t.Errorf("%q has no winner in the table of readaloud/goals.go", g)
		}
	}
}
