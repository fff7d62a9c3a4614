package simulate

import (
	"errors"
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
)

// Setup seats so many players, named A, B, C and so on from the dealer's left, each with the same stack.
func Setup(game rules.Rules, stakes rules.Stakes, players int, stack money.Cents) hand.Setup {
	setup := hand.Setup{Rules: game, Stakes: stakes, Dealer: hand.Seat(players)}
	for i := range players {
		setup.Players = append(setup.Players, hand.Entrant{ID: player.ID(i + 1), Name: string(rune('A' + i)), Stack: stack})
	}
	return setup
}

// Play plays one hand to its end. It fails if the referee refuses an answer
// that it offered, or if a cent or a card is made or lost at any event.
func Play(setup hand.Setup, players *Players) (*hand.Hand, error) {
	h := &hand.Hand{}
	events, err := hand.Begin(setup)
	if err != nil {
		return h, err
	}
	for {
		if err := Apply(h, events); err != nil || h.Over {
			return h, err
		}
		if h.Prompt() == nil {
			return h, errors.New("the hand is not over, and asks nothing")
		}
		answer := players.Answer(h)
		events, err = h.Decide(answer)
		if err != nil {
			return h, fmt.Errorf("to %q, the referee refused %+v: %w", h.Prompt().Say, answer, err)
		}
	}
}

// Apply moves a hand on by some events, checking its money and its cards as it goes.
func Apply(h *hand.Hand, events []event.Event) error {
	for _, e := range events {
		h.Apply(e)
		if err := checkMoney(h); err != nil {
			return fmt.Errorf("after %s: %w", e.Kind(), err)
		}
	}
	return checkCards(h)
}

func checkMoney(h *hand.Hand) error {
	sum := h.Pot
	for _, p := range h.Players {
		sum += p.Net
		if p.Stack < 0 {
			return fmt.Errorf("%s's stack is %s", p.Name, p.Stack)
		}
	}
	switch {
	case sum != 0:
		return fmt.Errorf("the pot and the players' nets add up to %s", sum)
	case h.Pot < 0, h.Over && h.Pot != 0:
		return fmt.Errorf("the pot is left at %s", h.Pot)
	}
	return nil
}

func checkCards(h *hand.Hand) error {
	var seen [256]bool
	out := 0
	for _, c := range h.Slots {
		if c.Place == hand.InDeck {
			continue
		}
		if seen[c.Card] && c.Card.Seen() {
			return fmt.Errorf("%s is in play twice", c.Card)
		}
		seen[c.Card] = true
		out++
	}
	// A dispute can make up more cards than a deck has left, for players who had folded.
	overdrawn := h.Stub == 0 && slices.Contains(h.Log(), event.Event(hand.RefereeCalled{}))
	if h.Level == hand.Everything && !overdrawn && out+h.Stub != h.Rules.Judging.DeckSize() {
		return fmt.Errorf("%d cards are out and %d are in the deck", out, h.Stub)
	}
	return nil
}
