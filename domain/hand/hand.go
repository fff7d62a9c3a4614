// Package hand referees one game from its first ante to its last payout,
// carried pots and the later deals of a guts game included.
//
// A hand waits for one thing at a time: its Prompt. Decide turns an answer into
// events, or refuses it, and Apply moves the hand on by one event. Events hold
// the referee's verdicts as well as the table's facts, so Apply never ranks a
// card, and a hand's events alone replay it.
//
// Inside, what the hand still has to do is a queue of turns. A step of the
// rules, or a trigger, puts turns on the queue; the event that answers a turn
// takes it off.
package hand

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/rules"
)

// MaxEvents is the most events in one hand. Past half of it no further deal is
// offered, so the limit is met between deals, where the pot can be chopped.
const MaxEvents = 20_000

// Hand is the state of one game. Its exported fields are for reading.
type Hand struct {
	Rules  rules.Rules
	Stakes rules.Stakes
	Level  Level
	// Players sit clockwise; Seat 1 is the first.
	Players []Player
	// FirstDealer chose the game. Dealer deals the current deal.
	FirstDealer, Dealer Seat
	// Deal counts the deals from 1, and Step indexes Rules.Steps.
	Deal, Step int
	// Slots are the cards of this deal that have left the deck, in the order they came.
	Slots []Slot
	// Stub is how many cards are left in the deck. It is only kept at level Everything.
	Stub int
	// Pot is all pots together, with the bets of the current round and the Fines.
	Pot, Fines money.Cents
	// Verdicts are the rulings behind the latest payout or comparison.
	Verdicts []Verdict
	// Flags say where a corrected card would have changed the play of this deal.
	Flags []string
	// Over is set once the pot is empty and the game has ended; Void, if every chip went back.
	Over, Void bool

	log   []event.Event
	turns []turn
	// kept is the prompt, if KeepPrompt has been called since the last event. It is never handed out.
	kept *Prompt
	// firstSlot is the id of Slots[0]. Ids are never reused within a hand.
	firstSlot SlotID
	// previous is the centre rank of the deal before.
	previous cards.Rank
	// setAside is the hand as it was when the referee was called to a dispute, until that is settled. It never changes.
	setAside *Hand
	// passesInTurn is set by PassInTurn.
	passesInTurn bool
	thisDeal
}

// thisDeal is the part of the state that each deal starts afresh.
type thisDeal struct {
	// dealtIn lists the deal's players, eldest first.
	dealtIn []Seat
	// street counts steps and rounds of hits, to tell this one's cards from earlier ones.
	street int
	// upOrder lists the cards that were dealt or turned face up, in order.
	upOrder []SlotID
	// obliged lists this street's firings, so that no card obliges a player twice.
	obliged []Firing
	betting betting
	// straddle is the blind that the player after the big blind chose to post.
	straddle money.Cents
	// resumed lists those whose turn against the pot was still to come at a misdeal.
	resumed []Seat
	// rounds and actions count the betting rounds closed and the bets, calls and checks made.
	rounds, actions int
	// settling is set while a result is being reached, when a last player standing does not end the play.
	settling bool
	// overruled is set from the table's setting aside a ruling until it has made its own.
	overruled bool
	named     []WinnersNamed
	followed  cards.Rank
	// secretFrom indexes the log at this deal's first private event, or is 0.
	secretFrom int
	paidOut    bool
}

// Clone returns a hand that can be moved on without changing h.
func (h *Hand) Clone() *Hand {
	c := &Hand{Players: h.Players[:0:0], Slots: h.Slots[:0:0]}
	h.copyTo(c)
	return c
}

// copyTo makes c a clone, in the room that it has for players and cards.
func (h *Hand) copyTo(c *Hand) {
	players, slots := c.Players[:0], c.Slots[:0]
	*c = *h
	c.kept = nil
	c.Players, c.Slots = slices.Insert(players, 0, h.Players...), slices.Insert(slots, 0, h.Slots...)
	c.turns = slices.Clone(h.turns)
	// These only grow, so the copy can share them until it appends.
	c.log, c.Flags, c.Verdicts = slices.Clip(h.log), slices.Clip(h.Flags), slices.Clip(h.Verdicts)
	c.upOrder, c.obliged, c.named = slices.Clip(h.upOrder), slices.Clip(h.obliged), slices.Clip(h.named)
}

// Log returns the events applied so far. The caller must not change it.
func (h *Hand) Log() []event.Event { return slices.Clip(h.log) }

// fact is an event of a hand. It declares what else it is by being a teller or a doer, and perhaps paying or confidential.
type fact interface {
	event.Event
	// apply makes the event's change to everything but stacks and the pot.
	apply(h *Hand)
}

// Owns reports whether an event belongs to a hand.
func Owns(e event.Event) bool {
	_, ok := e.(fact)
	return ok
}

// Apply moves the hand on by one event. The zero Hand takes a Began first.
// Events of other packages are ignored.
func (h *Hand) Apply(e event.Event) {
	f, ok := e.(fact)
	if !ok {
		return
	}
	for _, p := range Payments(e) {
		h.credit(p.From, -p.Amount)
		h.credit(p.To, p.Amount)
	}
	f.apply(h)
	h.log, h.kept = append(h.log, e), nil
}

// Replay returns the hand that the events make.
func Replay(events []event.Event) *Hand {
	h := &Hand{log: make([]event.Event, 0, len(events))}
	for _, e := range events {
		h.Apply(e)
	}
	return h
}

// Judging is how hands are judged at the current step.
func (h *Hand) Judging() rules.Judging { return h.Rules.JudgingAt(h.Step) }

// step returns the current step, or none in a game that has no steps.
func (h *Hand) step() rules.Step {
	if h.Step < 0 || h.Step >= len(h.Rules.Steps) {
		return rules.Step{}
	}
	return h.Rules.Steps[h.Step]
}

func (h *Hand) amount(c money.Cents) string { return h.Stakes.Currency.Format(c) }
