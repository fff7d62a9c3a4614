package rules

import (
	"fmt"
	"reflect"
	"strings"

	"houserules/domain/money"
	"houserules/domain/words"
)

// Unpayable lists the prices, caps and fines that are not whole chips at those stakes.
// It is no part of [Rules.Check], since the same game may suit another table's chips.
func (r Rules) Unpayable(s Stakes) []Problem {
	var problems []Problem
	check := func(part Part, index int, item reflect.Value) {
		eachAmount(item, func(what string, amount money.Cents) {
			if s.Chip > 0 && amount%s.Chip != 0 {
				reason := fmt.Sprintf("%s of %s cannot be paid in %s chips.", words.Capital(words.A(what)), s.Currency.Format(amount), s.Currency.Format(s.Chip))
				problems = append(problems, Problem{Part: part, Number: index + 1, Reason: reason})
			}
		})
	}
	check(InSeats, -1, reflect.ValueOf(struct {
		Ante money.Cents `json:"ante"`
	}{r.Ante}))
	for i, step := range r.Steps {
		check(InSteps, i, reflect.ValueOf(step))
	}
	for i, trigger := range r.Triggers {
		check(InTriggers, i, reflect.ValueOf(trigger))
	}
	return problems
}

// eachAmount visits the amounts of a step or a trigger, calling each by the last word of its name: "up-price" is a price.
func eachAmount(item reflect.Value, visit func(what string, amount money.Cents)) {
	for field, v := range item.Fields() {
		if amount, ok := reflect.TypeAssert[money.Cents](v); ok {
			name := jsonName(field)
			visit(name[strings.LastIndex(name, "-")+1:], amount)
		} else if prices, ok := reflect.TypeAssert[[]money.Cents](v); ok {
			for _, price := range prices {
				visit("price", price)
			}
		} else if v.Kind() == reflect.Struct {
			eachAmount(v, visit)
		}
	}
}
