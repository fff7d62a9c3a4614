package ranking

import "houserules/domain/cards"

// pips counts cards from the ace to the ten, in four bits for each number.
// Suits are left out, which is what keeps the search for elevens small.
type pips uint64

const (
	eleven = 11
	// borrows has the top bit of each count, which a subtraction clears if the count is too small.
	borrows pips = 0x888_8888_8880
)

// elevens is every way to add up to 11 with cards of one deck, high cards first.
var elevens = sums(eleven, int(cards.Ten))

func sums(total, highest int) (ways []pips) {
	if total == 0 {
		return []pips{0}
	}
	for number := min(total, highest); number >= 1; number-- {
		for _, rest := range sums(total-number, number) {
			if rest.count(number) < 4 {
				ways = append(ways, rest+1<<(4*number))
			}
		}
	}
	return ways
}

func pipsOf(s Set) (p pips) {
	for number := 1; number <= int(cards.Ten); number++ {
		p |= pips((s & OfRank(printed(number))).Len()) << (4 * number)
	}
	return p
}

func (p pips) count(number int) int { return int(p >> (4 * number) & 15) }

func (p pips) covers(group pips) bool { return ((p|borrows)-group)&borrows == borrows }

// keep cuts a set down to these counts, giving up cards of the spared suit last.
func (p pips) keep(s Set, spared cards.Suit) Set {
	for number := 1; number <= int(cards.Ten); number++ {
		rank := OfRank(printed(number))
		for (s & rank).Len() > p.count(number) {
			spare := s & rank &^ OfSuit(spared)
			if spare == 0 {
				spare = s & rank
			}
			s &^= spare & -spare
		}
	}
	return s
}

// eachTrade visits what is left after each way to trade from one to most groups.
// If most groups can be made it visits only one such trade, because the caller
// then has five wilds. Otherwise the cards are few, and so are the trades.
func eachTrade(p pips, most int, visit func(left pips, groups int)) {
	if groups, ok := findElevens(p, most, elevens); ok {
		for _, group := range groups {
			p -= group
		}
		visit(p, most)
		return
	}
	tradeOn(p, 1, elevens, visit)
}

func tradeOn(p pips, groups int, ways []pips, visit func(pips, int)) {
	for i, group := range ways {
		if p.covers(group) {
			visit(p-group, groups)
			tradeOn(p-group, groups+1, ways[i:], visit)
		}
	}
}

// findElevens returns n groups that share no card, if there are so many.
func findElevens(p pips, n int, ways []pips) (groups []pips, ok bool) {
	if n <= 0 {
		return nil, true
	}
	for i, group := range ways {
		if p.covers(group) {
			if rest, ok := findElevens(p-group, n-1, ways[i:]); ok {
				return append(rest, group), true
			}
		}
	}
	return nil, false
}
