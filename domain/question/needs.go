package question

import (
	"slices"

	"houserules/domain/rules"
)

// Needs is what has to be known of a game's showdown before it can be judged.
type Needs struct {
	// Sizes is the number of cards in an ordinary hand: one number, or one for each round of guts.
	Sizes []int
	// Varies is set if play can leave a hand with more or fewer cards than that.
	Varies bool
	// Open is set if the players decide how many cards they take, so that no size is ordinary.
	Open bool
	// Hole is how many of the cards are face down, in a game whose ruling depends on which; otherwise 0.
	Hole int
	// Shared is set if cards outside any board can become everybody's.
	Shared bool
	// Claim is set if the game ends on a claim against all the cards, instead of on a showdown.
	Claim bool
	// Previous and Followed are set if that rank of showdown.Public can be wild.
	Previous, Followed bool
	// Declare is set if each player names a half, or both.
	Declare bool

	// rounds is the step that judges each of Sizes.
	rounds []int
}

// NeedsOf works out what a game needs.
func NeedsOf(r rules.Rules) Needs {
	j := r.Judging
	n := Needs{Declare: j.Declare && len(j.Halves) > 1}
	_, n.Previous = j.Wild(rules.PreviousCentre)
	_, n.Followed = j.Wild(rules.Follows)
	held, down := 0, 0
	for i, step := range r.Steps {
		switch step.Do {
		case rules.Deal:
			held, down = held+step.Down+step.Up, down+step.Down
			n.Shared = n.Shared || step.Up > 0
			n.Varies = n.Varies || len(step.FewSeats) > 0
		case rules.Discard:
			held, down = held-step.Cards, down-step.Cards
		case rules.Reveal:
			down -= step.Cards
		case rules.Trade, rules.Give, rules.Hit:
			n.Varies, n.Open = true, n.Open || step.Do == rules.Hit
		case rules.Stay, rules.Showdown, rules.Claim:
			if !slices.Contains(n.Sizes, held) {
				n.Sizes, n.rounds = append(n.Sizes, held), append(n.rounds, i)
			}
			n.Claim = step.Do == rules.Claim
		}
	}
	for _, trigger := range r.Triggers {
		n.Varies = n.Varies || trigger.Effect != rules.Swap && trigger.Effect != rules.MatchOrFold
		n.Shared = n.Shared || trigger.Effect == rules.ToCentre
	}
	_, lowestDown := j.Wild(rules.LowestDown)
	if lowestDown || slices.ContainsFunc(j.Halves, func(h rules.Half) bool { return h.Goal == rules.HoleCard }) {
		n.Hole = max(down, 1)
	}
	if len(n.Sizes) == 0 {
		n.Sizes, n.rounds = []int{held}, []int{len(r.Steps)}
	}
	return n
}

// Most returns the size of an ordinary hand at the end of a deal.
func (n Needs) Most() int { return slices.Max(n.Sizes) }
