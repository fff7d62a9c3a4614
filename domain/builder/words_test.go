package builder

import (
	"testing"

	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
)

func TestEveryWordIsOffered(t *testing.T) {
	rulestest.Covers(t, "actions in builder/steps.go", rules.Actions(), labels(actions))
	rulestest.Covers(t, "effects in builder/game.go", rules.Effects(), labels(effects))
}

func labels[W ~string, T any](variants []variant[W, T]) map[W]string {
	byWord := map[W]string{}
	for _, v := range variants {
		byWord[v.word] = v.label
	}
	return byWord
}
