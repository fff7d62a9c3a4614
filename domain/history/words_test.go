package history

import (
	"slices"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/internal/rulestest"
	"houserules/domain/rules"
)

func TestEveryWordHasItsStreet(t *testing.T) {
	rulestest.Covers(t, "stepTitles in history/streets.go", rules.Actions(), stepTitles)
}

func TestTheCardOfABetAgainstThePotIsNoStreetOfItsOwn(t *testing.T) {
	for _, do := range []rules.Action{rules.BetBetween, rules.BetHigher} {
		if got := stepTitle(&hand.Hand{Rules: rules.Rules{Steps: []rules.Step{{Do: do}}}}, 0); got != theBets {
			t.Errorf("%s opens %q", do, got)
		}
	}
}

func TestStreetsCountTheCardsOfThoseDealtIn(t *testing.T) {
	h := &hand.Hand{
		Rules: rules.Rules{Steps: []rules.Step{
			{Do: rules.Deal, Down: 2, FewSeats: []rules.FewSeats{{Seats: 2, Down: 4}}}, {Do: rules.Deal, Up: 1},
		}},
		Level:   hand.Everything,
		Players: []hand.Player{{}, {Status: hand.Out}, {}},
	}
	h.Apply(hand.DealBegan{Deal: 2, Dealer: 1})
	if got := []string{stepTitle(h, 0), stepTitle(h, 1)}; !slices.Equal(got, []string{"The deal", "Fifth card"}) {
		t.Errorf("with one of three gone, the streets are %q", got)
	}
}
