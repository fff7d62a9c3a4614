// Package levels says in the table's words how much of a hand is entered, and draws the choice.
package levels

import (
	"houserules/domain/hand"
	"houserules/views/ui"
)

// Offer is one of the four levels that a table chooses among.
type Offer struct {
	Level hand.Level
	Name  string
	// Means says what the table enters, and what it gets for that.
	Means string
	// WithAmounts is the level that adds what each put in, if this one has no amounts.
	WithAmounts hand.Level
}

// Offers run from the least entered to the most.
var Offers = []Offer{
	{hand.WinnerOnly, "Who won", "The game and its winner, in about three taps. Stacks are estimates until they are counted.", hand.ResultOnly},
	{hand.RulingOnly, "Cards shown", "The cards at the showdown, and the referee says who wins. Stacks are estimates until they are counted.", hand.ShowdownOnly},
	{hand.ChipsOnly, "The chips", "Who folds and what the rest put in, a round at a time. The app keeps the pot and every stack.", ""},
	{hand.Everything, "Everything", "The chips, and each card that the table sees. The referee follows the whole hand.", ""},
}

const withAmounts = "with amounts"

// Name is what a level's button says.
func Name(l hand.Level) string {
	for _, o := range Offers {
		switch l {
		case o.Level:
			return o.Name
		case o.WithAmounts:
			return o.Name + ", " + withAmounts
		default:
		}
	}
	return string(l)
}

// forAnotherGame are the levels of a game that the referee does not know.
var forAnotherGame = []ui.Option{
	{Value: string(hand.ChipsOnly), Label: "The pot"},
	{Value: string(hand.WinnerOnly), Label: Name(hand.WinnerOnly)},
	{Value: string(hand.ResultOnly), Label: Name(hand.ResultOnly)},
}

// withoutRules is the one of forAnotherGame that enters as much of the money as l does.
func withoutRules(l hand.Level) hand.Level {
	switch {
	case l.FollowsMoney():
		return hand.ChipsOnly
	case l.HasAmounts():
		return hand.ResultOnly
	}
	return hand.WinnerOnly
}
