package showdown

import (
	"math/rand/v2"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/rules"
)

func TestEveryGoalRanksNamesAndExplains(t *testing.T) {
	for _, name := range rules.Goals() {
		if name.Traits().Wager {
			continue // no hand is compared with another
		}
		t.Run(string(name), func(t *testing.T) {
			if g := goals[name]; g == nil || g.rank == nil || g.call == nil || g.margin == nil {
				t.Fatalf("showdown has no goal_*.go that gives the goal %q its rank, call and margin", name)
			}
			half := rules.Half{Name: "best", Goal: name, Suit: cards.Spades, Target: 21}
			random, deck, margins := rand.New(rand.NewPCG(1, 1)), cards.Deck(), 0
			for n := range 300 {
				random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
				ruling, err := Judge(Table{
					Judging: rules.Judging{Halves: []rules.Half{half}}, Pot: 100, Chip: 5,
					Contenders: []Contender{{Name: "Ann", Down: deck[:n%8]}, {Name: "Bob", Down: deck[8 : 8+n%8]}},
				})
				why := strings.Join(ruling.Why, " ")
				if err != nil || strings.Contains(why, " .") || strings.Contains(why, "with :") {
					t.Fatalf("%v: %s", err, why)
				}
				margins += strings.Count(why, "is next with")
			}
			if margins == 0 {
				t.Error("no hand ever beat another")
			}
		})
	}
}
