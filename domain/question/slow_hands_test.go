package question_test

import (
	"fmt"
	"slices"
	"strings"
)

// The slow files are a second reading of the rulebook, by brute force. They
// share no code with the referee, not even its cards, and know games by name.

// card is a printed card such as "Ts".
type card string

// joker is written with signs that are no rank and no suit.
const joker card = "**"

const rankOrder = "23456789TJQKA"

func (c card) rank() int  { return strings.IndexByte(rankOrder, c[0]) + 2 }
func (c card) suit() byte { return c[1] }

func (c card) aceLow() int {
	if c[0] == 'A' {
		return 1
	}
	return c.rank()
}

func where(list []card, keep func(card) bool) []card {
	return slices.DeleteFunc(slices.Clone(list), func(c card) bool { return !keep(c) })
}

func inSuits(list []card, suits string) []card {
	return where(list, func(c card) bool { return strings.IndexByte(suits, c.suit()) >= 0 })
}

func choose[T any](list []T, n int) [][]T {
	if n == 0 {
		return [][]T{nil}
	}
	var all [][]T
	for i := range len(list) - n + 1 {
		for _, rest := range choose(list[i+1:], n-1) {
			all = append(all, append([]T{list[i]}, rest...))
		}
	}
	return all
}

// value is a hand: the greater key wins. A nil key is no hand at all.
type value struct {
	key  []int
	code string
}

func (v value) beats(other value) bool { return slices.Compare(v.key, other.key) > 0 }

func (v value) or(other value) value {
	if other.beats(v) {
		return other
	}
	return v
}

func (v value) under(first int) value {
	if v.key == nil {
		return v
	}
	return value{append([]int{first}, v.key...), v.code}
}

var categoryNames = strings.Fields(`high-card pair two-pair three-of-a-kind straight flush
	full-house four-of-a-kind straight-flush five-of-a-kind`)

// plain values up to five ranks, with the ace as 14. The order is "high", the name of a low, or
// "three" for a hand of three cards.
func plain(printed []int, oneSuit bool, order string) value {
	count := map[int]int{}
	ranks := slices.Clone(printed)
	for i := range ranks {
		if ranks[i] == 14 && strings.HasPrefix(order, "ace-to") {
			ranks[i] = 1
		}
		count[ranks[i]]++
	}
	slices.SortFunc(ranks, func(a, b int) int { return 100*(count[b]-count[a]) + b - a })
	if order == "high" && slices.Equal(ranks, []int{14, 5, 4, 3, 2}) {
		ranks = []int{5, 4, 3, 2, 1}
	}
	if order == "three" && slices.Equal(ranks, []int{14, 3, 2}) {
		ranks = []int{3, 2, 1}
	}
	shape, letters := "", ""
	for i, r := range ranks {
		letters += string(("?A" + rankOrder)[r])
		if count[r] > 1 && (i == 0 || ranks[i-1] != r) {
			shape += fmt.Sprint(count[r])
		}
	}
	category := map[string]int{"2": 1, "22": 2, "3": 3, "32": 6, "4": 7, "5": 9}[shape]
	if len(count) == fullSize(order) && order != "ace-to-five" {
		switch straight := ranks[0]-ranks[len(ranks)-1] == len(ranks)-1; {
		case straight && oneSuit:
			category = 8
		case oneSuit:
			category = 5
		case straight:
			category = 4
		}
	}
	key := append([]int{category}, ranks...)
	key = append(key, make([]int, 6-len(key))...)
	if order == "three" {
		key[0] = slices.Index(strings.Fields("high-card pair flush straight three-of-a-kind straight-flush"), categoryNames[category])
	}
	if isLow(order) {
		for i := range key {
			key[i] = -key[i]
		}
		key = append([]int{len(ranks)}, key...)
	}
	if len(ranks) == 0 {
		return value{key: key}
	}
	return value{key, categoryNames[category] + " " + letters}
}

func isLow(order string) bool { return order != "high" && order != "three" }

func fullSize(order string) int {
	if order == "three" {
		return 3
	}
	return 5
}

type filling struct {
	ranks   [5]int
	oneSuit bool
	wilds   int
	order   string
	inLine  bool
}

var filled = map[filling]value{}

// fill tries every rank for each of so many wilds. With inLine, only straights and flushes are hands.
func fill(ranks []int, oneSuit bool, wilds int, order string, inLine bool) value {
	slices.Sort(ranks)
	memo := filling{oneSuit: oneSuit, wilds: wilds, order: order, inLine: inLine}
	copy(memo.ranks[:], ranks)
	best, known := filled[memo]
	if known {
		return best
	}
	if wilds == 0 {
		best = plain(ranks, oneSuit, order)
		if inLine && !strings.Contains(best.code, "straight") && !strings.Contains(best.code, "flush") {
			best = value{}
		}
	}
	for rank := 2; rank <= 14 && wilds > 0; rank++ {
		more := append(slices.Clone(ranks), rank)
		best = best.or(fill(slices.Clone(more), oneSuit, wilds-1, order, inLine)).or(fill(more, false, wilds-1, order, inLine))
	}
	filled[memo] = best
	return best
}

// bestFive tries every five of the cards, and of so many wilds and bugs. The key ends with how many of those it used, negated.
func bestFive(naturals []card, wilds, bugs int, order string) (best value) {
	size := min(fullSize(order), len(naturals)+wilds+bugs)
	for used := range min(wilds+bugs, size) + 1 {
		for _, some := range choose(naturals, size-used) {
			var ranks []int
			oneSuit := true
			for _, c := range some {
				ranks, oneSuit = append(ranks, c.rank()), oneSuit && c.suit() == some[0].suit()
			}
			aces := max(used-wilds, 0)
			v := fill(slices.Clone(ranks), oneSuit, used, order, aces > 0)
			if aces > 0 {
				v = v.or(fill(append(ranks, slices.Repeat([]int{14}, aces)...), false, wilds, order, false))
			}
			best = best.or(value{append(slices.Clone(v.key), -used), v.code})
		}
	}
	return best
}

// bestBadugi tries every part of the cards.
func bestBadugi(list []card) value {
	best := value{key: []int{0}}
	for n := 1; n <= 4; n++ {
		for _, some := range choose(list, n) {
			clash := func(two []card) bool { return two[0].rank() == two[1].rank() || two[0].suit() == two[1].suit() }
			if slices.ContainsFunc(choose(some, 2), clash) {
				continue
			}
			slices.SortFunc(some, func(a, b card) int { return b.aceLow() - a.aceLow() })
			v := value{[]int{n}, "badugi "}
			for _, c := range some {
				v.key, v.code = append(v.key, -c.aceLow()), v.code+string(c[:1])
			}
			best = best.or(v)
		}
	}
	return best
}

// withElevens calls visit for every way to trade groups of eleven, with the cards that are left.
func withElevens(list []card, visit func(left []card, groups int)) {
	var decide func(kept, rest []card, groups int)
	var extend func(kept, skipped, rest []card, sum, groups int)
	decide = func(kept, rest []card, groups int) {
		if len(rest) == 0 {
			visit(kept, groups)
			return
		}
		decide(append(slices.Clone(kept), rest[0]), rest[1:], groups)
		if rest[0].aceLow() <= 10 {
			extend(kept, nil, rest[1:], rest[0].aceLow(), groups)
		}
	}
	extend = func(kept, skipped, rest []card, sum, groups int) {
		if sum == 11 {
			decide(kept, slices.Concat(skipped, rest), groups+1)
		} else if sum < 11 && len(rest) > 0 {
			extend(kept, skipped, rest[1:], sum+rest[0].aceLow(), groups)
			extend(kept, append(slices.Clone(skipped), rest[0]), rest[1:], sum, groups)
		}
	}
	decide(nil, list, 0)
}

// wildness is all that is wild in a pool.
type wildness struct {
	is           func(card) bool
	jokers, bugs int
	elevens      bool
	// counted is set if the fewest wilds break a tie.
	counted bool
}

// bestHand tries every trade, and every wild card both as a wild and as itself.
func bestHand(pool []card, w wildness, order string) (best value) {
	isWild := func(c card) bool { return w.is != nil && w.is(c) }
	try := func(left []card, groups int) {
		naturals, wilds := where(left, func(c card) bool { return !isWild(c) }), where(left, isWild)
		for n := range len(wilds) + 1 {
			for _, themselves := range choose(wilds, n) {
				best = best.or(bestFive(slices.Concat(naturals, themselves), len(wilds)-n+groups+w.jokers, w.bugs, order))
			}
			if !w.counted {
				break
			}
		}
	}
	if w.elevens {
		withElevens(pool, try)
	} else {
		try(pool, 0)
	}
	if !w.counted {
		best.key = best.key[:len(best.key)-1]
	}
	return best
}
