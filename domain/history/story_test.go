package history_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/history/historytest"
)

const three = "seat Ann 20, seat Bob 20, seat Cy 20\n"

func written(t *testing.T, text string) *history.Hand {
	t.Helper()
	n := historytest.NewNight(t)
	n.Write(text)
	return n.Read(1)
}

// outline writes a story with a line to each street, and its paragraphs parted by bars.
func outline(s history.Story) string {
	var out strings.Builder
	for _, deal := range s.Deals {
		for _, street := range deal.Streets {
			var lines []string
			for _, line := range street.Lines {
				lines = append(lines, line.Text)
			}
			fmt.Fprintf(&out, "%d %s: %s\n", deal.Number, street.Title, strings.Join(lines, " | "))
		}
	}
	return out.String()
}

func TestAStoryFoldsWhatEverybodyDoes(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"stud": {historytest.Stud, `
1 The deal: Cy deals Seven-Card Stud. Everybody antes 25¢. Everybody is dealt two down and one up. Ann has Q♥ up, Bob K♦ and Cy 7♣. | Bob bets $1. Cy folds. Ann calls $1.
1 Fourth card: Ann gets 9♣ and Bob 4♠. | Bob and Ann check.
1 Fifth card: Ann gets 5♦ and Bob 8♥. | Bob and Ann check.
1 Sixth card: Ann gets 2♠ and Bob J♣. | Bob and Ann check.
1 Seventh card: Ann and Bob are dealt one down. | Bob and Ann check.
1 The showdown: Ann shows Q♠ 7♦ 3♥. Bob shows K♠ 6♣ 2♦. | Bob wins with a pair of kings.`},
		"a pass": {"game anaconda-daof\n" + three + "pass\ndiscard\nunfinished", `
1 The deal: Cy deals Anaconda, DAOF. Everybody antes 25¢. Everybody is dealt seven down.
1 The pass: Everybody passes two down cards to the left and one down card to the right.
1 The discard: Everybody discards two unseen cards.`},
		"a draw": {"game five-card-draw\n" + three + "all check\nAnn draws 2, Bob draws 2, Cy draws 0\nunfinished", `
1 The deal: Cy deals Five-Card Draw. Everybody antes 25¢. Everybody is dealt five down. | Everybody checks.
1 The draw: Ann and Bob draw two. Cy stands pat.`},
		"several deals": {"game three-five-seven\n" + three + "stay Ann\nstay none\nstay Bob\nagain\nstay Ann\nstay Ann Cy\nwinners Cy\nstay Ann", `
1 The deal: Cy deals 3-5-7. Everybody antes 25¢. Everybody is dealt three down. | Ann stays. Ann gets a leg, and has one.
1 Fourth and fifth cards: Everybody is dealt two down. | Nobody stays.
1 Sixth and seventh cards: Everybody is dealt two down. | Bob stays. Bob gets a leg, and has one.
2 The deal: Ann deals again, for a pot of 75¢. Everybody antes 25¢. Everybody is dealt three down. | Ann stays. Ann gets a leg, and has two.
2 Fourth and fifth cards: Everybody is dealt two down. | Cy and Ann stay. The table says that Cy wins. | It is settled on the table's word. | Ann pays $1.50 to Cy.
2 Sixth and seventh cards: Everybody is dealt two down. | Ann stays. Ann gets a leg, and has three.
2 The result: Ann has three legs, more than anybody else. | Ann takes $1.50.`},
		"chips": {historytest.Chips, `
1 The deal: Cy deals Baseball. Everybody antes 25¢. | A 3 came up. Cy matches the pot: 75¢. Everybody puts in 25¢.
1 Fourth card: Cy folds; the rest put in $1 each.
1 Fifth card: Everybody checks.
1 Sixth card: Everybody checks.
1 Seventh card: Everybody puts in 75¢.
1 The showdown: The table says that Ann wins. | It is settled on the table's word. | Ann takes $5.75.`},
		"winner": {historytest.Winner + historytest.KingsOverQueens + "resume", `
1 The deal: Cy deals Hold'em.
1 The result: The table says that Ann wins. | It is settled on the table's word.
1 The dispute: The table calls the referee. It is between Ann and Bob. The centre shows 2♣ 7♦ 9♥ J♠ 3♣. Ann shows Q♠ Q♥. Bob shows K♠ K♥. | Bob wins with a pair of kings.`},
		"ruling": {"game baseball\n" + three + "record ruling\nfirst Ann\nAnn 2c 4d 5h 7s 8c Jd Kh\nBob shows\nBob As Ad 2h 4s 6c 8d Th\ndone", `
1 The deal: Cy deals Baseball.
1 The showdown: Ann turns over. Ann shows 2♣ 4♦ 5♥ 7♠ 8♣ J♦ K♥. | Bob turns over. Bob shows A♠ A♦ 2♥ 4♠ 6♣ 8♦ 10♥. | Ann and Bob are still in. | Bob wins with a pair of aces.`},
		"another game": {historytest.AnotherGame, `
1 The deal: Cy deals Acey-Deucey. Everybody antes $1.
1 The play: The table says who takes from the pot. | Ann takes $1. Cy pays 50¢ to Bob.
1 The result: The table says that Bob wins. | It is settled on the table's word. | Bob takes $2.`},
		"hits": {"game seven-twenty-seven\n" + three + "record chips\nround 0.25; round 0.50; round 1 Cy folds; hit none; round 0; winners Ann; winners Bob", `
1 The deal: Cy deals 7/27. Everybody antes 25¢. | Everybody puts in 25¢.
1 The hits: Everybody puts in 50¢. Cy folds; the rest put in $1 each. Nobody hits. Everybody checks.
1 The showdown: The table says that Ann wins 27.`},
		"a dispute in mid-hand": {"game holdem\n" + three + "round 0.25\n" + historytest.KingsOverQueens + "resume\nboard 2c 7d 9h\nsettle; resume; round 1 Ann folds Cy folds", `
1 The deal: Cy deals Hold'em. Everybody antes 25¢. Everybody is dealt two down. | Everybody puts in 25¢.
1 The dispute: The table calls the referee. It is between Ann and Bob. The centre shows 2♣ 7♦ 9♥ J♠ 3♣. Ann shows Q♠ Q♥. Bob shows K♠ K♥. | Bob wins with a pair of kings. Ann is next with a pair of queens: kings beat queens.
1 The flop: The centre shows 2♣ 7♦ 9♥.
1 The dispute: The table calls the referee. The referee is not needed after all.
1 The flop: Ann and Cy fold; Bob puts in $1.`},
		"a misdeal": {"game holdem\n" + three + "misdeal\nall check\nboard Ah Kd 2c\nunfinished", `
1 The deal: Cy deals Hold'em. Everybody antes 25¢. Everybody is dealt two down. | Misdeal: the antes stay, and the cards are dealt again.
1 The deal: Everybody is dealt two down. | Everybody checks.
1 The flop: The centre shows A♥ K♦ 2♣.`},
	} {
		if got := outline(written(t, c.text).Story()); !strings.HasPrefix(got, c.want[1:]) {
			t.Errorf("%s: got\n%s\nwant it to begin%s", name, got, c.want)
		}
	}
}

func TestGapsSayWhatWasNotRecorded(t *testing.T) {
	for text, want := range map[string]string{
		historytest.Stud:   "",
		historytest.Chips:  "Only the chips were recorded: all the money and whom the table named as the winner, but not the cards as they came. Three rounds of betting were entered in one go",
		historytest.Winner: "Only the winner was recorded",
		"game holdem\n" + three + "record ruling\ncontenders Bob":             "Only the ruling was recorded",
		"game holdem\n" + three + "round 1\nlevel winner\nwinners Bob":        "From part of the way through, only the winner",
		"game baseball\n" + three + "record result\nunfinished":               "Only the result was recorded",
		"game baseball\n" + three + "record showdown\nunfinished":             "Only the showdown was recorded",
		"game holdem\n" + three + "all check\nlevel result\nunfinished":       "From part of the way through, only the result",
		"game seven-card-stud\n" + three + "Ann ??, Bob Kd\nunfinished":       "Nobody noted one card as it came face up.",
		historytest.StudToShowdown + "overrule \"no\"\nwinners Ann":           "",
		strings.Split(historytest.Stud, "Ann shows")[0] + "word\nwinners Ann": "Where the table named the winner",
	} {
		if got := strings.Join(written(t, text).Gaps(), " "); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q, for\n%s", got, want, text)
		}
	}
}

var noMoney = regexp.MustCompile(`\$0\b`)

func TestEveryGameTellsWholeAndStepsToItsEnd(t *testing.T) {
	for i, g := range historytest.Games(t) {
		for seed, level := range slices.Concat(hand.Levels(), hand.Levels()) {
			n := historytest.NewNight(t)
			n.Simulate(g, 4, level, rand.New(rand.NewPCG(uint64(i), uint64(seed))))
			h := n.Read(1)
			story, verdicts, told := h.Story(), 0, 0
			for _, r := range h.Play {
				switch e := r.Event.(type) {
				case hand.Ruled:
					verdicts += len(e.Verdicts)
				case hand.Settled:
					verdicts += len(e.Verdicts)
				}
			}
			for _, deal := range story.Deals {
				for _, street := range deal.Streets {
					for _, line := range street.Lines {
						told = max(told, line.Pot)
						if moneyless := !level.HasAmounts() || street.Title == "The dispute"; street.Title == "" || moneyless && noMoney.MatchString(line.Text) {
							t.Errorf("%s at %s: the street %q has %q", g.ID, level, street.Title, line.Text)
						}
						if !strings.HasSuffix(line.Text, ".") && !line.Aside || strings.Contains(line.Text, "  ") {
							t.Errorf("%s: %q is not whole sentences", g.ID, line.Text)
						}
					}
				}
			}
			if told != verdicts {
				t.Errorf("%s: the story tells %d of %d verdicts", g.ID, told, verdicts)
			}
			if !slices.IsSortedFunc(story.Steps, func(a, b history.Step) int { return a.At - b.At }) {
				t.Errorf("%s: the steps are out of order", g.ID)
			}
			for k, step := range story.Steps {
				if street := story.StreetOf(step); story.StepAt(step.At) != k || step.At < street.From || step.At > street.To {
					t.Fatalf("%s: step %d, at %d, is not found in its street %+v", g.ID, k, step.At, street)
				}
			}
			for k, p := range h.At(story.Steps[len(story.Steps)-1].At).Players {
				if p.Stack != n.Stack(p.ID) {
					t.Errorf("%s: the last step leaves seat %d with %v, not %v", g.ID, k+1, p.Stack, n.Stack(p.ID))
				}
			}
		}
	}
}
