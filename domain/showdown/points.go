package showdown

import (
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// halfPoints is a total in halves, so that a face card is 1.
type halfPoints int

const (
	// aceRise is what an ace gains by counting 11 instead of 1.
	aceRise halfPoints = 20
	// farOff is more than any total can miss any target by.
	farOff = 1 << 20
)

// code writes the total for programs: "26.5".
func (p halfPoints) code() string { return strconv.FormatFloat(float64(p)/2, 'f', -1, 64) }

// String writes the total for people: "26½".
func (p halfPoints) String() string {
	switch {
	case p == 1:
		return "½"
	case p%2 == 1:
		return strconv.Itoa(int(p/2)) + "½"
	}
	return strconv.Itoa(int(p / 2))
}

// lowTotal counts the cards with every ace as 1.
func lowTotal(s ranking.Set) (total halfPoints, aces int) {
	for ; s != 0; s &= s - 1 {
		switch rank := s.First().Rank(); {
		case rank == cards.Ace:
			total, aces = total+2, aces+1
		case rank > cards.Ten:
			total++
		default:
			total += 2 * halfPoints(rank)
		}
	}
	return total, aces
}

func (p halfPoints) miss(target int) halfPoints {
	return max(p-halfPoints(2*target), halfPoints(2*target)-p)
}

// inside reports whether a total lies from the game's lowest target to its highest.
func (r *referee) inside(total halfPoints) bool {
	var reachesOne, withinOne bool
	for _, half := range r.Halves {
		if half.Goal == rules.Points {
			reachesOne = reachesOne || total >= halfPoints(2*half.Target)
			withinOne = withinOne || total <= halfPoints(2*half.Target)
		}
	}
	return reachesOne && withinOne
}

// nearest counts each ace as 1 or 11, whichever serves the half.
func (r *referee) nearest(half *rules.Half, live ranking.Set) (best halfPoints, worth uint32) {
	total, aces := lowTotal(live)
	for range aces + 1 {
		w := uint32(farOff-min(total.miss(half.Target), farOff-1)) << 1
		switch {
		case !r.inside(total), half.Inside == rules.InsideOff:
		case half.Inside == rules.InsideAlways:
			w += 4 * farOff
		default:
			w++
		}
		if w > worth {
			best, worth = total, w
		}
		total += aceRise
	}
	return best, worth
}
