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

// ruled lists the verdicts that this step makes or carries out.
func (r Replaying) ruled(then *hand.Hand) []hand.Verdict {
	switch r.Play[r.step().At-1].Event.(type) {
	case hand.Ruled, hand.Paid, hand.LossPaid, hand.Fined:
		return then.Verdicts
	}
	return nil
}

// amended lists the pots that this step rules on or pays, and that have since been amended.
func (r Replaying) amended(c *audit.Case, then *hand.Hand) []*audit.Pot {
	now := r.Play[r.step().At-1].Version
	soFar := slices.DeleteFunc(slices.Clone(c.Pots), func(p *audit.Pot) bool { return p.Ruled > now })
	latest := soFar[len(soFar)-len(r.ruled(then)):]
	return slices.DeleteFunc(latest, func(p *audit.Pot) bool { return !p.Amended })
}

// say gives a ruling's terms in place of its reasons, which are drawn in full under the table.
func (r Replaying) say(then *hand.Hand) string {
	ruled, ok := r.Play[r.step().At-1].Event.(hand.Ruled)
	if !ok || !slices.ContainsFunc(ruled.Verdicts, func(v hand.Verdict) bool { return v.Table != nil }) {
		return r.step().Say
	}
	terms := []string{"The referee rules:"}
	for _, v := range ruled.Verdicts {
		terms = append(terms, then.Terms(v))
	}
	return strings.Join(terms, " ")
}
