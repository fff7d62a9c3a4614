package night

import (
	"slices"

	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
)

// UsualBuyIn is what the latest arrival sat down with, or zero if nobody has bought in.
// Rebuys do not count: a top-up is no guide to a seat.
func (n *Night) UsualBuyIn() (latest BoughtIn) {
	bought := map[player.ID]bool{}
	for _, r := range n.Records() {
		if e, ok := r.Event.(BoughtIn); ok && !bought[e.Player] {
			latest, bought[e.Player] = e, true
		}
	}
	return latest
}

// FirstBuyIn is what a player sat down with, or zero if he has not bought in.
func (n *Night) FirstBuyIn(id player.ID) money.Cents {
	first, _ := list.Find(n.purchases, func(p Purchase) bool { return p.Player == id && p.Amount > 0 })
	return first.Amount
}

// BuyInInDoubt reports whether the buy-in that comes with a player's seat may not be meant for him:
// he is coming back to chips of his own, and it is only the amount that every arrival is offered.
func (n *Night) BuyInInDoubt(id player.ID, amount money.Cents) bool {
	return n.Stack(id) > 0 && amount == n.UsualBuyIn().Amount
}

// UsualLevel is the level to offer for the next hand, given the club's. A club that has
// yet to choose keeps to that of tonight's last game that the referee knew, or else is offered the chips.
func (n *Night) UsualLevel(chosen hand.Level) hand.Level {
	if chosen != "" {
		return chosen
	}
	for _, r := range slices.Backward(n.Records()) {
		if began, ok := r.Event.(hand.Began); ok && len(began.Rules.Steps) > 0 {
			return began.Level
		}
	}
	return hand.ChipsOnly
}
