package rules

import "slices"

// Trait is something that several actions or effects have in common. Other
// packages ask for a trait rather than list words, so a new word needs no change there.
type Trait uint

// The traits. Stored hands depend on those that a released word has.
const (
	Betting   Trait = 1 << iota // there is a round of betting
	Comparing                   // hands are judged
	Moving                      // cards are chosen, or come or go other than evenly from the deck
	Resizing                    // hands can be left at different sizes
	Unbounded                   // the players take as many cards as they like, while the deck lasts
	Sharing                     // a player's card becomes everybody's
	Matching                    // a player can be made to match the pot before the game's end
	Parting                     // a card can leave the hand that holds it
	Wagering                    // the players bet against the pot, and not against each other
	AntedOnce                   // later deals have no ante

	serving   // every player gets one up card, which he has some choice of
	preparing // it can come before anybody has a card
	ending    // it is the last step
	growing   // a pool can get more cards than the steps deal it
	folding   // a player can fold outside a round of betting
)

// Has reports whether the action has a trait.
func (a Action) Has(t Trait) bool { return actions[a].traits&t != 0 }

// Ends reports whether the action is one with which a game ends.
func (a Action) Ends() bool { return a.Has(ending) }

// Has reports whether any of the game's steps or triggers has a trait.
func (r Rules) Has(t Trait) bool {
	return slices.ContainsFunc(r.Steps, func(s Step) bool { return s.Do.Has(t) }) ||
		slices.ContainsFunc(r.Triggers, func(trigger Trigger) bool { return effects[trigger.Effect].traits&t != 0 })
}

// OpensOnUpCard reports whether an up card is dealt before the first Bet, so that a bring-in can open the game.
func (r Rules) OpensOnUpCard() bool {
	i := slices.IndexFunc(r.Steps, func(s Step) bool { return s.BringsUpCards() || s.Do == Bet })
	return i >= 0 && r.Steps[i].BringsUpCards()
}
