package history

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/audit"
	"houserules/domain/hand"
	"houserules/domain/history"
)

// Replaying is a hand stopped at one of its story's steps.
type Replaying struct {
	*history.Hand
	Story history.Story
	// Step indexes Story.Steps.
	Step int
	// Chances is set if the hand has chances to show, street by street.
	Chances bool
}

func (r Replaying) step() history.Step { return r.Story.Steps[r.Step] }

// table is the hand to draw at this step. A dispute's ruling is drawn over the dispute, whose cards may not outlast it.
func (r Replaying) table() *hand.Hand {
	at := r.step().At
	if _, settled := r.Play[at-1].Event.(hand.Settled); settled {
		at--
	}
	return r.At(at)
}

// streetEnds lists the steps at which a street ends, after the first step of all.
func (r Replaying) streetEnds() []int {
	ends := []int{0}
	for i, step := range r.Story.Steps {
		if i > 0 && step.At == r.Story.StreetOf(step).To {
			ends = append(ends, i)
		}
	}
	return ends
}

// street finds the nearest end of a street on either side. Where there is none, it is this step.
func (r Replaying) street() (before, after int) {
	before, after = r.Step, r.Step
	for _, end := range r.streetEnds() {
		if end < r.Step {
			before = end
		} else if end > r.Step {
			return before, end
		}
	}
	return before, after
}

func (r Replaying) stops() []int {
	stops := make([]int, len(r.Story.Steps))
	for i, step := range r.Story.Steps {
		stops[i] = step.At
	}
	return stops
}

func (r Replaying) where() string {
	where := r.Story.StreetOf(r.step()).Title
	if len(r.Story.Deals) > 1 {
		where = fmt.Sprintf("Deal %d · %s", r.Story.Deals[r.step().Deal].Number, where)
	}
	return fmt.Sprintf("%s · step %d of %d", where, r.Step+1, len(r.Story.Steps))
}

// ruled lists the pots that this step rules on or pays.
func (r Replaying) ruled(c *audit.Case) []*audit.Pot {
	at := r.step().At - 1
	switch r.Play[at].Event.(type) {
	case hand.Ruled, hand.Settled:
	case hand.Paid, hand.LossPaid, hand.Fined:
		for at > 0 && r.Play[at].Event.Kind() != (hand.Ruled{}).Kind() {
			at--
		}
	default:
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.Pots), func(p *audit.Pot) bool { return p.Ruled != r.Play[at].Version })
}

// say gives a ruling's terms in place of its reasons, which are drawn in full under the table.
func (r Replaying) say(c *audit.Case) string {
	pots := r.ruled(c)
	if !slices.ContainsFunc(pots, func(p *audit.Pot) bool { return p.Paid.Table != nil && p.Ruled == r.Play[r.step().At-1].Version }) {
		return r.step().Say
	}
	terms := []string{"The referee rules:"}
	for _, p := range pots {
		terms = append(terms, p.Then.Terms(p.Paid))
	}
	return strings.Join(terms, " ")
}
