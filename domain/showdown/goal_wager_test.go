package showdown_test

import (
	"testing"

	"houserules/domain/cards"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

func TestEveryBetInBetweenIsWonLostOrOnThePost(t *testing.T) {
	for _, aceLow := range []bool{false, true} {
		for first := cards.Two; first <= cards.Ace; first++ {
			for second := cards.Two; second <= cards.Ace; second++ {
				for third := cards.Two; third <= cards.Ace; third++ {
					if aceLow && first != cards.Ace {
						continue
					}
					table := showdown.Table{Judging: rules.BetBetween.Wager(), Chip: 1}
					table.Judging.Halves[0].Lowest = aceLow
					table.Public.Board = []cards.Card{cards.New(third, cards.Hearts)}
					table.Contenders = []showdown.Contender{{Name: "A", Up: []cards.Card{cards.New(first, cards.Clubs), cards.New(second, cards.Spades)}}}
					ruling, err := showdown.Judge(table)
					from := first
					if aceLow {
						from = 1
					}
					won, post := min(from, second) < third && third < max(from, second), third == first || third == second
					if err != nil || (len(ruling.Shares) > 0) != won || table.OnPost(0) != post {
						t.Fatalf("%s and %s (low: %t) meet %s: %v, %v", first, second, aceLow, third, ruling.Why, err)
					}
				}
			}
		}
	}
}

func TestOnlyAHigherCardOfTheSuitBeatsTheOneTurned(t *testing.T) {
	for held, want := range map[string]string{
		"Td 2c 9d": "A wins: 10♦ is higher than 8♦.",
		"Ad":       "A wins: A♦ is higher than 8♦.",
		"7d As Kc": "A loses, showing no diamond higher than 8♦.",
		"":         "A loses, showing no diamond higher than 8♦.",
	} {
		down, _ := cards.ParseList(held)
		ruling, err := showdown.Judge(showdown.Table{
			Judging: rules.BetHigher.Wager(), Chip: 1, Contenders: []showdown.Contender{{Name: "A", Down: down}},
			Public: showdown.Public{Board: []cards.Card{cards.New(cards.Eight, cards.Diamonds)}},
		})
		if err != nil || len(ruling.Why) != 1 || ruling.Why[0] != want {
			t.Errorf("%s: %v, %v", held, ruling.Why, err)
		}
	}
}
