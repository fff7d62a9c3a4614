package showdown_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// No rules that pass their check have more pools than these: three of 13 own cards with two of 12 shared.
func BenchmarkLargestInventedShowdown(b *testing.B) {
	deck := cards.Deck()
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	t := showdown.Table{
		Judging: rules.Judging{
			Board:       rules.Board{Shape: rules.Row, Cards: rules.MaxBoard, Own: 3},
			Halves:      []rules.Half{{Name: "high", Goal: rules.High}, {Name: "low", Goal: rules.Low, Lowball: rules.DeuceToSeven}},
			Wilds:       []rules.Wild{{Kind: rules.Elevens}, {Kind: rules.Running}, {Kind: rules.LowestHeld}},
			FewestWilds: true,
		},
		Public: showdown.Public{Board: deck[:rules.MaxBoard]},
		Pot:    100, Chip: 5,
	}
	for own := range slices.Chunk(deck[rules.MaxBoard:cards.DeckSize-1], rules.MaxHand) {
		t.Contenders = append(t.Contenders, showdown.Contender{Down: own})
	}
	for b.Loop() {
		if _, err := showdown.Judge(t); err != nil {
			b.Fatal(err)
		}
	}
}
