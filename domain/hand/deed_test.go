package hand_test

import (
	"strings"
	"testing"

	"houserules/domain/hand"
)

func TestDeedsDoneAlikeAreToldInOneBreath(t *testing.T) {
	const three = "game five-card-draw\nseat A 20, seat B 20, seat C 1.25\n"
	for lines, want := range map[string]string{
		three:                                                "Everybody antes 25¢. Everybody is dealt five down.",
		three + "all check":                                  "Everybody checks.",
		three + "A checks, B checks":                         "A and B check.",
		three + "A bets 0.50, all call":                      "A bets 50¢. B and C call 50¢.",
		three + "A bets 1, all call":                         "A bets $1. B calls $1. C calls $1, all-in.",
		three + "A bets 1, B folds, C folds":                 "B and C fold.",
		three + "A folds, all check":                         "A folds. B and C check.",
		three + "all check, A draws 0, B draws 0, C draws 0": "A, B and C stand pat.",
		"game five-card-draw\nseat \"A checks\" 20, seat A 20, seat B 20\nall check": "Everybody checks.",
	} {
		var deeds []hand.Deed
		then := &hand.Hand{}
		for _, e := range read(t, lines+"\nunfinished").Log() {
			deeds = append(deeds, then.Deed(e))
			then.Apply(e)
		}
		var told []string
		for _, run := range hand.Runs(deeds) {
			told = append(told, run.Tell())
		}
		if got := strings.Join(told, " "); !strings.Contains(got, ". "+want) {
			t.Errorf("%q is told as %q, without %q", lines, got, want)
		}
	}
}
