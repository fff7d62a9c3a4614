package table

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
)

// latestHands is how many of his own hands a player's phone lists.
const latestHands = 5

// BackgroundKey is the same for two scenes only if their Background is. Most
// taps leave it alone, so the rules and the last ruling are not drawn again for each.
func (s Scene) BackgroundKey() string {
	var key strings.Builder
	fmt.Fprint(&key, s.club.Version, s.number())
	if !s.inPlay() {
		fmt.Fprint(&key, " at ", s.version())
		return key.String()
	}
	h := s.night.Hand
	fmt.Fprintf(&key, " %d %p %t", s.night.Played[len(s.night.Played)-1].Started.UnixMicro(), h.Verdicts, h.HasSecrets())
	for _, seat := range s.night.Seats {
		fmt.Fprint(&key, " ", seat.Player, int64(seat.Cash+seat.Tab), int64(s.night.Stack(seat.Player)-h.At(s.seatOf(seat.Player)).Net), s.estimated(seat.Player))
	}
	return key.String()
}

// lastRuled returns the hand that holds the latest ruling, this one or the one before, and its number. It is nil if neither does.
func (s Scene) lastRuled() (*hand.Hand, int) {
	number := len(s.night.Played)
	if len(s.hand.Verdicts) > 0 {
		return s.hand, number
	}
	var events []event.Event
	for _, r := range s.night.Records() {
		if r.Hand == number-1 {
			events = append(events, r.Event)
		}
	}
	if before := hand.Replay(events); len(before.Verdicts) > 0 {
		for i, p := range before.Players {
			before.Players[i].Name = s.name(p.ID)
		}
		return before, number - 1
	}
	return nil, 0
}

// ownHand is how one player did in one hand.
type ownHand struct {
	night.Summary
	own night.Outcome
}

// result is his net or, if the money was not entered, whether he won.
func (h ownHand) result(currency money.Currency) string {
	switch {
	case h.Level.HasAmounts():
		return currency.Signed(h.own.Net)
	case h.Void:
		return "void"
	case h.own.Winner:
		return "won"
	}
	return "lost"
}

// ownHands lists a player's latest finished hands, newest first.
func (s Scene) ownHands(id player.ID) (hands []ownHand) {
	for _, played := range slices.Backward(s.night.Played) {
		i := slices.IndexFunc(played.Players, func(o night.Outcome) bool { return o.Player == id })
		if played.Over && i >= 0 && len(hands) < latestHands {
			hands = append(hands, ownHand{played, played.Players[i]})
		}
	}
	return hands
}
