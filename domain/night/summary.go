package night

import (
	"slices"
	"time"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
)

// Summary is one hand in brief. Its figures are filled in when it is Over.
type Summary struct {
	// Number counts the night's hands from 1.
	Number int
	// Began is the version of the hand's first event.
	Began  event.Version
	Game   rules.GameID
	Name   string
	Twists []rules.TwistID
	Dealer player.ID
	// Level is the least that any of it was recorded at.
	Level          hand.Level
	Started, Ended time.Time
	Over, Void     bool
	Deals          int
	// Pot is all that was paid out of the pot or, if the money was not entered, what the table said it was.
	Pot     money.Cents
	Players []Outcome
	// Settled is set if the referee ruled on a dispute at the table.
	Settled bool

	// takers are who took some of each of the hand's verdicts at the table, and amendments those that stand.
	takers     [][]hand.Seat
	amendments []Amendment
}

// Outcome is how one player did in a hand.
type Outcome struct {
	Player player.ID
	Net    money.Cents
	// Won is what he took from the pot.
	Won money.Cents
	// Winner is set if he took some of the pot, whether or not the money was entered. It follows amendments.
	Winner bool
	// Legs and Matches count the legs that he won and the pots that he matched.
	Legs, Matches int
}

func (s Summary) indexOf(id player.ID) int {
	return slices.IndexFunc(s.Players, func(o Outcome) bool { return o.Player == id })
}

func (s Summary) dealt(id player.ID) bool { return s.indexOf(id) >= 0 }

func summaryOf(number int, e hand.Began, r event.Record) Summary {
	s := Summary{Number: number, Began: r.Version, Game: e.Rules.ID, Name: e.Rules.Name, Twists: e.Rules.Twists, Level: e.Level, Started: r.At}
	s.Dealer = e.Players[e.Dealer-1].ID
	s.Players = list.Map(e.Players, func(p hand.Entrant) Outcome { return Outcome{Player: p.ID} })
	return s
}

func (s *Summary) finish(h *hand.Hand, r event.Record) {
	s.Level, s.Ended, s.Over, s.Void, s.Deals = h.Level, r.At, true, h.Void, h.Deal
	s.Players = list.Map(h.Players, func(p hand.Player) Outcome { return Outcome{Player: p.ID, Net: p.Net} })
	if h.Void {
		return // whatever was won has gone back
	}
	for _, e := range h.Log() {
		switch e := e.(type) {
		case hand.Paid:
			s.Players[e.Seat-1].Won += e.Amount
			s.Pot += e.Amount
		case hand.PotNamed:
			s.Pot = e.Amount
		case hand.Ruled:
			s.takers = append(s.takers, list.Map(e.Verdicts, s.takersOf)...)
		case hand.Settled:
			s.takers = append(s.takers, make([][]hand.Seat, len(e.Verdicts))...)
		case hand.LegWon:
			s.Players[e.Seat-1].Legs++
		case hand.Matched:
			s.Players[e.Seat-1].Matches++
		}
	}
	s.nameWinners()
}

// noteDispute sets Settled, given the hand just before an event.
func (s *Summary) noteDispute(h *hand.Hand, e event.Event) {
	switch e := e.(type) {
	case hand.Ruled:
		s.Settled = s.Settled || h.BeingSettled()
	case hand.Settled:
		s.Settled = s.Settled || len(e.Verdicts) > 0
	}
}

// takersOf lists whom a verdict pays from the pot, or would if the money had been entered. It is never nil, as a dispute's is.
func (s *Summary) takersOf(v hand.Verdict) []hand.Seat {
	takers := []hand.Seat{}
	if !s.Level.HasAmounts() && v.Amount == 0 {
		return append(takers, v.Winners()...)
	}
	for _, p := range v.Payments() {
		if p.From == hand.Nobody && p.Amount > 0 {
			takers = append(takers, p.To)
		}
	}
	return takers
}

func (s *Summary) amend(a Amendment) {
	s.amendments = append(slices.Clip(s.amendments), a)
	s.nameWinners()
}

func (s *Summary) reverse(dispute int) {
	s.amendments = slices.DeleteFunc(slices.Clone(s.amendments), func(a Amendment) bool { return a.Dispute == dispute })
	s.nameWinners()
}

func (s *Summary) nameWinners() {
	takers := slices.Clone(s.takers)
	for _, a := range s.amendments {
		for _, ruling := range a.Pots {
			switch i := ruling.Pot - 1; {
			case i >= len(takers) || s.takers[i] == nil: // a dispute, with nothing at stake
			case ruling.Verdict == nil:
				takers[i] = nil
			default:
				takers[i] = s.takersOf(*ruling.Verdict)
			}
		}
	}
	s.Players = slices.Clone(s.Players)
	for i := range s.Players {
		s.Players[i].Winner = slices.Contains(slices.Concat(takers...), hand.Seat(i+1))
	}
}
