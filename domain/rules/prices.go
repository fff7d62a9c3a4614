package rules

import (
	"fmt"
	"reflect"
	"strings"

	"houserules/domain/money"
)

// Unpayable lists the prices, caps and fines that are not whole chips at those stakes.
// It is no part of [Rules.Check], since the same game may suit another table's chips.
func (r Rules) Unpayable(s Stakes) []Problem {
	var problems []Problem
	// Every amount is found by its type, and called by the last word of its name: "up-price" is a price.
	var check func(part Part, index int, v reflect.Value)
	check = func(part Part, index int, v reflect.Value) {
		for field, value := range v.Fields() {
			if amount, ok := reflect.TypeAssert[money.Cents](value); ok && s.Chip > 0 && amount%s.Chip != 0 {
				name := jsonName(field)
				reason := fmt.Sprintf("A %s of %s cannot be paid in %s chips.",
					name[strings.LastIndex(name, "-")+1:], s.Currency.Format(amount), s.Currency.Format(s.Chip))
				problems = append(problems, Problem{Part: part, Number: index + 1, Reason: reason})
			} else if value.Kind() == reflect.Struct {
				check(part, index, value)
			}
		}
	}
	for i, step := range r.Steps {
		check(InSteps, i, reflect.ValueOf(step))
	}
	for i, trigger := range r.Triggers {
		check(InTriggers, i, reflect.ValueOf(trigger))
	}
	return problems
}
