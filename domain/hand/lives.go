package hand

import (
	"slices"
	"strings"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// lifeTurns takes the table's word on who loses, unless it would rather show the cards.
func (h *Hand) lifeTurns(rules.Step) []turn {
	return []turn{showdownTurn{stake: ForLife, seats: h.Live(), byWord: true}}
}

// takeLives spares the losers if none of the players would have a life left.
func (r *referee) takeLives(losers []Seat) {
	survives := func(s Seat) bool { return r.at(s).Lives > 1 || !slices.Contains(losers, s) }
	if !slices.ContainsFunc(r.inGame(), survives) {
		losers = nil
	}
	r.record(LivesLost{Seats: losers})
}

// LivesLost takes a life from each of some players, or from none if that would have put everybody out.
type LivesLost struct {
	Seats []Seat `json:"seats,omitempty"`
}

func (LivesLost) Kind() event.Kind { return "lives-lost" }

func (e LivesLost) apply(h *Hand) {
	for _, s := range e.Seats {
		if h.at(s).Lives--; h.at(s).Lives == 0 {
			h.retire(s, Out)
		}
	}
}

func (e LivesLost) tell(h *Hand) string {
	if len(e.Seats) == 0 {
		return "Nobody would have a life left, so nobody loses one."
	}
	return strings.Join(list.Map(e.Seats, func(s Seat) string {
		if left := h.at(s).Lives - 1; left > 0 {
			return h.Name(s) + " has " + words.Number(left) + words.Agree(left, " life", " lives") + " left."
		}
		return h.Name(s) + " has no life left, and is out."
	}), " ")
}
