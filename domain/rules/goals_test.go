package rules_test

import (
	"os"
	"strings"
	"testing"

	"houserules/domain/rules"
)

func TestEveryGoalIsInTheManual(t *testing.T) {
	page, err := os.ReadFile("../../docs/adding-a-game.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, goal := range rules.Goals() {
		if !strings.Contains(string(page), "\n| `"+string(goal)+"` |") {
			t.Errorf("%q is missing from the table of goals in docs/adding-a-game.md", goal)
		}
	}
}
