package builder

import (
	"reflect"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/layout"
	"houserules/domain/rules"
)

// preset sets a whole part of a game with one tap.
type preset struct {
	id, label string
	// short is what it adds to the name of a game.
	short string
	set   func(*rules.Rules)
}

var winPresets = []preset{
	{"high", "High", "High", func(r *rules.Rules) { wonBy(r, high) }},
	{"low", "Low", "Low", func(r *rules.Rules) { wonBy(r, low) }},
	{"high-low", "High-low", "High-Low", func(r *rules.Rules) { wonBy(r, high, low) }},
	{"high-spade", "High spade takes half", "High Spade", func(r *rules.Rules) { wonBy(r, high, spade(false)) }},
	{"low-spade", "Low spade takes half", "Low Spade", func(r *rules.Rules) { wonBy(r, high, spade(true)) }},
	{"badugi", "Badugi", "Badugi", func(r *rules.Rules) { wonBy(r, rules.Half{Name: "low", Goal: rules.Badugi}) }},
	{"three-card", "Three-card hands", "Three-Card Hands", func(r *rules.Rules) { wonBy(r, rules.Half{Name: "high", Goal: rules.ThreeCard}) }},
}

func spade(lowest bool) rules.Half {
	return rules.Half{Name: "spade", Goal: rules.HoleCard, Suit: cards.Spades, Lowest: lowest}
}

// wonBy also has the best low showing open a stud that is played for low.
func wonBy(r *rules.Rules, halves ...rules.Half) {
	setHalves(&r.Judging, halves...)
	r.Judging.Showing.By = ""
	if halves[0].Goal == rules.Low && slices.ContainsFunc(r.Steps, rules.Step.BringsUpCards) {
		r.Judging.Showing.By = rules.ByLow
	}
}

var boardPresets = []preset{
	{"no-board", "None", "No Board", func(r *rules.Rules) { withBoard(r, rules.Board{}, nil) }},
	{"flop", "Flop, turn and river", "Flop", func(r *rules.Rules) { withBoard(r, rules.Board{Shape: rules.Row, Cards: 5}, nil, 3, 1, 1) }},
	{"two-boards", "Two boards, half each", "Two Boards", func(r *rules.Rules) {
		withBoard(r, layout.TwoBoards, nil, 6, 2, 2)
		wonBy(r, layout.HalfEach()...)
	}},
	{"cross", "A cross", "Cross", func(r *rules.Rules) { withBoard(r, rules.Board{Shape: rules.Cross, Cards: 5}, nil, 1, 1, 1, 1, 1) }},
	{"ring", "A ring", "Ring", func(r *rules.Rules) { withBoard(r, rules.Board{Shape: rules.Ring, Cards: 5}, nil, 1, 1, 1, 1, 1) }},
	{"two-rows", "Either of two rows of three", "Two Rows", func(r *rules.Rules) {
		withBoard(r, rules.Board{Shape: rules.Lines, Cards: 6, Lines: twoThrees, Layout: twoThrees, Order: "1 4 2 5 3 6"}, nil, 2, 2, 2)
	}},
	{"elevator", "An elevator", "Elevator", func(r *rules.Rules) { withBoard(r, layout.Elevator, nil, 2, 2, 2, 1) }},
	{"square", "Any line of a square", "Square", func(r *rules.Rules) { withBoard(r, layout.Square, nil, 4, 4, 1) }},
	{"wild-card", "A card that makes its rank wild", "Wild Centre", func(r *rules.Rules) {
		withBoard(r, rules.Board{Shape: rules.Aside, Cards: 1}, []rules.Sign{rules.MakesWild}, 1)
	}},
	{"three-signs", "One wild, one dead, one fatal", "Fatal Centre", func(r *rules.Rules) {
		withBoard(r, rules.Board{Shape: rules.Aside, Cards: 3}, []rules.Sign{rules.MakesWild, rules.MakesDead, rules.MakesFatal}, 1, 1, 1)
	}},
}

const twoThrees = "1 2 3 / 4 5 6"

// winsBy and liesAs report whether a game already has what a preset of their kind sets.
func winsBy(p preset, r rules.Rules) bool {
	set := r
	p.set(&set)
	return reflect.DeepEqual(set.Judging.Halves, r.Judging.Halves)
}

func liesAs(p preset, r rules.Rules) bool {
	set := r
	p.set(&set)
	return set.Judging.Board == r.Judging.Board && slices.Equal(set.Judging.Signs, r.Judging.Signs)
}

// offer adds a button for each preset, and reports whether the game is at one of them.
func (b binder) offer(presets []preset, r rules.Rules, has func(preset, rules.Rules) bool) (found bool) {
	for _, p := range presets {
		on := has(p, r)
		b.Presets, found = append(b.Presets, Preset{Choice{string(use) + " " + p.id, p.label}, on}), found || on
	}
	return found
}
