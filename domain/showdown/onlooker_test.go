package showdown

import (
	"testing"

	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
)

func TestEveryWordForAWildIsSaid(t *testing.T) {
	rulestest.Covers(t, "wildWords in showdown/onlooker.go", rules.WildKinds(), wildWords)
}
