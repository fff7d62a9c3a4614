package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// Title names a game with what was chosen: "Baseball (cap $5, steal) with Running Wild".
func Title(r rules.Rules, currency money.Currency) string {
	title := r.Name
	chosen, twisted := Variations(r, currency)
	if len(chosen) > 0 {
		title += " (" + strings.Join(chosen, ", ") + ")"
	}
	if twisted != "" {
		title += " " + twisted
	}
	return title
}

// Variations are the parts of a Title after the name: the version and options, and then the twists, as "with Running Wild".
func Variations(r rules.Rules, currency money.Currency) (chosen []string, twisted string) {
	if r.Version > 1 {
		chosen = append(chosen, fmt.Sprintf("version %d", r.Version))
	}
	if g, err := Find(r.ID); err == nil {
		for _, o := range g.Options {
			if value, ok := r.Options[o.Name]; ok {
				chosen = append(chosen, o.Say(value, currency))
			}
		}
	}
	joint := "with "
	for _, t := range twists {
		if slices.Contains(r.Twists, t.ID) {
			twisted, joint = twisted+joint+t.Name, " and "
		}
	}
	return chosen, twisted
}

// counted has the singular of each option whose name is what its value counts.
var counted = map[string]string{"boards": "board", "cards": "card", "draws": "draw", "jokers": "joker", "legs": "leg", "lives": "life"}

// Say names the option with a value in a few words: "steal", "cap $5", "2 jokers".
func (o Option) Say(value string, currency money.Currency) string {
	name := strings.ReplaceAll(o.Name, "-", " ")
	if amounts := o.Amounts(value); len(amounts) > 0 {
		value = strings.Join(list.Map(amounts, currency.Format), " ")
	}
	switch {
	case o.Kind == Switch && value == "on":
		return name
	case o.Name == goal.Name:
		return value
	case counted[o.Name] != "" && value == "1":
		return "1 " + counted[o.Name]
	case counted[o.Name] != "":
		return value + " " + name
	}
	return name + " " + value
}

// Amount returns the money that a value of an Amount, Cap or Extra option stands for, if any.
func (o Option) Amount(value string) (money.Cents, bool) {
	amount, ok := readAmount(value)
	return amount, ok && (o.Kind == Amount || o.Kind == Cap || o.Kind == Extra)
}

// Amounts returns all the money that a value stands for, in an option of any kind.
func (o Option) Amounts(value string) []money.Cents {
	if amount, ok := o.Amount(value); ok {
		return []money.Cents{amount}
	}
	if amounts, ok := readAmounts(value); ok && o.Kind == Amounts {
		return amounts
	}
	return nil
}

// Credits says, in whole sentences, where the game and the twists laid over it come from, where that is known.
func Credits(r rules.Rules) []string {
	var credits []string
	if g, err := Find(r.ID); err == nil && g.Inventor != "" {
		credits = append(credits, g.Name+" was invented by "+g.Inventor+".")
	} else if g.Varies {
		credits = append(credits, "Houses play this game in many ways, so all of this is a house ruling.")
	}
	for _, t := range twists {
		if slices.Contains(r.Twists, t.ID) {
			credits = append(credits, t.Name+" was invented by "+t.Inventor+".")
		}
	}
	return credits
}
