package night

import (
	"cmp"
	"fmt"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Stack is the app's figure for the chips in front of a player.
func (n *Night) Stack(id player.ID) money.Cents { return n.Books[money.Stack(id)] }

// Bought is all the chips that the bank has sold tonight.
func (n *Night) Bought() money.Cents {
	return list.Sum(n.purchases, func(p Purchase) money.Cents { return p.Amount })
}

// restack follows an event that changes some stacks with what that does to the hand in play.
func (n *Night) restack(e event.Event, changes ...Difference) ([]event.Event, error) {
	events := []event.Event{e}
	for _, d := range changes {
		if n.Stack(d.Player)+d.Amount > money.Max {
			return nil, refusal.New(refusal.TooLarge, "A stack can be at most %s.", n.amount(money.Max))
		}
		now := n.after(events)
		s := now.seatInPlay(d.Player)
		_, isRecount := e.(Recounted)
		if s == hand.Nobody || d.Amount == 0 && (!isRecount || !now.Hand.At(s).Estimated) {
			continue
		}
		change := now.Hand.Restack
		if isRecount {
			change = now.Hand.Recount
		}
		more, err := change(s, d.Amount)
		if err != nil {
			return nil, err
		}
		events = append(events, now.settleAbsent(more)...)
	}
	return events, nil
}

// BuyIn returns the events for a buy-in or rebuy, in cash or on the tab. It can be made in mid-hand.
func (n *Night) BuyIn(id player.ID, amount money.Cents, onTab bool) ([]event.Event, error) {
	e := BoughtIn{Player: id, Amount: amount, OnTab: onTab}
	if err := cmp.Or(n.checkSeated(id), n.checkPurchase(e)); err != nil {
		return nil, err
	}
	return n.restack(e, Difference{Player: id, Amount: amount})
}

// BoughtIn is chips going from the bank to a player.
type BoughtIn struct {
	Player player.ID   `json:"player"`
	Amount money.Cents `json:"amount"`
	OnTab  bool        `json:"on-tab,omitzero"`
}

func (BoughtIn) Kind() event.Kind { return "bought-in" }

func (e BoughtIn) applyTo(n *Night, r event.Record) {
	if t := n.counts[e.Player]; t.handedIn {
		t.overtaken = true
		n.counts[e.Player] = t
	}
	n.Books.Post(money.Move{From: money.Bank, To: money.Stack(e.Player), Amount: e.Amount})
	n.setPurchases(append(n.Purchases(), Purchase{Entry: r.Version, BoughtIn: e, at: r.At, made: r.Version}))
}

func (e BoughtIn) tell(n *Night) string {
	return fmt.Sprintf("%s buys %s of chips, %s.", n.seat(e.Player).Name, n.amount(e.Amount), e.how())
}

func (e BoughtIn) terms(n *Night) string { return n.amount(e.Amount) + " " + e.how() }

func (e BoughtIn) how() string {
	if e.OnTab {
		return "on the tab"
	}
	return "in cash"
}

// Recount returns the events for setting a stack to what is really there, bets already made apart.
func (n *Night) Recount(id player.ID, counted money.Cents) ([]event.Event, error) {
	return n.RecountAfter(id, counted, 0)
}

// RecountAfter is Recount for a player who has put a total into the pot, antes apart, which the hand
// has yet to be told. His stack keeps the part not yet entered, so that entering it leaves him the count.
func (n *Night) RecountAfter(id player.ID, counted, putIn money.Cents) ([]event.Event, error) {
	if err := n.checkSeated(id); err != nil {
		return nil, err
	}
	switch {
	case counted < 0:
		return nil, refusal.Invalidf("A stack cannot be less than nothing.")
	case putIn < 0:
		return nil, refusal.Invalidf("Nobody can put in less than nothing.")
	}
	e := Recounted{Player: id, Was: n.Stack(id)}
	if s := n.seatInPlay(id); s != hand.Nobody && n.Hand.AwaitsTotals() {
		e.InPot = max(putIn-n.Hand.At(s).Entered(), 0)
	}
	e.Now = counted + e.InPot
	return n.restack(e, Difference{Player: id, Amount: e.Now - e.Was})
}

// Recounted corrects the app's figure for a stack. Untracked play absorbs the difference.
type Recounted struct {
	Player player.ID   `json:"player"`
	Was    money.Cents `json:"was"`
	Now    money.Cents `json:"now"`
	// InPot is the part of Now that he had put into the pot, and that was still to be entered.
	InPot money.Cents `json:"in-pot,omitzero"`
}

func (Recounted) Kind() event.Kind { return "recounted" }

func (e Recounted) applyTo(n *Night, r event.Record) {
	t := n.counts[e.Player]
	t.countedAt, t.overdrawn, t.estimated, t.overtaken = r.Version, 0, false, true
	n.counts[e.Player] = t
	n.Books.Post(money.Move{From: money.Untracked, To: money.Stack(e.Player), Amount: e.Now - e.Was})
}

func (e Recounted) tell(n *Night) string {
	if e.InPot > 0 {
		return fmt.Sprintf("%s's stack is recounted at %s, besides %s in the pot; the app had %s in all.",
			n.seat(e.Player).Name, n.amount(e.Now-e.InPot), n.amount(e.InPot), n.amount(e.Was))
	}
	return fmt.Sprintf("%s's stack is recounted at %s; the app had %s.", n.seat(e.Player).Name, n.amount(e.Now), n.amount(e.Was))
}
