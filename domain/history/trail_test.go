package history_test

import (
	"fmt"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/history/historytest"
	"houserules/domain/refusal"
)

func TestTheTrailKeepsWhatWasUndone(t *testing.T) {
	n := historytest.NewNight(t)
	const dealt = "game seven-card-stud\n" + three + "Ann Qh, Bob Kd, Cy 7c\n"
	n.Write(dealt + "unfinished")
	n.Write(dealt + "Bob bets 1\nunfinished")
	n.Write(dealt + "Bob bets 1, Cy calls\nunfinished")
	n.Do(n.Undo())
	n.Do(n.Undo())
	n.Do(n.Redo())
	n.Write(dealt + "Bob bets 1, Cy folds\nunfinished")
	n.Write(dealt + "Bob bets 1, Cy folds, correct Qh Qd\nunfinished")

	var got []string
	for _, e := range n.Read(1).Trail()[1:] {
		got = append(got, fmt.Sprint(e.By, " ", e.Undone, " ", e.Revision, " ", e.Say))
	}
	want := `Tablet false false Bob bets $1.
Tablet true false Cy calls $1.
Tablet false true Undo: Cy calls $1.
Tablet false true Undo: Bob bets $1.
Tablet false true Redo: Bob bets $1.
Tablet false false Cy folds.
Tablet false true Correction: Ann's up card is Q♦, not Q♥.`
	if strings.Join(got, "\n") != want {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), want)
	}
	if story := outline(n.Read(1).Story()); strings.Contains(story, "Cy calls") {
		t.Errorf("the story tells what was undone:\n%s", story)
	}
}

func TestAHandThatWasUndoneGivesItsNumberToAnother(t *testing.T) {
	n := historytest.NewNight(t)
	n.Write(historytest.Stud)
	first := n.Read(1).Ref
	n.Do(n.Undo())
	n.Write("game holdem\n" + three + "unfinished")
	if second := n.Read(1); second.Ref == first || second.End.Rules.ID != "holdem" {
		t.Errorf("got %+v after %+v", second.Ref, first)
	}
}

// everything is all that a page could draw of a hand.
func everything(h *history.Hand) string {
	var out strings.Builder
	fmt.Fprint(&out, outline(h.Story()), h.Story().Steps, h.Trail(), h.Gaps())
	for i, r := range h.Play {
		if seen, ok := r.Event.(hand.CardSeen); ok && seen.Card.Seen() {
			fmt.Fprint(&out, seen.Card.Label())
		}
		then := h.At(i + 1)
		for _, slot := range then.Slots {
			if slot.Card.Seen() {
				fmt.Fprint(&out, slot.Card.Label())
			}
		}
		for _, v := range then.Verdicts {
			fmt.Fprint(&out, v.Ruling, v.Table)
		}
	}
	return out.String()
}

func TestPrivateCardsStayHiddenUntilTheDealEnds(t *testing.T) {
	n := historytest.NewNight(t)
	check := func(when string, hidden []string, shown ...string) {
		t.Helper()
		got := everything(n.Read(1))
		for _, secret := range hidden {
			if strings.Contains(got, secret) {
				t.Errorf("%s, %q can be read in\n%s", when, secret, got)
			}
		}
		for _, public := range shown {
			if !strings.Contains(got, public) {
				t.Errorf("%s, %q cannot be read in\n%s", when, public, got)
			}
		}
	}
	all := []string{"♠", "♥", "♦", "♣", "kings", "Ks", "my reason"}
	text := historytest.PrivateRound
	n.Write(strings.Split(text, "ask-referee")[0] + "unfinished")
	n.Write(text + "correct 4d 8d\noverrule \"my reason\"\nunfinished")
	check("while the referee is asked", all, "Six cards are entered in private.")
	if _, err := n.Read(1).Export(); refusal.CodeOf(err) != refusal.Conflict {
		t.Errorf("a hand in play was exported: %v", err)
	}
	n.Do(n.Undo())
	check("once the asking is undone", all, "Undo:")

	text += "correct 4d 6d\npay\n"
	n.Write(text + "unfinished")
	check("in the next round", all, "Bob pays 75¢ to Ann.")
	text += "stay Cy\nstay Cy\n"
	n.Write(text)
	check("once the game is over", nil, "K♠", "6♦", "kings", "8♦", "my reason")
}

func TestAnEarlierDealsPrivateCardsAreShownButNotWhatWasUndone(t *testing.T) {
	n := historytest.NewNight(t)
	n.Write(historytest.PrivateRound + "unfinished")
	n.Write(historytest.PrivateRound + "correct 4d 8d\nunfinished")
	n.Do(n.Undo())
	n.Write(historytest.PrivateRound + "pay\nstay Cy\nstay Bob\nagain\nstay Ann Cy\nask-referee\nCy shows 2c\nunfinished")
	if got := everything(n.Read(1)); !strings.Contains(got, "K♠") || strings.Contains(got, "8♦") || strings.Contains(got, "2♣") {
		t.Errorf("got\n%s", got)
	}
}
