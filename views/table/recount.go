package table

import (
	"houserules/domain/money"
	"houserules/domain/player"
)

// putIn is the likeliest total of a player whose bets have yet to be entered, and so are
// gone from in front of him but not from his stack: the one that left him short, if one did.
func (s Scene) putIn(id player.ID, needs money.Cents) (total money.Cents, pending bool) {
	seat, playing := s.playing(id)
	if !playing || !s.hand.AwaitsTotals() {
		return 0, false
	}
	p := s.hand.At(seat)
	if needs > 0 {
		return p.Entered() + p.Stack + needs, true
	}
	return p.Entered(), true
}
