package showdown

import (
	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// Scandalous reports whether the cards held are dead by the game's Scandal.
// A dead card makes no scandal, and nothing kills a flush of the dead suit.
func Scandalous(j rules.Judging, held []cards.Card) bool {
	r, set := newReferee(j, Public{}), ranking.SetOf(held...)
	return r.scandal(set) != 0 && (set&r.dead).Len() < ranking.Size
}

// Scoops reports whether a pool's live cards hold the game's Scoop.
func Scoops(j rules.Judging, pool []cards.Card) bool {
	return holding(j.Scoop, ranking.SetOf(pool...)&^ranking.OfSuit(j.DeadSuit)) != 0
}

// holding returns a card for each rank of h, or nothing if one is missing.
func holding(h rules.Holding, live ranking.Set) (held ranking.Set) {
	for _, rank := range h.Ranks {
		fits := live & ranking.OfRank(rank) &^ held
		if fits == 0 {
			return 0
		}
		held |= fits & -fits
	}
	return held
}

// scandal returns two live cards that make the game's scandal, or nothing.
func (r *referee) scandal(hand ranking.Set) ranking.Set {
	hand &^= r.dead
	for firsts := hand & ranking.OfRank(r.Scandal.First); firsts != 0; firsts &= firsts - 1 {
		first := firsts.First()
		if seconds := hand & ranking.OfRank(r.Scandal.Second) &^ ranking.OfSuit(first.Suit()); seconds != 0 {
			return ranking.SetOf(first, seconds.First())
		}
	}
	return 0
}

// glut returns a player's live cards of the Glut suit if they are too many, or nothing.
func (r *referee) glut(own ranking.Set) ranking.Set {
	suited := (own | r.shared) & ranking.OfSuit(r.Glut.Suit) &^ r.dead
	if suited.Len() < r.Glut.Cards {
		return 0
	}
	return suited
}
