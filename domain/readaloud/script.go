// Package readaloud says a game's rules in words that a dealer can read to the table.
//
// It works from the rules alone, so what it says is true to the options
// chosen, and an invented game is told like any other.
package readaloud

import (
	"fmt"
	"slices"

	"houserules/domain/money"
	"houserules/domain/rules"
)

// Script is a game's rules in whole sentences, in the order in which to read them.
type Script struct {
	// Play is the deal from first card to last.
	Play []string
	// UpCards is what face-up cards set off.
	UpCards []string
	// Winning is the wild cards, the hands that win, and how the pot divides.
	Winning []string
	// Rulings are house rulings: they settle what the game's authors left open.
	Rulings []string
}

// Lines is all that is read aloud, without the rulings.
func (s Script) Lines() []string { return slices.Concat(s.Play, s.UpCards, s.Winning) }

// Of tells a game. The rules may be unfinished, as they are in the builder,
// but their ranks, suits and cards must be real ones or zero.
func Of(r rules.Rules, currency money.Currency) Script {
	t := &teller{Rules: r, currency: currency}
	t.tellPlay()
	t.tellTriggers()
	t.tellJudging()
	return t.script
}

type teller struct {
	rules.Rules
	currency money.Currency
	script   Script
	// step indexes the step that is being told.
	step int
}

// rule notes a house ruling, once however often it comes up.
func (t *teller) rule(format string, args ...any) {
	if ruling := fmt.Sprintf(format, args...); !slices.Contains(t.script.Rulings, ruling) {
		t.script.Rulings = append(t.script.Rulings, ruling)
	}
}

// atMost is the clause for a cap, or nothing where there is none.
func (t *teller) atMost(limit money.Cents) string {
	return when(limit > 0, " (at most "+t.currency.Format(limit)+")")
}

func when(wanted bool, text string) string {
	if wanted {
		return text
	}
	return ""
}
