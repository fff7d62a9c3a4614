package night

import (
	"houserules/domain/hand"
	"houserules/domain/player"
)

// Estimated reports whether the app's figure for a stack is a guess: since it was last
// counted, the player has been in a hand whose money was not entered.
func (n *Night) Estimated(id player.ID) bool {
	s := n.seatInPlay(id)
	return n.counts[id].estimated || s != hand.Nobody && !n.Hand.Level.HasAmounts() && !n.seat(id).Gone && !n.cashedOutOfHand(id)
}

// cashedOutOfHand reports whether a player has handed in his chips since the last hand began, even if he has come back.
func (n *Night) cashedOutOfHand(id player.ID) bool {
	return n.counts[id].handedIn && n.counts[id].afterHands == len(n.Played)
}

func (n *Night) setEstimated(id player.ID, estimated bool) {
	t := n.counts[id]
	t.estimated = estimated
	n.counts[id] = t
}

// loseTrack marks the stacks of a hand that has ended without amounts. One that has been handed in stays as it was
// counted, and only the figure that the app had for it is a guess.
func (n *Night) loseTrack() {
	if n.Hand.Level.HasAmounts() || n.Hand.Void {
		return
	}
	for _, p := range n.Hand.Players {
		t, left := n.counts[p.ID], n.cashedOutOfHand(p.ID)
		t.estimated, t.appEstimated = !left, t.appEstimated || left
		n.counts[p.ID] = t
	}
}
