package ranking

import "houserules/domain/rules"

// Low returns the best low hand of the natural cards and so many wilds. It
// plays as many cards as it can, up to five, and does not allocate.
func Low(ball rules.Lowball, naturals Set, wilds int) Hand {
	deck := allRanks
	if ball != rules.DeuceToSeven {
		naturals, deck = naturals.acesLow(), allRanks>>1
	}
	size := min(naturals.Len()+wilds, Size)
	atLeast := naturals.tally()
	missing := deck &^ atLeast[1]
	distinct := atLeast[1] | missing.lowest(wilds)
	switch {
	case distinct.len() < size:
		return lowestPaired(atLeast, distinct, size)
	case ball == rules.AceToFive || size < Size:
		return begin(HighCard).fill(distinct.lowest(size))
	}
	// A wild may have to skip two ranks to miss a straight: 3-4-5-6 takes an eight.
	reach := atLeast[1]
	if wilds > 0 {
		reach |= missing.lowest(wilds + 2)
	}
	best := lowestUnpaired(naturals, wilds, distinct.lowest(Size), reach)
	if best.Category() != HighCard && atLeast[2] != 0 {
		return lowestPaired(atLeast, distinct, size)
	}
	return best
}

// lowestUnpaired tries each five of the ranks in reach, from the lowest up, where straights and flushes count.
func lowestUnpaired(naturals Set, wilds int, lowest, reach rankSet) Hand {
	held := naturals.tally()[1]
	best := ^Hand(0)
	for five := lowest; five != 0; five = (five - reach) & reach {
		if five.len() != Size || (five&^held).len() > wilds {
			continue
		}
		straight := five>>five.bottom() == 0b11111
		switch flush := wilds == 0 && inOneSuit(naturals, five); {
		case straight && flush:
			best = min(best, begin(StraightFlush).fill(five))
		case flush:
			best = min(best, begin(Flush).fill(five))
		case straight:
			best = min(best, begin(Straight).fill(five))
		default:
			return begin(HighCard).fill(five)
		}
	}
	return best
}

// inOneSuit reports whether all the cards of those ranks share a suit.
func inOneSuit(s Set, ranks rankSet) bool {
	suits := 0
	for _, suit := range s.suits() {
		if suit&ranks != 0 {
			suits++
		}
	}
	return suits == 1
}

// lowestPaired returns the least bad hand of that size in which a rank repeats.
// The wilds are already among the distinct ranks.
func lowestPaired(atLeast [6]rankSet, distinct rankSet, size int) Hand {
	pairs := atLeast[2]
	kickers := func(b builder, used rankSet) Hand { return b.fill((distinct &^ used).lowest(b.free)) }
	switch repeats := size - distinct.len(); {
	case repeats <= 1:
		return kickers(begin(Pair).add(pairs.bottom(), 2), pairs.lowest(1))
	case repeats == 2 && pairs.len() >= 2:
		two := pairs.lowest(2)
		return kickers(begin(TwoPair).add(two.top(), 2).add(two.bottom(), 2), two)
	case repeats == 2:
		return kickers(begin(ThreeOfAKind).add(pairs.bottom(), 3), pairs)
	case pairs.len() >= 2:
		three := atLeast[3].bottom()
		return begin(FullHouse).add(three, 3).add(pairs.without(three).bottom(), 2).hand
	}
	return kickers(begin(FourOfAKind).add(pairs.bottom(), 4), pairs)
}
