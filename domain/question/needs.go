package question

import (
	"slices"

	"houserules/domain/rules"
)

// Needs is what has to be known of a game's showdown before it can be judged.
type Needs struct {
	// Sizes is the number of cards in an ordinary hand at a full table: one number, or one for each
	// round of guts, followed by any others that those rounds have at smaller tables.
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
	fewSeats := slices.ContainsFunc(r.Steps, func(s rules.Step) bool { return len(s.FewSeats) > 0 })
	n := Needs{
		Varies:  fewSeats || r.Has(rules.Resizing),
		Open:    r.Has(rules.Unbounded),
		Shared:  r.Has(rules.Sharing) || slices.ContainsFunc(r.Steps, rules.Step.BringsUpCards),
		Claim:   r.Count(rules.Claim) > 0,
		Declare: j.Declare && len(j.Halves) > 1,
	}
	_, n.Previous = j.Wild(rules.PreviousCentre)
	_, n.Followed = j.Wild(rules.Follows)
	n.addSizes(r, r.Seats)
	// A round is known by the size of its hands, so those of smaller tables are needed too.
	for players := r.Seats - 1; fewSeats && len(n.Sizes) > 1 && players >= rules.MinSeats; players-- {
		n.addSizes(r, players)
	}
	end := r.CardsAfter(len(r.Steps)-1, r.Seats)
	_, lowestDown := j.Wild(rules.LowestDown)
	if lowestDown || slices.ContainsFunc(j.Halves, func(h rules.Half) bool { return h.Goal.Traits().InHole }) {
		n.Hole = max(end.Down, 1)
	}
	if len(n.Sizes) == 0 {
		n.Sizes, n.rounds = []int{end.Held()}, []int{len(r.Steps)}
	}
	return n
}

func (n *Needs) addSizes(r rules.Rules, players int) {
	for i, step := range r.Steps {
		if !step.Do.Has(rules.Comparing) {
			continue
		}
		if held := r.CardsAfter(i, players).Held(); !slices.Contains(n.Sizes, held) {
			n.Sizes, n.rounds = append(n.Sizes, held), append(n.rounds, i)
		}
	}
}

// Most returns the size of an ordinary hand at the end of a deal.
func (n Needs) Most() int { return slices.Max(n.Sizes) }
