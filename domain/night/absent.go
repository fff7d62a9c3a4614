package night

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
)

// decideInHand is one of the hand's deciding methods, for a table that some of its players may have left.
// They cannot rebuy, so the hand is lent whatever it finds them short of, and settleAbsent accounts for it.
func (n *Night) decideInHand(decide func(*hand.Hand) ([]event.Event, error)) ([]event.Event, error) {
	var lent []event.Event
	events, err := decide(n.Hand)
	for {
		short, ok := errors.AsType[*hand.ShortError](err)
		if !ok || short.Needs <= 0 || !n.seat(n.Hand.At(short.Seat).ID).Gone {
			break
		}
		lent = append(lent, hand.Restacked{Seat: short.Seat, By: short.Needs})
		events, err = decide(n.after(lent).Hand)
	}
	if err != nil {
		return nil, err
	}
	return n.settleAbsent(append(lent, events...)), nil
}

// settleAbsent adds to events of the hand in play what they need for players who have left it.
// What such a player must pay and no longer holds, and what comes to one who has cashed out, go on paper.
func (n *Night) settleAbsent(events []event.Event) []event.Event {
	if len(n.leavings) == 0 && !slices.ContainsFunc(n.Seats, func(s Seat) bool { return s.Gone }) {
		return events
	}
	books := maps.Clone(n.Books)
	var settled []event.Event
	for _, e := range events {
		books.Post(n.Hand.Moves(e)...)
		for _, s := range n.Seats {
			if short := books[money.Stack(s.Player)]; short < 0 && n.Stack(s.Player) >= 0 {
				owed := PutOnPaper{Player: s.Player, Amount: short}
				books.Post(owed.move())
				settled = append(settled, owed)
			}
		}
		settled = append(settled, e)
	}
	for _, s := range n.Seats {
		if due := books[money.Stack(s.Player)]; due > 0 && n.counting(s.Player).CashedOut {
			settled = append(settled, PutOnPaper{Player: s.Player, Amount: due})
		}
	}
	return settled
}

// PutOnPaper turns chips that are due to a player who left a hand into a debt of the night. The
// bank takes the chips. If Amount is negative they were due from him, and the bank puts them up.
type PutOnPaper struct {
	Player player.ID   `json:"player"`
	Amount money.Cents `json:"amount"`
}

func (PutOnPaper) Kind() event.Kind                   { return "put-on-paper" }
func (e PutOnPaper) applyTo(n *Night, _ event.Record) { n.Books.Post(e.move()) }

func (e PutOnPaper) move() money.Move {
	return money.Move{From: money.Stack(e.Player), To: paper(e.Player), Amount: e.Amount}
}

func (e PutOnPaper) tell(n *Night) string {
	name := n.seat(e.Player).Name
	if e.Amount < 0 {
		return fmt.Sprintf("The bank puts up %s in chips for %s, who left the game and owes it with the night's debts.", n.amount(-e.Amount), name)
	}
	return fmt.Sprintf("The bank takes %s in chips for %s, who has cashed out and is owed it with the night's debts.", n.amount(e.Amount), name)
}
