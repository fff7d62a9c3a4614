package ranking

import "houserules/domain/cards"

// High returns the best high hand of the natural cards and so many wilds. It does not allocate.
//
// Below five of a kind the best hand always spends every wild on its category,
// so kickers are natural cards.
func High(naturals Set, wilds int) Hand {
	if wilds >= Size {
		return begin(FiveOfAKind).add(int(cards.Ace), Size).hand
	}
	atLeast := naturals.tally()
	held := atLeast[1]
	if fives := atLeast[5-wilds]; fives != 0 {
		return begin(FiveOfAKind).add(fives.top(), 5).hand
	}
	suited := bestSuited(naturals, wilds)
	if suited.Category() == StraightFlush {
		return suited
	}
	if fours := atLeast[4-wilds]; fours != 0 {
		return begin(FourOfAKind).add(fours.top(), 4).fill(held.without(fours.top()))
	}
	threes, pairs := atLeast[3-wilds], atLeast[2]
	if threes != 0 {
		if others := pairs.without(threes.top()); others != 0 {
			return begin(FullHouse).add(threes.top(), 3).add(others.top(), 2).hand
		}
	}
	if suited != 0 {
		return suited
	}
	if top := straightTop(held, wilds); top != 0 {
		return run(Straight, top)
	}
	if threes != 0 {
		return begin(ThreeOfAKind).add(threes.top(), 3).fill(held.without(threes.top()))
	}
	twos := atLeast[2-wilds]
	if twos == 0 {
		if wilds == 1 { // and nothing for it to pair
			held = 1 << cards.Ace
		}
		return begin(HighCard).fill(held)
	}
	first := twos.top()
	if others := pairs.without(first); others != 0 {
		second := others.top()
		return begin(TwoPair).add(first, 2).add(second, 2).fill(held.without(first).without(second))
	}
	return begin(Pair).add(first, 2).fill(held.without(first))
}

// bestSuited returns the best flush or straight flush, or zero.
func bestSuited(naturals Set, wilds int) (best Hand) {
	for _, suit := range naturals.suits() {
		if suit.len()+wilds < Size {
			continue
		}
		if top := straightTop(suit, wilds); top != 0 {
			best = max(best, run(StraightFlush, top))
			continue
		}
		for range wilds {
			suit |= 1 << (allRanks &^ suit).top()
		}
		best = max(best, begin(Flush).fill(suit))
	}
	return best
}

// straightTop returns the top card of the best straight, or zero. It counts all
// ten straights at once, without a branch: those are what ranking spends its time on.
func straightTop(held rankSet, wilds int) int {
	held |= held >> cards.Ace << lowAce
	a, b, c, d, e := held, held<<1, held<<2, held<<3, held<<4
	// Of the five ranks that end at each top card: at least so many of a, b and c are held,
	one, two, three := a|b|c, a&b|c&(a|b), a&b&c
	// and at least so many of d and e.
	either, both := d|e, d&e
	const tops = allRanks &^ (1<<cards.Five - 1)
	withWilds := [Size]rankSet{
		three & both,
		three&either | two&both,
		three | two&either | one&both,
		two | one&either | both,
		one | either,
	}
	return (withWilds[wilds]&tops | 1).top()
}
