package hand

import (
	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/showdown"
)

// catchScandals kills the hands with a scandal showing, where the game does so at once, and reports whether there were any.
func (r *referee) catchScandals() bool {
	if r.settling || r.cardless() || !r.Rules.Judging.Scandal.AtOnce || r.inMidPass() {
		return false
	}
	caught := filter(r.Live(), r.showsScandal)
	for _, s := range caught {
		r.record(Caught{Seat: s})
	}
	return len(caught) > 0
}

// showsScandal spares a hand that could still be a flush of the dead suit, which nothing kills. The showdown decides that one.
func (h *Hand) showsScandal(s Seat) bool {
	j, showing := h.Judging(), faces(h.ups(s))
	down, up := h.usualHand()
	offSuit := filter(showing, func(c cards.Card) bool { return c.Suit() != j.DeadSuit })
	couldFlush := j.DeadSuit != 0 && max(down+up, len(h.Held(s)))-len(offSuit) >= 5
	return !couldFlush && showdown.Scandalous(j, h.withoutDeadRanks(showing))
}

// Caught is a hand dying of a scandal among its up cards.
type Caught struct {
	Seat Seat `json:"seat"`
}

func (Caught) Kind() event.Kind { return "caught" }
func (e Caught) apply(h *Hand)  { h.retire(e.Seat, Dead) }
func (e Caught) tell(h *Hand) string {
	return h.Name(e.Seat) + " has a scandal showing: the hand is dead."
}
