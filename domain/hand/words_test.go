package hand

import (
	"testing"

	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
)

func TestEveryWordIsPlayed(t *testing.T) {
	rulestest.Covers(t, "actions in hand/steps.go", rules.Actions(), actions)
	rulestest.Covers(t, "effects in hand/triggers.go", rules.Effects(), effects)
	rulestest.Covers(t, "cues in hand/cues.go", rules.Actions(), cues)
}
