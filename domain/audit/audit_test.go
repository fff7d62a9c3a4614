package audit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"houserules/domain/audit"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/money"
)

const three = "seat Ann 20, seat Bob 20, seat Cy 20\n"

func played(t *testing.T, text string) (*historytest.Night, *audit.Case) {
	t.Helper()
	n := historytest.NewNight(t)
	n.Write(text)
	return n, audit.Open(n.Read(1))
}

func says(t *testing.T, sentences []string, want ...string) {
	t.Helper()
	for _, phrase := range want {
		if got := strings.Join(sentences, " "); !strings.Contains(got, phrase) {
			t.Errorf("%q is not in %q", phrase, got)
		}
	}
}

func TestSidePotsAreTracedToThoseWhoFedThem(t *testing.T) {
	_, c := played(t, historytest.SidePot)
	if got := fmt.Sprint(c.Pots[0].Contributions, c.Pots[1].Contributions); got !=
		"[{1 $0 25¢ 50¢ $0 75¢} {2 $0 25¢ $1 $0 75¢} {3 $0 25¢ $1 $0 75¢}] [{1 $0 25¢ 50¢ $0 $0} {2 $0 25¢ $1 $0 50¢} {3 $0 25¢ $1 $0 50¢}]" {
		t.Errorf("got %s", got)
	}
	says(t, c.Formation(c.Pots[1]),
		"The main pot is $2.25, from Ann, Bob and Cy. Ann had staked 75¢ and could put in no more", "The side pot is $1, from Bob and Cy.")
}

func TestOddChipsAreAccountedFor(t *testing.T) {
	_, c := played(t, "game seven-card-stud goal=high-low\n"+three+"record result\nAnn puts-in 0.10, Bob puts-in 0.10, Cy puts-in 0.10\nwinners Ann Bob\nwinners Cy")
	says(t, c.Pots[0].OddChips(c.Pots[0].Paid), "An odd 5¢ goes to the high half, which the game names first. An odd 5¢ goes to Ann, counting from")
	says(t, c.Pots[0].Footing(), "rests on the table's word: it named the winner", "The bets were not recorded")

	_, c = played(t, "game three-five-seven\n"+three+"stay Ann Bob Cy\nwinners Bob Cy\nunfinished")
	says(t, c.Pots[0].OddChips(c.Pots[0].Paid), "An odd 5¢ goes to Bob, counting from the dealer's left, from each loser.")
	says(t, []string{c.Pots[0].Title()}, "Deal 1, round 1: the stayers' hands")
}

func TestAnOverruledVerdictIsKept(t *testing.T) {
	_, c := played(t, historytest.StudToShowdown+"overrule \"Bob said fold\"\nwinners Ann")
	p := c.Pots[0]
	if p.Overruled == nil || p.Overruled.Reason != "Bob said fold" || p.Terms(&p.Overruled.Verdict) != "Bob takes $2.75." || p.Terms(p.Now) != "Ann takes $2.75." {
		t.Fatalf("got %+v", p)
	}
	says(t, p.Footing(), "it overruled the referee")
}

func TestJudgingAgainNoticesAnotherResult(t *testing.T) {
	_, c := played(t, historytest.Stud)
	v := c.Pots[0].Paid
	if _, same, err := audit.Rejudged(v); !same || err != nil {
		t.Errorf("the verdict that was paid does not hold: %v", err)
	}
	v.Ruling.Shares = slices.Clone(v.Ruling.Shares)
	v.Ruling.Shares[0].Contender = 0
	if today, same, _ := audit.Rejudged(v); same || c.Pots[0].Terms(&today) != "Bob takes $2.75." {
		t.Errorf("a payout to the wrong hand passes, or is put right as %q", c.Pots[0].Terms(&today))
	}
}

// eachSimulated plays every game several times, at every level.
func eachSimulated(t *testing.T, seeds int, visit func(name string, n *historytest.Night, r *rand.Rand)) {
	t.Helper()
	for i, g := range historytest.Games(t) {
		for seed := range seeds {
			r, n := rand.New(rand.NewPCG(uint64(i), uint64(seed))), historytest.NewNight(t)
			level := append(hand.Levels(), hand.Everything, hand.Everything, hand.ChipsOnly)[seed%9]
			n.Simulate(g, 2+r.IntN(4), level, r)
			visit(fmt.Sprintf("%s, seed %d", g.ID, seed), n, r)
		}
	}
}

func TestEveryPotIsSomebodysMoneyAndExplainsTheHandsResult(t *testing.T) {
	kinds := map[string]bool{}
	eachSimulated(t, 20, func(name string, n *historytest.Night, _ *rand.Rand) {
		c := audit.Open(n.Read(1))
		taken := map[hand.Seat]money.Cents{}
		for _, p := range c.Pots {
			kinds[string(p.Paid.Stake)], kinds[string(p.Paid.Basis)], kinds["short"] = true, true, kinds["short"] || len(p.Short) > 0
			kinds["advisory"], kinds["take"] = kinds["advisory"] || p.Advisory, kinds["take"] || p.Take
			var inPot, inAll money.Cents
			for _, row := range p.Contributions {
				inPot, inAll = inPot+row.InPot, inAll+row.Total()
				if min(row.Earlier, row.Bets, row.Extras, row.InPot) < 0 {
					t.Errorf("%s: pot %d has %+v", name, p.Number, row)
				}
			}
			if inPot != p.Paid.Amount || inAll != p.Then.Pot && !p.Advisory {
				t.Errorf("%s: pot %d is %v of %v, but %v of %v was put in", name, p.Number, p.Paid.Amount, p.Then.Pot, inPot, inAll)
			}
			for _, payment := range p.Payments(p.Now) {
				taken[payment.To] += payment.Amount
			}
		}
		for _, r := range c.Play {
			switch r.Event.(type) {
			case hand.Paid, hand.LossPaid:
				for _, payment := range hand.Payments(r.Event) {
					// In a game that the referee does not know, one player pays another on no verdict.
					if payment.From == hand.Nobody || len(c.End.Rules.Steps) > 0 {
						taken[payment.To] -= payment.Amount
					}
				}
			}
		}
		for s, off := range taken {
			if s != hand.Nobody && off != 0 {
				t.Errorf("%s: the verdicts pay seat %d %v more than the table did", name, s, off)
			}
		}
	})
	for _, kind := range []string{"pot", "losers-pay", "losers-match", "fine", "dummy", "claim", "cards", "word", "uncontested", "legs", "chop", "short", "advisory", "take"} {
		if !kinds[kind] {
			t.Errorf("no verdict was of the kind %q", kind)
		}
	}
}
