package rules

import (
	"slices"
	"strings"
)

// Goal is what wins a half.
type Goal string

// The goals.
const (
	High      Goal = "high"
	Low       Goal = "low"
	Points    Goal = "points"     // nearest Target, faces ½ and aces 1 or 11
	HoleCard  Goal = "hole-card"  // the highest down card of Suit, or the Lowest
	Badugi    Goal = "badugi"     // the most cards of different ranks and suits, then the lowest
	ThreeCard Goal = "three-card" // straight flush, three of a kind, straight, flush, pair, high card

	// These two go with the steps that bet against the pot, and are judged on the one card of the board.

	Between Goal = "between" // its rank is strictly between a player's two cards
	Higher  Goal = "higher"  // he holds a higher card of its suit
)

// GoalTraits is what is known of a goal without ranking a hand.
type GoalTraits struct {
	goal Goal
	// reads names the fields of Half that go with it, as a rules file does. The check and the builder follow from them.
	reads string
	// Label is the goal as a choice in a list.
	Label string
	// Poker is set if it is won by a poker hand, in which cards can be wild, and ForLow if by the lowest hand.
	Poker, ForLow bool
	// InHole is set if it is won by a down card, which a player may not have.
	InHole bool
	// Printed is set if every card counts as it is printed, so that no twist fits.
	Printed bool
	// Wager is set if each hand wins or loses by itself, against the pot.
	Wager bool
}

var goals = []GoalTraits{
	{goal: High, Label: "The best high", reads: "colour min-cards at-least line own-only wilds natural beats", Poker: true},
	{goal: Low, Label: "The best low", reads: "lowball qualifier line own-only wilds natural beats", Poker: true, ForLow: true},
	{goal: Points, Label: "The nearest total", reads: "target inside", Printed: true},
	{goal: HoleCard, Label: "A hole card of one suit", reads: "suit lowest", InHole: true},
	{goal: Badugi, Label: "The best badugi", reads: "line own-only", ForLow: true, Printed: true},
	{goal: ThreeCard, Label: "The best three-card hand", reads: "line own-only wilds natural beats", Poker: true},
	{goal: Between, Label: "A card between two", Printed: true, Wager: true},
	{goal: Higher, Label: "A higher card of the suit", Printed: true, Wager: true},
}

// Wager returns the only way in which a Wagering action can be judged.
func (a Action) Wager() Judging {
	goal := Higher
	if a == BetBetween {
		goal = Between
	}
	return Judging{Board: Board{Shape: Row, Cards: 1}, Halves: []Half{{Name: HalfName(goal), Goal: goal}}}
}

// Goals lists every goal, the commonest first.
func Goals() (list []Goal) {
	for _, traits := range goals {
		list = append(list, traits.goal)
	}
	return list
}

// Traits describes the goal. An unknown one has none.
func (g Goal) Traits() GoalTraits {
	if i := slices.IndexFunc(goals, func(traits GoalTraits) bool { return traits.goal == g }); i >= 0 {
		return goals[i]
	}
	return GoalTraits{}
}

// Reads reports whether a field of Half, named as in a rules file, goes with the goal.
func (g Goal) Reads(field string) bool {
	return slices.Contains(strings.Fields(g.Traits().reads), field)
}
