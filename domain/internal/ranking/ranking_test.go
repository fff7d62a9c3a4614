package ranking_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// read takes cards, and a star for each wild.
func read(text string) (naturals ranking.Set, wilds int) {
	return ranking.SetOf(cards.MustParse(strings.ReplaceAll(text, "*", ""))...), strings.Count(text, "*")
}

func eachFive(visit func(ranking.Set)) { eachHand(ranking.Size, visit) }

func eachHand(size int, visit func(ranking.Set)) {
	var deal func(hand ranking.Set, deck []cards.Card, n int)
	deal = func(hand ranking.Set, deck []cards.Card, n int) {
		if n == 0 {
			visit(hand)
			return
		}
		for i, c := range deck {
			deal(hand|ranking.SetOf(c), deck[i+1:], n-1)
		}
	}
	deal(0, cards.Deck(), size)
}

func TestCountsOfAllFiveCardHands(t *testing.T) {
	for name, tc := range map[string]struct {
		wild ranking.Set
		want [10]int // five of a kind first
	}{
		"no wilds":    {0, [10]int{0, 40, 624, 3744, 5108, 10200, 54912, 123552, 1098240, 1302540}},
		"deuces wild": {ranking.OfRank(cards.Two), [10]int{672, 2552, 31552, 12672, 14472, 62232, 355080, 95040, 1225008, 799680}},
	} {
		var got [10]int
		eachFive(func(hand ranking.Set) {
			got[ranking.FiveOfAKind-ranking.High(hand&^tc.wild, (hand&tc.wild).Len()).Category()]++
		})
		if got != tc.want {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
}

// Without flushes, five cards differ only by their ranks: C(17,5) multisets, less 13 fives of a kind.
func TestDistinctFiveCardHands(t *testing.T) {
	for ball, want := range map[rules.Lowball]int{"": 7462, rules.AceToFive: 6175, rules.AceToSix: 7462, rules.DeuceToSeven: 7462} {
		seen := map[ranking.Hand]bool{}
		eachFive(func(hand ranking.Set) { seen[ranking.Pool{Naturals: hand}.Best(ranking.Order{Low: ball})] = true })
		if len(seen) != want {
			t.Errorf("%q: %d distinct hands, want %d", ball, len(seen), want)
		}
	}
}

func TestHigh(t *testing.T) {
	for name, tc := range map[string][2]string{
		"a wild straight is not rated too high":  {"4c 5d 6h 7s 9c Td *", "straight T9876"},
		"the wheel":                              {"As 2d 3c 4h 5s 9d Kc", "straight 5432A"},
		"a six-high straight beside the wheel":   {"As 2d 3c 4h 5s 6d", "straight 65432"},
		"the steel wheel":                        {"As 2s 3s 4s 5s 6d", "straight-flush 5432A"},
		"a wild goes on top of a straight":       {"2d 3c 4h 5s *", "straight 65432"},
		"a straight does not wrap":               {"Qs Kd Ac 2h 3s", "high-card AKQ32"},
		"the kicker from a third pair":           {"Ks Kd 9c 9h 7s 7d 2c", "two-pair KK997"},
		"the kicker beside a third pair":         {"Ks Kd 9c 9h 2s 2d 7c", "two-pair KK997"},
		"two threes of a kind":                   {"5s 5d 5c 9h 9s 9d Ac", "full-house 99955"},
		"four of a kind takes the best kicker":   {"5s 5d 5c 5h 9s 9d Kc", "four-of-a-kind 5555K"},
		"a straight and a flush are not one":     {"5h 6h 7h 8h 9c Kh", "flush K8765"},
		"a wild repeats no rank inside a flush":  {"Ah Qh 7h 2h *", "flush AKQ72"},
		"a wild improves a flush already made":   {"Kh Th 7h 4h 2h *", "flush AKT74"},
		"a wild may be a card that is held":      {"Ks Kd Kc Kh *", "five-of-a-kind KKKKK"},
		"five wilds":                             {"2c * * * * *", "five-of-a-kind AAAAA"},
		"four cards make no straight or flush":   {"5h 6h 7h 8h", "high-card 8765"},
		"nor with a wild":                        {"5h 6h 7h *", "pair 7765"},
		"two pair and a wild":                    {"5h 5c 7h 7c *", "full-house 77755"},
		"one wild alone":                         {"*", "high-card A"},
		"four wilds alone":                       {"* * * *", "four-of-a-kind AAAA"},
		"no cards":                               {"", "high-card"},
		"a ten written with two digits is a ten": {"10s 10h As", "pair TTA"},
	} {
		if got, want := ranking.High(read(tc[0])).String(), tc[1]; got != want {
			t.Errorf("%s: %s is %s, want %s", name, tc[0], got, want)
		}
	}
}

func TestLow(t *testing.T) {
	balls := []rules.Lowball{rules.AceToFive, rules.AceToSix, rules.DeuceToSeven}
	for hand, want := range map[string][3]string{
		"As 2d 3c 4h 5s":       {"high-card 5432A", "straight 5432A", "high-card A5432"},
		"Ts Jd Qc Kh As":       {"high-card KQJTA", "high-card KQJTA", "straight AKQJT"},
		"2s 3s 4s 5s 7s":       {"high-card 75432", "flush 75432", "flush 75432"},
		"2s 3s 4s 5s 7s 7d":    {"high-card 75432", "high-card 75432", "high-card 75432"},
		"2s 3d 4s 5s 6s 6d":    {"high-card 65432", "pair 66432", "pair 66432"},
		"3s 4s 5s 6s *":        {"high-card 6543A", "high-card 6543A", "high-card 86543"},
		"* * * * *":            {"high-card 5432A", "high-card 6432A", "high-card 75432"},
		"Ks Kd Qc Qh Jc Jd 9s": {"pair JJKQ9", "pair JJKQ9", "pair JJKQ9"},
		"Ks Kd Kc Qh Qs *":     {"two-pair KKQQA", "two-pair KKQQA", "two-pair KKQQ2"},
		"As Ad Ac Kh Ks Kd":    {"full-house AAAKK", "full-house AAAKK", "full-house KKKAA"},
		"9s 9d 9c 9h *":        {"four-of-a-kind 9999A", "four-of-a-kind 9999A", "four-of-a-kind 99992"},
		"2s 3s 4s *":           {"high-card 432A", "high-card 432A", "high-card 5432"},
	} {
		naturals, wilds := read(hand)
		for i, ball := range balls {
			if got := ranking.Low(ball, naturals, wilds).String(); got != want[i] {
				t.Errorf("%s, %s: got %s, want %s", hand, ball, got, want[i])
			}
		}
	}
}

func TestOrders(t *testing.T) {
	for ball, bestFirst := range map[rules.Lowball][]string{
		"": {
			"Ah Kh 9h 5h 3h", "As Ks 9s 5s 2s", "Ad Qd Jd Td 8d", // a flush is compared to its last card
			"2c 3d 4h 5s 6c", "Ac 2d 3h 4s 5c", "Kc Kd Kh Qs 2c", "Kc Kd Kh Qs", "Kc Kd Kh", "2c 2d", "Ac Kd Qh Js 9c", "Ac", "2c", "",
		},
		rules.AceToFive:    {"Ac 2c 3c 4c 5c", "9c Td Jh Qs Kc", "Ac Ad 2h 3s 4c", "2c 2d Ah 3s 4c", "Kc Kd Kh Ks Qc", "Ac 2d 3h 4s", "Kc", ""},
		rules.AceToSix:     {"Ac 2d 3c 4c 6c", "Kc Kd Kh Qs Jc", "Ac 2d 3c 4c 5c", "Ac 2c 3c 4c 6c", "Kc Kd Kh Qs Qc"},
		rules.DeuceToSeven: {"2c 3d 4c 5c 7c", "Kc Qd Jh Ts 8c", "Ac 2d 3c 4c 5c", "2c 2d 3h 4s 5c", "2c 3d 4c 5c 6c"},
	} {
		order := ranking.Order{Low: ball}
		worth := func(hand string) uint32 {
			naturals, _ := read(hand)
			return order.Worth(ranking.Pool{Naturals: naturals}.Best(order))
		}
		for i, worse := range bestFirst[1:] {
			if worth(bestFirst[i]) <= worth(worse) {
				t.Errorf("%q: %q does not beat %q", ball, bestFirst[i], worse)
			}
		}
	}
}

func TestPlayUsesTheFewestWilds(t *testing.T) {
	for _, tc := range []struct {
		naturals, wilds string
		low             rules.Lowball
		want            string
		used            int
	}{
		{"5c 6d Ks Kd Qh", "", "", "Kd Ks 5c6d=K Qh", 1},
		{"Kc Qd Jh Ts 9c", "", "", "Kc Qd Jh Ts 9c", 0},
		{"Kc Qd Jh Ts", "As", "", "As Kc Qd Jh Ts", 0},
		{"Kc Qc Jc Tc", "As", "", "As=A Kc Qc Jc Tc", 1},
		{"2c 3c 4c 5c", "7c", rules.DeuceToSeven, "7c=7 5c 4c 3c 2c", 1},
		{"2c 3c 4c 5c 7c", "7d", rules.DeuceToSeven, "7d 5c 4c 3c 2c", 0},
	} {
		pool := ranking.Pool{Elevens: true}
		pool.Naturals, _ = read(tc.naturals)
		pool.Wilds, _ = read(tc.wilds)
		order := ranking.Order{Low: tc.low}
		parts, used := pool.Play(order, pool.Best(order))
		var got []string
		for _, part := range parts {
			text := strings.ReplaceAll(cards.Format(part.Cards.Cards()), " ", "")
			if part.As.Seen() {
				text += "=" + part.As.Rank().String()
			}
			got = append(got, text)
		}
		if strings.Join(got, " ") != tc.want || used != tc.used {
			t.Errorf("%s with %q wild: got %v using %d, want %s using %d", tc.naturals, tc.wilds, got, used, tc.want, tc.used)
		}
	}
}

func TestNeighbours(t *testing.T) {
	for held, want := range map[string]string{"As": "2s Ks", "2c": "3c Ac", "Kd 7h": "Qd Ad 6h 8h"} {
		set, _ := read(held)
		if got := cards.Format(set.Neighbours().Cards()); got != want {
			t.Errorf("%s: got %s, want %s", held, got, want)
		}
	}
}

func randomPools(n, size int, wild ranking.Set) []ranking.Pool {
	random, deck := rand.New(rand.NewPCG(1, 2)), cards.Deck()
	pools := make([]ranking.Pool, n)
	for i := range pools {
		random.Shuffle(len(deck), func(a, b int) { deck[a], deck[b] = deck[b], deck[a] })
		hand := ranking.SetOf(deck[:size]...)
		pools[i] = ranking.Pool{Naturals: hand &^ wild, Wilds: hand & wild}
	}
	return pools
}

var baseballWilds = ranking.OfRank(cards.Three) | ranking.OfRank(cards.Nine)

func TestRankingDoesNotAllocate(t *testing.T) {
	pools := randomPools(1000, 7, baseballWilds)
	allocations := testing.AllocsPerRun(1, func() {
		for _, pool := range pools {
			pool.Best(ranking.Order{})
			pool.Best(ranking.Order{Low: rules.DeuceToSeven})
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestEveryPoolCanBePlayed(t *testing.T) {
	for size := range cards.DeckSize + 1 {
		for i, pool := range randomPools(20, size, ranking.SetOf(cards.MustParse("Js Jh")...)) {
			pool.Elevens = true
			pool.Bugs = []ranking.Set{0, ranking.SetOf(cards.Joker), ranking.Jokers}[i%3]
			for _, order := range []ranking.Order{{}, {Three: true}, {Low: rules.AceToFive}, {Low: rules.AceToSix}, {Low: rules.DeuceToSeven}} {
				best := pool.Best(order)
				if parts, _ := pool.Play(order, best); len(parts) != best.Len() {
					t.Fatalf("%s cannot be laid out from %v", best, pool.Cards().Cards())
				}
			}
		}
	}
}

// The hands are too many for the branch predictor to learn.
func BenchmarkSevenCardsWithWilds(b *testing.B) {
	pools := randomPools(1<<16, 7, baseballWilds)
	for name, order := range map[string]ranking.Order{"high": {}, "ace-to-five": {Low: rules.AceToFive}, "deuce-to-seven": {Low: rules.DeuceToSeven}} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				pools[i&(1<<16-1)].Best(order)
			}
		})
	}
}

// Of all pools, about this one has the most ways to trade: many small cards that just fail to make five wilds.
func BenchmarkWorstElevens(b *testing.B) {
	small := ranking.OfRank(cards.Ace) | ranking.OfRank(cards.Two) | ranking.OfRank(cards.Three) | ranking.OfRank(cards.Four)
	pool := ranking.Pool{Naturals: small | ranking.SetOf(cards.MustParse("5c 6d")...), Elevens: true}
	for b.Loop() {
		pool.Play(ranking.Order{}, pool.Best(ranking.Order{}))
	}
}
