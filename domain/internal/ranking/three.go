package ranking

import "houserules/domain/cards"

const three = 3

// threeCardPlaces orders the categories of three cards, in which a straight is rarer than a flush, and three of a kind rarer still.
var threeCardPlaces = [FiveOfAKind + 1]uint32{HighCard: 1, Pair: 2, Flush: 3, Straight: 4, ThreeOfAKind: 5, StraightFlush: 6}

// threeCard returns the best hand of three of the natural cards and so many wilds.
func threeCard(naturals Set, wilds int) Hand {
	if naturals.Len()+wilds < three {
		return High(naturals, wilds)
	}
	inLine := threeInLine(naturals, wilds)
	if wilds >= 2 {
		return inLine // which is a straight flush
	}
	atLeast := naturals.tally()
	held, pairs := atLeast[1], atLeast[2-wilds]
	var alike Hand
	switch threes := atLeast[three-wilds]; {
	case threes != 0:
		alike = begin(ThreeOfAKind).add(threes.top(), three).hand
	case pairs != 0:
		alike = begin(Pair).add(pairs.top(), 2).fill(held.without(pairs.top()).highest(1))
	default:
		alike = begin(HighCard).fill(held.highest(three))
	}
	return Order{Three: true}.better(alike, inLine)
}

// threeInLine returns the best straight flush, straight or flush of three cards, or zero.
func threeInLine(naturals Set, wilds int) (best Hand) {
	o := Order{Three: true}
	best = threeInARow(Straight, naturals.tally()[1], wilds)
	for _, suit := range naturals.suits() {
		best = o.better(best, threeInARow(StraightFlush, suit, wilds))
		if suit.len()+wilds >= three {
			suit |= (allRanks &^ suit).highest(wilds)
			best = o.better(best, begin(Flush).fill(suit.highest(three)))
		}
	}
	return best
}

func threeInARow(c Category, held rankSet, wilds int) Hand {
	held |= held >> cards.Ace << lowAce
	for top := int(cards.Ace); top >= int(cards.Three); top-- {
		if row := rankSet(0b111) << (top - 2); (row &^ held).len() <= wilds {
			return begin(c).fill(row)
		}
	}
	return 0
}

// highest keeps the n highest ranks.
func (r rankSet) highest(n int) rankSet { return r &^ r.lowest(r.len()-n) }
