package showdown

import (
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
)

// Rating is what a hand is worth in one half, without the words and the laying
// out that make Judge too slow to call for thousands of deals.
type Rating struct {
	// Strength is zero for a hand with no claim on the half.
	Strength Strength
	// Special names a hand that is above the ordinary order: "home run", "heart flush".
	Special string
	// Hand is the poker hand, in a half for High or Low.
	Hand ranking.Hand
	// Cards are the cards that count; for a HoleCard, that card alone. Wilds are those of them that are wild.
	Cards, Wilds ranking.Set
	// Miss is how far a total of Points is from the target, and Over whether it is
	// past it even with every ace as 1. Miss counts half points.
	Miss int
	Over bool
}

// Rater rates hands against one set of public cards.
type Rater struct{ referee *referee }

// NewRater returns a Rater for a game's judging.
func NewRater(j rules.Judging, p Public) Rater { return Rater{newReferee(j, p)} }

// Rate finds the best hand for a half among a player's own cards, of which some are down.
func (r Rater) Rate(own, down ranking.Set, half rules.Half) Rating {
	return r.For(half).Rate(own, down)
}

// HalfRater rates hand after hand for one half, without allocating. It is for one goroutine at a time.
type HalfRater struct{ search *search }

// For returns a HalfRater.
func (r Rater) For(half rules.Half) HalfRater { return HalfRater{r.referee.newSearch(half)} }

// Rate is [Rater.Rate] for the half.
func (r HalfRater) Rate(own, down ranking.Set) Rating {
	return r.search.rating(&r.search.half, r.search.enterCards(own, down&own))
}

// Strength is that part of Rate.
func (r HalfRater) Strength(own, down ranking.Set) Strength {
	return r.search.enterCards(own, down&own).strength()
}

// Pools returns how many pools a player has who holds these cards.
func (r Rater) Pools(own ranking.Set) (n int) {
	for range r.referee.ownChoices(own) {
		n += len(r.referee.choices)
	}
	return n
}

func (r *referee) rating(half *rules.Half, e *entry) Rating {
	rating := Rating{
		Strength: e.strength(), Hand: e.hand, Cards: e.marked.Cards(), Wilds: e.marked.Wilds | e.marked.Bugs,
		Miss: int(e.miss), Over: e.over,
	}
	switch {
	case e.tier == deadFlush:
		rating.Special = r.DeadSuit.Singular() + " flush"
	case e.tier > deadFlush:
		rating.Special = spaced(r.holdingOf(*half, e).Name)
	}
	return rating
}

// Divide is Judge without Hands and Why. It also rates the hand that wins each
// half; one that nobody wins, or that a scoop makes moot, has the zero Rating.
func Divide(t Table) (Ruling, []Rating, error) {
	v, err := decide(t)
	if err != nil {
		return Ruling{}, nil, err
	}
	winning := make([]Rating, len(v.Halves))
	for h := range v.sides {
		if s := &v.sides[h]; len(s.winners) > 0 {
			winning[h] = v.rating(&s.Half, s.entry(s.winners[0]))
		}
	}
	return t.Pay(v.winners()), winning, nil
}
