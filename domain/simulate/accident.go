package simulate

import (
	"math/rand/v2"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/hand"
)

// Accident tries one thing that can go wrong at a table. It may be refused.
func Accident(h *hand.Hand, r *rand.Rand) ([]event.Event, error) {
	s := hand.Seat(1 + r.IntN(len(h.Players)))
	slot := func() hand.SlotID {
		if len(h.Slots) == 0 {
			return 0
		}
		return h.Slots[r.IntN(len(h.Slots))].ID
	}
	switch r.IntN(22) {
	case 0:
		return h.Misdeal()
	case 1:
		return h.CallOff()
	case 2:
		return h.ChopPot()
	case 3:
		return h.Kill(s)
	case 4, 5:
		return h.Leave(s)
	case 6:
		return h.DropTo(pick(r, hand.Levels()[1:]))
	case 7, 8, 9:
		return h.Expose(s, []hand.Remedy{hand.StaysUp, hand.Replaced}[r.IntN(2)])
	case 10:
		return h.Restack(s, 500)
	case 11:
		return h.Recount(s, 500)
	case 12:
		return h.Restack(s, -h.At(s).Stack)
	case 20, 21:
		return h.Settle()
	case 13, 14:
		return h.Transpose(slot(), slot())
	}
	return h.Correct(slot(), cards.Deck()[r.IntN(cards.DeckSize)])
}
