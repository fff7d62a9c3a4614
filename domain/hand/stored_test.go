package hand_test

import (
	"slices"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/notation"
)

// A stored rebuy need not say that its player stays all-in.
func TestAStoredRebuyAfterAShortAnteBuysNoSidePot(t *testing.T) {
	h := read(t, "game seven-card-stud; stakes ante=1; seat A 20, seat B 0.05; unfinished")
	h.Apply(hand.Restacked{Seat: 2, By: 200})
	if pots := h.Pots(); len(pots) != 2 || pots[0].Amount != 10 || !slices.Equal(pots[1].Seats, []hand.Seat{1}) {
		t.Errorf("the pots are %+v", pots)
	}
}

func TestAStoredRebuyThatWentOnBettingIsStillWritten(t *testing.T) {
	const play = "game five-card-draw; seat A 0.75, seat B 20, seat C 20; A bets 0.50, B raises to 1; "
	h := read(t, play+"unfinished")
	h.Apply(hand.Restacked{Seat: 1, By: 1000})
	h.Apply(hand.Called{Seat: 3, Amount: 100})
	if text, err := notation.Write(h.Log()); err != nil || !strings.Contains(text, "A finds 10.00") {
		t.Errorf("%v\n%s", err, text)
	}
}

func TestARulingAfterAnOverruleSaysSoWhateverWasStored(t *testing.T) {
	const want = "The table overruled the referee, and named the winner itself."
	h := &hand.Hand{}
	for _, e := range readFile(t, "testdata/repair/overruled.hand").Log() {
		if ruled, ok := e.(hand.Ruled); ok {
			if why := ruled.Verdicts[0].Ruling.Why; why[0] != want {
				t.Errorf("it is stored as %q", why)
			}
			ruled.Verdicts[0].Ruling.Why = []string{"The table named the winner; the referee did not judge the cards."}
			if told := h.Tell(e); told != want {
				t.Errorf("it is told as %q", told)
			}
		}
		h.Apply(e)
	}
	if why := h.Verdicts[0].Ruling.Why; why[0] != want {
		t.Errorf("the last ruling says %q", why)
	}
}
