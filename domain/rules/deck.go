package rules

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
)

// DeckNeed counts the cards that one deal takes from the deck if nobody folds:
// least when everybody declines every card that he may, and most when
// everybody takes every one. A most above the size of the deck says only that it can run short.
func (r Rules) DeckNeed(players int, burn bool) (least, most int) {
	t := r.CardsAfter(len(r.Steps)-1, players)
	least = r.Judging.Board.Cards + players*t.Dealt + t.mustDraw
	if burn {
		least += max(t.streets-1, 0)
	}
	optional := t.mayDraw
	for _, trigger := range r.Triggers {
		firing := slices.DeleteFunc(cards.Deck(), func(c cards.Card) bool { return !trigger.Matches(c, cards.New(trigger.After, cards.Spades)) })
		e := effects[trigger.Effect]
		optional += len(firing) * (e.draws + players*e.eachDraws)
	}
	return least, least + optional
}

// DeckWarning says what a dealer should know before he chooses the game for
// so many players, or nothing if the deck is sure to last.
func (r Rules) DeckWarning(players int, burn bool) string {
	least, most := r.DeckNeed(players, burn)
	switch {
	case players > r.Seats && least > cards.DeckSize:
		return fmt.Sprintf("%d players would need %d cards, and the deck has %d. The game seats %d.", players, least, cards.DeckSize, r.Seats)
	case players > r.Seats:
		return fmt.Sprintf("The game seats %d, and %d are playing.", r.Seats, players)
	case least > cards.DeckSize:
		return fmt.Sprintf("%d players need %d cards, so the deck runs short unless some fold.", players, least)
	case r.Has(Unbounded):
		return "" // the hitting simply stops with the deck, at any size of table
	case most > cards.DeckSize:
		return fmt.Sprintf("With %d players the deck can run short. The referee will say what to do.", players)
	}
	return ""
}
