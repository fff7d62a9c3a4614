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
	least = r.Judging.Board.Cards
	var optional, held, streets int
	for _, s := range r.Steps {
		switch s.Do {
		case Deal:
			held += s.DownFor(players) + s.Up
			least += players * (s.DownFor(players) + s.Up)
			streets++
		case Share:
			if r.Count(Lay) == 0 {
				streets++
			}
		case Discard:
			held -= s.Cards
		case Draw:
			optional += players * s.Cards
			streets++
		case Trade:
			optional += players
		case Replace:
			least += players
			optional += players * (s.Cards - 1)
		case Hit:
			optional += cards.DeckSize
		case Stay:
			extra := players * s.Guts.Draw
			if s.Guts.Alone == MeetsDummy {
				extra = max(extra, s.Guts.Draw+held)
			}
			optional += extra
		}
	}
	if burn {
		least += max(streets-1, 0)
	}
	for _, t := range r.Triggers {
		firing := len(slices.DeleteFunc(cards.Deck(), func(c cards.Card) bool { return !t.Matches(c, cards.New(t.After, cards.Spades)) }))
		switch t.Effect {
		case Buy:
			optional += firing
		case DealAll:
			optional += firing * players
		}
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
	case r.Count(Hit) > 0:
		return "" // the hitting simply stops with the deck, at any size of table
	case most > cards.DeckSize:
		return fmt.Sprintf("With %d players the deck can run short. The referee will say what to do.", players)
	}
	return ""
}
