package rules

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
)

// Tally counts the cards at some point of a deal in which nobody folds, by the
// steps alone: without what triggers and the players' choices add or take.
type Tally struct {
	// Down and Up are an ordinary hand, whose holder throws down cards before up cards.
	Down, Up int
	// Dealt is how many cards he has been dealt, kept or not. Shared is how many of the board's are turned.
	Dealt, Shared int

	players int
	// mostDown and mostUp are the most that his choices can have left him with.
	mostDown, mostUp int
	laid             bool
	// row is how many cards lie for sale.
	row int
	// mustDraw and mayDraw count the further cards that the whole table takes from the deck.
	mustDraw, mayDraw int
	// lastStreet is how many cards the latest deal gave each player.
	lastStreet int
	// streets counts the times that the dealer has gone to the deck, where he could burn a card.
	streets int
	// dummies counts the rounds in which a dummy can be dealt a hand.
	dummies int
}

// CardsAfter counts the cards of so many players once the step at an index is done; -1 is before the first.
func (r Rules) CardsAfter(step, players int) Tally {
	t := Tally{players: players}
	for _, s := range r.Steps[:step+1] {
		t.add(s)
	}
	return t
}

// Held is the size of an ordinary hand.
func (t Tally) Held() int { return t.Down + t.Up }

func (t *Tally) add(s Step) {
	if does := actions[s.Do].does; does != nil {
		does(t, s)
	}
}

func (t *Tally) deal(s Step) {
	down := s.DownFor(t.players)
	t.Down, t.Up, t.Dealt, t.streets = t.Down+down, t.Up+s.Up, t.Dealt+down+s.Up, t.streets+1
	t.mostDown, t.mostUp, t.lastStreet = t.mostDown+down, t.mostUp+s.Up, down+s.Up
	if s.UpChoice {
		t.mostUp++
	}
}

func (t *Tally) serve(Step) { t.deal(Step{Up: 1}) }

func (t *Tally) market(s Step) {
	t.serve(s)
	t.mustDraw, t.row = t.mustDraw+len(s.Prices)-t.row, len(s.Prices)
}

func (t *Tally) share(s Step) {
	t.Shared += s.Cards
	if !t.laid {
		t.streets++
	}
}

// discard, like reveal, counts nothing for a step that the check refuses, so that the later steps are not blamed for it.
func (t *Tally) discard(s Step) {
	if s.Cards < t.Held() {
		down := min(s.Cards, t.Down)
		t.Down, t.Up = t.Down-down, t.Up-(s.Cards-down)
		t.mostDown, t.mostUp = min(t.mostDown, t.Held()), min(t.mostUp, t.Held())
	}
}

func (t *Tally) reveal(s Step) {
	if s.Cards <= t.mostDown {
		n := min(s.Cards, t.Down)
		t.Down, t.Up = t.Down-n, t.Up+n
		t.mostDown, t.mostUp = t.mostDown-s.Cards, min(t.mostUp+s.Cards, t.Held())
	}
}

func (t *Tally) stay(s Step) {
	drawn := t.players * s.Guts.Draw
	if s.Guts.Alone == MeetsDummy {
		drawn, t.dummies = max(drawn, s.Guts.Draw+t.Held()), t.dummies+1
	}
	t.mayDraw += drawn
}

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
		times := len(firing)
		if trigger.Passed && r.Has(Parting) {
			times = cards.DeckSize // one card can fire in hand after hand
		}
		optional += times * (e.draws + players*e.eachDraws)
	}
	if r.Has(Resizing) {
		// The dummy gets as many cards as the lone stayer, who may have gathered everybody's.
		optional += t.dummies * (players*t.Dealt + optional)
	}
	return least, least + optional
}

// DeckWarning says what a dealer should know before he chooses the game for
// so many players, or nothing if the deck is sure to last.
func (r Rules) DeckWarning(players int, burn bool) string {
	least, most := r.DeckNeed(players, burn)
	deck := r.Judging.DeckSize()
	switch {
	case players > r.Seats && least > deck:
		return fmt.Sprintf("%d players would need %d cards, and the deck has %d. The game seats %d.", players, least, deck, r.Seats)
	case players > r.Seats:
		return fmt.Sprintf("The game seats %d, and %d are playing.", r.Seats, players)
	case least > deck:
		return fmt.Sprintf("%d players need %d cards, so the deck runs short unless some fold.", players, least)
	case r.Has(Unbounded):
		return "" // the hitting simply stops with the deck, at any size of table
	case most > deck:
		return fmt.Sprintf("With %d players the deck can run short. The referee will say what to do.", players)
	}
	return ""
}
