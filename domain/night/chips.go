package night

import (
	"fmt"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Stack is the app's figure for the chips in front of a player.
func (n *Night) Stack(id player.ID) money.Cents { return n.Books[money.Stack(id)] }

// restack follows an event that changes a stack by an amount with what that does to the hand in play.
func (n *Night) restack(e event.Event, id player.ID, by money.Cents) ([]event.Event, error) {
	if n.Stack(id)+by > money.Max {
		return nil, refusal.New(refusal.TooLarge, "A stack can be at most %s.", n.amount(money.Max))
	}
	s := n.seatInPlay(id)
	if s == hand.Nobody || by == 0 {
		return []event.Event{e}, nil
	}
	more, err := n.Hand.Restack(s, by)
	return append([]event.Event{e}, more...), err
}

// BuyIn returns the events for a buy-in or rebuy, in cash or on the tab. It can be made in mid-hand.
func (n *Night) BuyIn(id player.ID, amount money.Cents, onTab bool) ([]event.Event, error) {
	if err := n.checkSeated(id); err != nil {
		return nil, err
	}
	if amount <= 0 || amount > money.Max {
		return nil, refusal.Invalidf("A buy-in is more than nothing, and at most %s.", n.amount(money.Max))
	}
	return n.restack(BoughtIn{Player: id, Amount: amount, OnTab: onTab}, id, amount)
}

// BoughtIn is chips going from the bank to a player.
type BoughtIn struct {
	Player player.ID   `json:"player"`
	Amount money.Cents `json:"amount"`
	OnTab  bool        `json:"on-tab,omitzero"`
}

// Kind implements event.Event.
func (BoughtIn) Kind() event.Kind { return "bought-in" }

func (e BoughtIn) applyTo(n *Night, r event.Record) {
	n.Books.Post(money.Move{From: money.Bank, To: money.Stack(e.Player), Amount: e.Amount})
	s := n.seat(e.Player)
	if s.LastBuyIn, s.LastBoughtAt = e, r.At; e.OnTab {
		s.Tab += e.Amount
	} else {
		s.Cash += e.Amount
	}
}

func (e BoughtIn) tell(n *Night) string {
	how := "in cash"
	if e.OnTab {
		how = "on the tab"
	}
	return fmt.Sprintf("%s buys %s of chips, %s.", n.seat(e.Player).Name, n.amount(e.Amount), how)
}

// Recount returns the events for setting a stack to what is really there, bets already made apart.
func (n *Night) Recount(id player.ID, counted money.Cents) ([]event.Event, error) {
	if err := n.checkSeated(id); err != nil {
		return nil, err
	}
	if counted < 0 {
		return nil, refusal.Invalidf("A stack cannot be less than nothing.")
	}
	return n.restack(Recounted{Player: id, Was: n.Stack(id), Now: counted}, id, counted-n.Stack(id))
}

// Recounted corrects the app's figure for a stack. Untracked play absorbs the difference.
type Recounted struct {
	Player player.ID   `json:"player"`
	Was    money.Cents `json:"was"`
	Now    money.Cents `json:"now"`
}

// Kind implements event.Event.
func (Recounted) Kind() event.Kind { return "recounted" }

func (e Recounted) applyTo(n *Night, _ event.Record) {
	n.Books.Post(money.Move{From: money.Untracked, To: money.Stack(e.Player), Amount: e.Now - e.Was})
}

func (e Recounted) tell(n *Night) string {
	return fmt.Sprintf("%s's stack is recounted at %s; the app had %s.", n.seat(e.Player).Name, n.amount(e.Now), n.amount(e.Was))
}
