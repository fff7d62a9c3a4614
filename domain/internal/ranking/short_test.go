package ranking_test

import (
	"maps"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
)

var threeCards = ranking.Order{Three: true}

func TestCountsOfAllThreeCardHands(t *testing.T) {
	got := map[ranking.Category]int{}
	eachHand(3, func(hand ranking.Set) { got[ranking.Pool{Naturals: hand}.Best(threeCards).Category()]++ })
	want := map[ranking.Category]int{
		ranking.StraightFlush: 48, ranking.ThreeOfAKind: 52, ranking.Straight: 720, ranking.Flush: 1096, ranking.Pair: 3744, ranking.HighCard: 16440,
	}
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheOrderOfThreeCardHands(t *testing.T) {
	worth := func(hand string) uint32 {
		naturals, _ := read(hand)
		return threeCards.Worth(ranking.Pool{Naturals: naturals}.Best(threeCards))
	}
	bestFirst := []string{
		"As Ks Qs", "3c 2c Ac", "As Ad Ac", "2s 2d 2c", "As Kd Qc", "4s 3d 2c", "3s 2d Ac", "As Ks Js", "As Ks 2s", "5c 3c 2c",
		"As Ad Kc", "2s 2d 3c", "2s 2d", "As Kd 2c", "As Ks", "5s 3d 2c", "",
	}
	for i, worse := range bestFirst[1:] {
		if worth(bestFirst[i]) <= worth(worse) {
			t.Errorf("%q does not beat %q", bestFirst[i], worse)
		}
	}
}

// Three cards never need a second copy of one, so a joker can be tried as each card that is not held.
func TestAJokerAmongThreeCardsIsTheBestThatItMayBe(t *testing.T) {
	joker := ranking.SetOf(cards.Joker)
	for _, size := range []int{1, 2, 3} {
		eachHand(size, func(held ranking.Set) {
			var asWild, asBug uint32
			for _, c := range (ranking.SetOf(cards.Deck()...) &^ held).Cards() {
				hand := ranking.Pool{Naturals: held | ranking.SetOf(c)}.Best(threeCards)
				asWild = max(asWild, threeCards.Worth(hand))
				if category := hand.Category(); c.Rank() == cards.Ace || category == ranking.Straight || category.Suited() {
					asBug = max(asBug, threeCards.Worth(hand))
				}
			}
			if got := (ranking.Pool{Naturals: held, Wilds: joker}).Best(threeCards); threeCards.Worth(got) != asWild {
				t.Fatalf("%v and a wild make %s", held.Cards(), got)
			}
			if got := (ranking.Pool{Naturals: held, Bugs: joker}).Best(threeCards); threeCards.Worth(got) != asBug {
				t.Fatalf("%v and the bug make %s", held.Cards(), got)
			}
		})
	}
}

// A badugi is any four ranks in any order of suits, and a hand of one card is four of a suit or of a rank.
func TestCountsOfAllBadugiHands(t *testing.T) {
	var bySize [5]int
	worths := map[uint32]bool{}
	eachHand(4, func(hand ranking.Set) {
		played, worth := ranking.Badugi(hand)
		bySize[played.Len()]++
		worths[worth] = true
	})
	if bySize[4] != 715*24 || bySize[1] != 4*715+13 || len(worths) != 715+286+78+13 {
		t.Errorf("by size %v, and %d different hands", bySize, len(worths))
	}
}
