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

	// verdicts are the hand's at the table; that of a dispute, with nothing at stake, is nil. amendments are those that stand.
	verdicts   []*hand.Verdict
	amendments []Amendment
	matches    []match
	highlights Highlights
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
	owedOn := 0
	for _, e := range h.Log() {
		switch e := e.(type) {
		case hand.DealBegan:
			owedOn = 0
		case hand.Paid:
			s.Players[e.Seat-1].Won += e.Amount
			s.Pot += e.Amount
		case hand.PotNamed:
			s.Pot = e.Amount
		case hand.Ruled:
			owedOn = len(s.verdicts) + 1
			for i := range e.Verdicts {
				s.verdicts = append(s.verdicts, &e.Verdicts[i])
			}
		case hand.Settled:
			s.verdicts = append(s.verdicts, make([]*hand.Verdict, len(e.Verdicts))...)
		case hand.LegWon:
			s.Players[e.Seat-1].Legs++
		case hand.Matched:
			s.Players[e.Seat-1].Matches++
			s.matches = append(s.matches, match{e, owedOn})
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

// takersOf lists whom a verdict pays from the pot, or would if the money had been entered.
func (s *Summary) takersOf(v hand.Verdict) (takers []hand.Seat) {
	if !s.Level.HasAmounts() && v.Amount == 0 {
		return v.Winners()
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

// nameWinners works out the winners and the highlights from the verdicts as amended.
func (s *Summary) nameWinners() {
	verdicts := slices.Clone(s.verdicts)
	for _, a := range s.amendments {
		for _, ruling := range a.Pots {
			if i := ruling.Pot - 1; i < len(verdicts) && s.verdicts[i] != nil {
				verdicts[i] = ruling.Verdict
			}
		}
	}
	var takers []hand.Seat
	for _, v := range verdicts {
		if v != nil {
			takers = append(takers, s.takersOf(*v)...)
		}
	}
	s.Players = slices.Clone(s.Players)
	for i := range s.Players {
		s.Players[i].Winner = slices.Contains(takers, hand.Seat(i+1))
	}
	s.highlights = s.pickHighlights(verdicts)
}
