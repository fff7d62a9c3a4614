package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/showdown"
)

// beatTurn has the players turn their own cards, each until he shows the best hand.
type beatTurn struct {
	unasked
	// seat is who is turning, or else who turned last.
	seat    Seat
	turning bool
}

func (r *referee) setOutToBeat() {
	r.reshuffle(Nobody, 1)
	if r.stub() > 0 {
		r.record(SetOut{For: AboutBeat, Cards: 1})
	}
}

// toBeat returns the strength that a player has to pass, and the opponents who show it. With none, it is the card from the deck.
func (h *Hand) toBeat(s Seat) (most showdown.Strength, holders []Seat) {
	printed := h.Judging()
	printed.Showing.NoWilds = true
	most = showdown.Showing(printed, faces(h.In(ToBeat)), h.Centre())
	for _, other := range h.opponents(s) {
		switch strength := h.strengthShowing(other); {
		case strength > most:
			most, holders = strength, []Seat{other}
		case strength == most && strength > 0:
			holders = append(holders, other)
		}
	}
	return most, holders
}

func (h *Hand) strengthShowing(s Seat) showdown.Strength {
	return showdown.Contending(h.Judging(), faces(h.ups(s)), h.Centre())
}

func (h *Hand) leads(s Seat) bool {
	most, _ := h.toBeat(s)
	return h.strengthShowing(s) > most
}

// sayToBeat names what a player has to beat: "Ann, who shows a pair of sevens".
func (h *Hand) sayToBeat(s Seat) string {
	if _, holders := h.toBeat(s); len(holders) > 0 {
		return h.Name(holders[0]) + ", who shows " + h.Commentary().Showing(holders[0])
	}
	return h.describe(ids(h.In(ToBeat))...)
}

// hasOwnPot reports whether a player is in a side pot that the hand he could not beat is not in.
func (h *Hand) hasOwnPot(s Seat) bool {
	_, holders := h.toBeat(s)
	return slices.ContainsFunc(h.Pots()[1:], func(pot Pot) bool {
		return slices.Contains(pot.Seats, s) && !slices.ContainsFunc(holders, func(best Seat) bool { return slices.Contains(pot.Seats, best) })
	})
}

func (t beatTurn) play(r *referee) {
	switch {
	case !t.turning || !r.isLive(t.seat):
		t.passOn(r)
	case r.leads(t.seat):
		r.record(Turning{Seat: t.seat, Is: Leading})
	case len(r.downs(t.seat)) > 0:
		downs := ids(r.downs(t.seat))
		r.record(Turned{Seat: t.seat, Slots: downs[len(downs)-1:]})
	case r.hasOwnPot(t.seat):
		r.record(Turning{Seat: t.seat, Is: InSidePot})
	default:
		r.record(Turning{Seat: t.seat, Is: Beaten})
	}
}

// passOn leaves the best hand's cards for the showdown, once nobody else has any to turn.
func (t beatTurn) passOn(r *referee) {
	next := first(filter(r.after(t.seat, isLive), func(s Seat) bool { return len(r.downs(s)) > 0 && !r.leads(s) }))
	if next == Nobody {
		r.record(MovedOn{})
	} else {
		r.record(Turning{Seat: next, Is: Chasing})
	}
}

// Standing is where a player is in turning his cards.
type Standing string

// The standings. All but the first end his turn.
const (
	Chasing   Standing = "chasing"     // his turn begins
	Leading   Standing = "leading"     // he shows the best hand, and opens a bet
	Beaten    Standing = "beaten"      // he has no card left, and is out
	InSidePot Standing = "in-side-pot" // he has no card left, and plays on for a pot that the best hand is not in
)

// Turning is the referee's word on a player who turns his cards to beat the best hand.
type Turning struct {
	Seat Seat     `json:"seat"`
	Is   Standing `json:"is"`
}

func (Turning) Kind() event.Kind { return "turning" }

func (e Turning) apply(h *Hand) {
	next := beatTurn{seat: e.Seat, turning: e.Is == Chasing}
	if e.Is == Leading {
		h.endTurn(betTurn{}, next)
		return
	}
	if e.Is == Beaten {
		h.retire(e.Seat, Folded)
	}
	h.endTurn(next)
}

func (e Turning) tell(h *Hand) string {
	format := map[Standing]string{
		Chasing: "It is %s's turn.", Leading: "%s leads.", Beaten: "%s has no card left to turn, and is out.",
		InSidePot: "%s has no card left to turn, and plays on for the side pot.",
	}[e.Is]
	if format == "" {
		return ""
	}
	return fmt.Sprintf(format, h.Name(e.Seat))
}
