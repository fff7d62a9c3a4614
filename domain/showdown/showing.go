package showdown

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// Showing ranks a player's up cards as the game's Showing says, with only the
// wilds and dead cards that public cards prove. Unseen cards are ignored, and no
// up cards ranks lowest.
func Showing(j rules.Judging, up []cards.Card, p Public) Strength {
	j.FewestWilds = false
	return Contending(j, up, p)
}

// Contending is Showing for up cards that play for the pot, and not only to open: fewer wilds break a tie if they would at a showdown.
func Contending(j rules.Judging, up []cards.Card, p Public) Strength {
	r, own := newReferee(j, p), ranking.SetOf(up...)
	if own == 0 {
		return 0
	}
	if j.Showing.By == rules.ByTotal {
		total, aces := lowTotal(own &^ r.dead)
		return Strength(total + aceRise*halfPoints(aces))
	}
	_, best := r.showing(own, reading{pool: r.common()})
	if j.FewestWilds {
		best.countWilds()
	}
	return best.strength()
}

// Fatal returns the cards that put their holder out when the card at a position of the board is turned.
func Fatal(j rules.Judging, p Public, position int) []cards.Card {
	if j.SignAt(position) != rules.MakesFatal {
		return nil
	}
	return (ranking.OfRank(p.Board[position].Rank()) &^ newReferee(j, p).dead).Cards()
}

// showing makes the best hand of some up cards, in the half that ranks them.
// A reading without own cards proves none of the wilds that depend on the whole hand.
func (r *referee) showing(own ranking.Set, at reading) (half rules.Half, best entry) {
	half = showingHalf(r.Judging)
	var wilds []rules.Wild
	if !r.Showing.NoWilds {
		wilds = wildsOf(r.Judging, half)
	}
	at.cards = (at.cards | own) &^ r.dead

	parts := []ranking.Set{own}
	if r.Showing.By == rules.ByColour {
		parts = []ranking.Set{own & ranking.OfColour(cards.Red), own & ranking.OfColour(cards.Black)}
	}
	var e entry
	for _, part := range parts {
		e = entry{tier: ordinary, marked: r.mark(wilds, &at, part&^r.dead), dead: part & r.deadSuit}
		goalOf(&half).rank(r, &half, &e) // up cards count even if they have no claim yet
		if e.strength() > best.strength() {
			best = e
		}
	}
	return half, best
}

// showingHalf returns the half whose wilds and order rank the up cards.
func showingHalf(j rules.Judging) rules.Half {
	goal := rules.High
	if j.Showing.By == rules.ByLow {
		goal = rules.Low
	}
	if i := slices.IndexFunc(j.Halves, func(h rules.Half) bool { return h.Goal == goal }); i >= 0 {
		return j.Halves[i]
	}
	return rules.Half{Goal: goal}
}

// common returns the shared cards, and the centre, that every pool has.
func (r *referee) common() pool {
	common := r.choices[0]
	for _, choice := range r.choices[1:] {
		common.cards &= choice.cards
		if choice.centre != common.centre {
			common.centre = 0
		}
	}
	common.cards |= r.shared
	return common
}
