package showdown

import (
	"fmt"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

func init() {
	goals[rules.Points] = &goal{
		rank: rankPoints, margin: pointsMargin, working: countingOfAces,
		call: func(e *entry) (code, name string) { return e.points.code(), e.points.String() },
	}
}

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

// rankPoints counts each ace as 1 or 11, whichever serves the half.
func rankPoints(r *referee, half *rules.Half, e *entry) bool {
	total, aces := lowTotal(e.marked.Naturals)
	e.over = total > halfPoints(2*half.Target)
	for range aces + 1 {
		w := uint32(farOff-min(total.miss(half.Target), farOff-1)) << 1
		switch {
		case !r.inside(total), half.Inside == rules.InsideOff:
		case half.Inside == rules.InsideAlways:
			w += 4 * farOff
		default:
			w++
		}
		if w > e.worth {
			e.worth, e.points, e.miss = w, total, total.miss(half.Target)
		}
		total += aceRise
	}
	return true
}

func pointsMargin(r *referee, half rules.Half, won, lost *entry) string {
	near, far := won.miss, lost.miss
	switch {
	case near == 0:
		return fmt.Sprintf("that misses %d by %s", half.Target, far)
	case near < far:
		return fmt.Sprintf("that misses %d by %s, and %s misses by only %s", half.Target, far, won.points, near)
	}
	first, last := r.Halves[0].Target, r.Halves[len(r.Halves)-1].Target
	between := fmt.Sprintf("total from %d to %d beats one outside", min(first, last), max(first, last))
	if near == far {
		return "just as near, but a " + between
	}
	return "nearer, but any " + between
}

func countingOfAces(e *entry) string {
	low, aces := lowTotal(e.marked.Naturals)
	all, elevens := "counts "+words.Agree(aces, "the ace", "every ace"), int((e.points-low)/aceRise)
	switch {
	case aces == 0:
		return ""
	case elevens == 0:
		return all + " as 1"
	case elevens == aces:
		return all + " as 11"
	}
	return "counts " + words.Count(elevens, "ace") + " as 11 and " + words.Number(aces-elevens) + " as 1"
}
