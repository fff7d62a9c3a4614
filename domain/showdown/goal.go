package showdown

import (
	"cmp"

	"houserules/domain/rules"
)

// goal is the meaning of one rules.Goal. It deals only with ordinary hands: pools,
// wilds, dead cards, special holdings and ties are the same for every goal.
type goal struct {
	// rank finds the best hand in e.marked, and reports whether it has a claim on the
	// half. It sets e.worth, and either e.hand and e.order, or e.marked to the cards that count.
	rank func(r *referee, half *rules.Half, e *entry) bool
	// call gives a hand's code and its name.
	call func(e *entry) (code, name string)
	// margin says why one hand is worth more than another.
	margin func(r *referee, half rules.Half, won, lost *entry) string
	// unclaimed is the sentence for a half on which no hand has a claim. A goal needs it if rank can report false.
	unclaimed func(half rules.Half) string
	// working, where the cards alone do not show how a hand was made, says so as a predicate: "counts the ace as 11".
	working func(e *entry) string
}

// goals is filled by the file of each goal.
var goals = make(map[rules.Goal]*goal)

// goalOf takes a half that names no goal to be for high.
func goalOf(half *rules.Half) *goal { return cmp.Or(goals[half.Goal], goals[rules.High]) }
