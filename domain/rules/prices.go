package rules

import (
	"fmt"

	"houserules/domain/money"
)

// Unpayable lists the prices, caps and fines that are not whole chips at those stakes.
// It is no part of [Rules.Check], since the same game may suit another table's chips.
func (r Rules) Unpayable(s Stakes) []Problem {
	var problems []Problem
	check := func(part Part, index int, what string, amount money.Cents) {
		if s.Chip > 0 && amount%s.Chip != 0 {
			reason := fmt.Sprintf("A %s of %s cannot be paid in %s chips.", what, s.Currency.Format(amount), s.Currency.Format(s.Chip))
			problems = append(problems, Problem{Part: part, Number: index + 1, Reason: reason})
		}
	}
	for i, step := range r.Steps {
		check(InSteps, i, "price", step.UpPrice)
		check(InSteps, i, "cap", step.Guts.Cap)
		check(InSteps, i, "cap", step.Guts.DummyCap)
		check(InSteps, i, "fine", step.Guts.Fine)
	}
	for i, trigger := range r.Triggers {
		check(InTriggers, i, "price", trigger.Price)
		check(InTriggers, i, "cap", trigger.Cap)
	}
	return problems
}
