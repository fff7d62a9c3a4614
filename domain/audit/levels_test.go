package audit_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"houserules/domain/audit"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/rules"
)

// checkedDown is hold'em at chips, waiting for the winner of $3.75.
const checkedDown = "game holdem\n" + three + "record chips\nround 1; round 0; round 0; round 0\n"

func named(c *audit.Case, pot int, seats ...hand.Seat) (*audit.Proposal, error) {
	p := c.Pots[pot-1]
	return c.TryWinners(p, map[rules.HalfName][]hand.Seat{p.Then.Halves(p.Paid)[0].Name: seats})
}

func winnersOf(n *historytest.Night) (names []string) {
	for _, o := range n.Played[0].Players {
		if o.Winner {
			names = append(names, n.Hand.Name(n.Hand.SeatOf(o.Player)))
		}
	}
	return names
}

func TestADisputeAfterTheHandIsAPotWithNothingAtStake(t *testing.T) {
	n, c := played(t, checkedDown+"winners Ann\n"+historytest.KingsOverQueens+"resume")
	paid, dispute := c.Pots[0], c.Pots[1]
	says(t, []string{dispute.Title(), dispute.Terms(dispute.Now)}, "The dispute between Ann and Bob Bob wins.")
	says(t, dispute.Footing(), "This ruling moved no money.")
	if paid.Advisory || !dispute.Advisory || dispute.Contributions != nil || !n.Played[0].Settled {
		t.Fatalf("got %+v and %+v", paid, dispute)
	}
	moves(t, c, "")(c.TryVoid(dispute))
	moves(t, c, "")(tryFacts(c, 2, card("Ks", "4s")))
	says(t, moves(t, c, "")(named(c, 2, 1)).Notes, "flag the pot that was paid")
	refused(t, "Only those who were in this pot")(named(c, 2, 3))

	if got := c.Disagreements(); len(got) != 1 || got[0].Pot != paid {
		t.Fatalf("the disagreements are %+v", got)
	}
	c = amend(n, 1, moves(t, c, "Ann −$3.75, Bob +$3.75")(named(c, 1, 2)))
	if got := c.Disagreements(); len(got) > 0 || fmt.Sprint(winnersOf(n)) != "[Bob]" {
		t.Errorf("once amended, %v won, and the disagreements are %+v", winnersOf(n), got)
	}
}

func TestOnlyARulingAgainstThoseWhoWerePaidDisagrees(t *testing.T) {
	const tie = "settle\ncontenders Ann Bob\nboard 2c 7d 9h Js 3c\nAnn Qs Qh, Bob Qc Qd\nresume"
	const kings = historytest.KingsOverQueens + "resume"
	for play, want := range map[string]int{
		checkedDown + "winners Bob\n" + kings:     0,
		checkedDown + "winners Cy\n" + kings:      0,
		checkedDown + "winners Ann Bob\n" + kings: 1,
		checkedDown + "winners Ann Bob\n" + tie:   0,
		checkedDown + "winners Ann\n" + tie:       1,
		checkedDown + kings + "\nwinners Ann":     1,
		historytest.Winner + kings:                1,
		strings.Replace(checkedDown, "round 1", "round 1 Bob folds", 1) + "winners Ann\n" + kings: 0,
	} {
		if _, c := played(t, play); len(c.Disagreements()) != want {
			t.Errorf("%d disagreements, want %d, in\n%s", len(c.Disagreements()), want, play)
		}
	}
}

func TestADisputeThatIsPaidIsThePotItself(t *testing.T) {
	_, c := played(t, checkedDown+historytest.KingsOverQueens+"pay")
	if len(c.Pots) != 1 || c.Pots[0].Advisory {
		t.Fatalf("got %+v", c.Pots)
	}
	says(t, c.Pots[0].Footing(), "called the referee to a dispute", "Cy had no part in the dispute")
	moves(t, c, "Ann +$3.75, Bob −$3.75")(tryFacts(c, 1, card("Ks", "4s")))
}

func TestAReopenedHandIsNotAmended(t *testing.T) {
	_, c := played(t, checkedDown+"winners Ann\nsettle\nunfinished")
	refused(t, "settling a dispute")(c.TryVoid(c.Pots[0]))
}

func TestAmendingAHandWithoutAmountsChangesOnlyWhoWon(t *testing.T) {
	n, c := played(t, historytest.Winner)
	says(t, c.Pots[0].Footing(), "No amounts were entered")
	if p := moves(t, c, "")(named(c, 1, 1)); len(p.Changes) > 0 {
		t.Errorf("naming the same winner gives %q", p.Changes)
	}
	p := moves(t, c, "")(named(c, 1, 2, 3))
	says(t, append(p.Changes, p.Notes...), "The host names Bob and Cy as the winners.", "changes only who won")
	c = amend(n, 1, p)
	if got := fmt.Sprint(winnersOf(n)); got != "[Bob Cy]" {
		t.Errorf("once amended, %s won", got)
	}
	amended, err := c.Reversible(1)
	n.Do(nil, err)
	n.Do(n.Reverse(amended, "It was Ann."))
	if got := fmt.Sprint(winnersOf(n)); got != "[Ann]" {
		t.Errorf("once reversed, %s won", got)
	}
}

func TestATakeFromAnotherGamesPotIsOnlyThatSum(t *testing.T) {
	_, c := played(t, historytest.AnotherGame)
	take := c.Pots[0]
	says(t, []string{take.Title(), take.Terms(take.Now)}, "Ann's take Ann takes $1.")
	moves(t, c, "Ann −$1, Cy +$1")(named(c, 1, 3))
	refused(t, "Name who took it")(named(c, 1))
	// The $2 that stayed is 65¢, 65¢ and 70¢ in whole chips, so the take was 35¢, 35¢ and 30¢.
	moves(t, c, "Ann −65¢, Bob +35¢, Cy +30¢")(c.TryVoid(take))
	moves(t, c, "Bob −$2, Cy +$2")(named(c, 2, 3))
}

func TestNoAmendmentOfAPotWithNothingAtStakeMovesMoney(t *testing.T) {
	tried := 0
	eachSimulated(t, 9, func(name string, n *historytest.Night, r *rand.Rand) {
		c := audit.Open(n.Read(1))
		for range 6 {
			p, err := anyProposal(c, r)
			if err != nil || len(p.Pots) != 1 || !c.Pots[p.Pots[0].Pot-1].Moneyless() {
				continue
			}
			tried++
			if len(p.Differences) > 0 {
				t.Errorf("%s: %q moves %v", name, p.Changes, p.Differences)
			}
		}
	})
	if tried < 100 {
		t.Errorf("only %d were tried", tried)
	}
}
