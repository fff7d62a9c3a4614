package ranking

import "houserules/domain/cards"

// Badugi returns the most cards of different ranks and different suits, and of those the lowest, ace low.
// Its worth is more for a better hand, and is below 1<<28.
func Badugi(s Set) (played Set, worth uint32) {
	suits := (s &^ Jokers).acesLow().suits()
	var take func(suit int, ranks rankSet, taken Set)
	take = func(suit int, ranks rankSet, taken Set) {
		if suit == len(suits) {
			// As a number, a set of ranks is lower if its highest rank is, and so on down.
			if w := uint32(ranks.len())<<16 | uint32(^ranks); w > worth {
				played, worth = taken, w
			}
			return
		}
		// The three other suits can be in the way of only three of this one's cards.
		for free := (suits[suit] &^ ranks).lowest(len(suits) - suit); free != 0; free &= free - 1 {
			take(suit+1, ranks|free&-free, taken|SetOf(cards.New(printed(free.bottom()), cards.Suit(suit+1))))
		}
		take(suit+1, ranks, taken)
	}
	take(0, 0, 0)
	return played, worth
}
