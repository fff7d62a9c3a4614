package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// value is what the pot is worth to a loser who pays it: fines are left out.
func (h *Hand) value() money.Cents { return h.Pot - h.Fines }

// staysAgain reports whether this deal has another round of guts to come.
func (h *Hand) staysAgain() bool {
	return slices.ContainsFunc(h.Rules.Steps[h.Step+1:], func(s rules.Step) bool { return s.Do == rules.Stay })
}

type stayTurn struct{}

func (stayTurn) ask(h *Hand) *Prompt {
	live, guts := h.Live(), h.step().Guts
	price := h.amount(capped(h.value(), guts.Cap))
	if toDummy := h.amount(capped(h.value(), guts.DummyCap)); guts.Alone == rules.MeetsDummy && toDummy != price {
		price += ", or " + toDummy + " against the dummy"
	}
	return &Prompt{Kind: PickPlayers, Topic: AboutStay, Players: Players{From: live, Max: len(live)},
		Say: fmt.Sprintf("Three, two, one, drop: who stays? A loser pays %s.", price)}
}

func (stayTurn) answer(r *referee, a Answer) {
	r.record(Stayed{Seats: a.Seats})
	if len(a.Seats) != 1 {
		return
	}
	switch s := a.Seats[0]; r.step().Guts.Alone {
	case rules.GetsLeg:
		r.record(LegWon{Seat: s})
	case rules.TakesPot:
		r.award(Uncontested, a.Seats, r.whyAwarded(Uncontested, a.Seats))
	case rules.MeetsDummy:
	}
}

// Stayed says who stayed in a round of guts. All others dropped.
type Stayed struct {
	Seats []Seat `json:"seats,omitempty"`
}

func (Stayed) Kind() event.Kind      { return "stayed" }
func (e Stayed) tell(h *Hand) string { return h.tellWho(e.Seats, "stays", "stay") }

func (e Stayed) apply(h *Hand) {
	live, guts := h.Live(), h.step().Guts
	for _, s := range live {
		p := h.at(s)
		p.Dropped = !slices.Contains(e.Seats, s)
		if p.Dropped && len(e.Seats) > 0 && !h.staysAgain() {
			p.Status = Folded
		}
	}
	h.settling = true
	var turns []turn
	if guts.Draw > 0 && (len(e.Seats) > 1 || len(e.Seats) == 1 && guts.Alone == rules.MeetsDummy) {
		turns = h.drawTurns(e.Seats, guts.Draw, true)
	}
	switch {
	case len(e.Seats) > 1:
		stake := LosersPay
		if guts.Several == rules.MatchPot {
			stake = LosersMatch
		}
		turns = append(turns, showdownTurn{stake: stake, seats: e.Seats, private: guts.Private, byWord: guts.Private})
	case len(e.Seats) == 1 && guts.Alone == rules.MeetsDummy:
		turns = append(turns, dummyTurn{seat: e.Seats[0]}, showdownTurn{stake: AgainstDummy, seats: []Seat{e.Seats[0], Dummy}})
	case len(e.Seats) == 0 && guts.Fine > 0:
		turns = append(turns, showdownTurn{stake: BestFined, seats: live})
	}
	h.endTurn(h.forLevel(turns)...)
}

// dummyTurn deals the dummy as many cards as the lone stayer holds.
type dummyTurn struct {
	unasked
	seat Seat
}

func (t dummyTurn) play(r *referee) {
	r.record(MovedOn{})
	if r.isLive(t.seat) {
		r.serve(Dummy, 0, len(r.Held(t.seat)))
	}
}

// LegWon is a leg for staying alone.
type LegWon struct {
	Seat Seat `json:"seat"`
}

func (LegWon) Kind() event.Kind { return "leg-won" }
func (e LegWon) apply(h *Hand)  { h.at(e.Seat).Legs++ }
func (e LegWon) tell(h *Hand) string {
	return fmt.Sprintf("%s gets a leg, and has %s.", h.Name(e.Seat), words.Number(h.at(e.Seat).Legs+1))
}

// endDeal ends a series if its pot is gone, or somebody has enough legs and more than any other.
func (r *referee) endDeal(legs int) {
	seats := r.playingFor()
	slices.SortStableFunc(seats, func(a, b Seat) int { return r.at(b).Legs - r.at(a).Legs })
	switch leader := r.at(seats[0]); {
	case r.Pot == 0 && r.paidOut:
		r.record(Ended{})
	case legs > 0 && leader.Legs >= legs && (len(seats) == 1 || leader.Legs > r.at(seats[1]).Legs):
		r.award(ByLegs, seats[:1], r.whyAwarded(ByLegs, seats[:1]))
	}
}
