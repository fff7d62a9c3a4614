package night

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// PayPlayer returns the events for some players each handing another chips, at any time: a bounty, or a side bet.
// It is no part of any hand's result. It fails with a ShortError if a stack that is not an estimate lacks the amount.
func (n *Night) PayPlayer(from []player.ID, to player.ID, amount money.Cents) ([]event.Event, error) {
	everybody := append([]player.ID{to}, from...)
	switch {
	case len(from) == 0 || to == 0:
		return nil, refusal.Invalidf("Tap who pays and who gets it, and then the amount.")
	case len(slices.Compact(slices.Sorted(slices.Values(everybody)))) < len(everybody):
		return nil, refusal.Invalidf("Nobody can pay himself, or pay twice in one go.")
	case amount <= 0 || amount > money.Max:
		return nil, refusal.Invalidf("A payment has to be more than nothing, and at most %s.", n.amount(money.Max))
	}
	for _, id := range everybody {
		if err := n.checkSeated(id); err != nil {
			return nil, err
		}
	}
	e := PlayerPaid{From: from, To: to, Amount: amount}
	changes := []Difference{{Player: to, Amount: amount * money.Cents(len(from))}}
	for _, id := range from {
		lacks := max(amount-n.Stack(id), 0)
		if lacks > 0 && !n.Estimated(id) {
			return nil, &ShortError{Player: id, ShortError: hand.Short(n.seat(id).Name, n.Stack(id), amount, n.Currency)}
		}
		changes = append(changes, Difference{Player: id, Amount: lacks - amount})
	}
	// The payers first, so that a debt which the hand takes at once from the payee finds every stack as it is.
	slices.Reverse(changes)
	return n.restack(e, changes...)
}

// PlayerPaid is chips going from each of some players to another, outside any hand.
// Untracked play makes up what an estimated stack lacks.
type PlayerPaid struct {
	From   []player.ID `json:"from"`
	To     player.ID   `json:"to"`
	Amount money.Cents `json:"amount"`
}

func (PlayerPaid) Kind() event.Kind { return "player-paid" }

func (e PlayerPaid) applyTo(n *Night, _ event.Record) {
	for _, id := range e.From {
		own := min(e.Amount, max(n.Stack(id), 0))
		n.Books.Post(
			money.Move{From: money.Stack(id), To: money.Stack(e.To), Amount: own},
			money.Move{From: money.Untracked, To: money.Stack(e.To), Amount: e.Amount - own},
		)
	}
}

func (e PlayerPaid) tell(n *Night) string {
	names := list.Map(e.From, func(id player.ID) string { return n.seat(id).Name })
	return fmt.Sprintf("%s %s %s %s.", words.And(names), words.Agree(len(names), "pays", "each pay"), n.seat(e.To).Name, n.amount(e.Amount))
}
