package odds

import (
	"testing"

	"houserules/domain/rules"
)

func TestEveryGoalIsCharted(t *testing.T) {
	for _, g := range rules.Goals() {
		if goals[g].kind == nil && !g.Traits().Wager {
			t.Errorf("%q has no kind in the table of odds/goals.go", g)
		}
	}
}
