package hand_test

import (
	"strings"
	"testing"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/refusal"
	"houserules/domain/simulate"
)

func TestAHandAtItsLimitOfEventsCanStillBeVoided(t *testing.T) {
	game, stakes, err := club.New().Choose(club.Choice{Game: "seven-card-stud"})
	if err != nil {
		t.Fatal(err)
	}
	facts, err := hand.Begin(simulate.Setup(game, stakes, 3, 5000))
	if err != nil {
		t.Fatal(err)
	}
	h := &hand.Hand{}
	for _, e := range facts {
		h.Apply(e)
	}
	for len(h.Log()) < hand.MaxEvents-1 {
		h.Apply(hand.Restacked{Seat: 1, By: 5})
	}
	if facts, err = h.Restack(1, 5); err != nil {
		t.Fatalf("the last event allowed was refused: %v", err)
	}
	h.Apply(facts[0])
	_, err = h.Restack(1, 5)
	if refusal.CodeOf(err) != refusal.TooLarge || !strings.Contains(err.Error(), "at most 20000 events") {
		t.Fatalf("after %d events: %v", len(h.Log()), err)
	}
	if facts, err = h.CallOff(); err != nil {
		t.Fatal(err)
	}
	if err := simulate.Apply(h, facts); err != nil || !h.Over {
		t.Errorf("the hand is not void: %v", err)
	}
}
