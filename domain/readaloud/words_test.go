package readaloud

import (
	"testing"

	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
)

func TestEveryWordIsTold(t *testing.T) {
	rulestest.Covers(t, "actions in readaloud/play.go", rules.Actions(), actions)
	for _, effect := range rules.Effects() {
		if teller := new(teller); teller.effect(rules.Trigger{Effect: effect}) == teller.effect(rules.Trigger{}) {
			t.Errorf("%q is missing from effect in readaloud/triggers.go", effect)
		}
	}
}
