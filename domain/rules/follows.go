package rules

import (
	"slices"

	"houserules/domain/cards"
)

// Followed returns the rank that a Follows wild names, given the up cards in the
// order that they came: that of the card right after the latest one that it watches for.
func (j Judging) Followed(ups []cards.Card) (rank cards.Rank) {
	follows, _ := j.Wild(Follows)
	leading := false
	for _, c := range ups {
		if leading {
			rank = c.Rank()
		}
		leading = slices.Contains(follows.Ranks, c.Rank())
		if leading {
			rank = 0
		}
	}
	return rank
}
