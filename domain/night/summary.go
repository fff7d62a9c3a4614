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
}

// Outcome is how one player did in a hand.
type Outcome struct {
	Player player.ID
	Net    money.Cents
	// Won is what he took from the pot.
	Won money.Cents
	// Winner is set if he took some of the pot, whether or not the money was entered.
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
			s.Players[e.Seat-1].Winner = true
			s.Pot += e.Amount
		case hand.PotNamed:
			s.Pot = e.Amount
		case hand.Ruled:
			for _, winner := range e.Verdicts[0].Winners() {
				if !h.Level.HasAmounts() && e.Verdicts[0].Amount == 0 && winner != hand.Dummy {
					s.Players[winner-1].Winner = true
				}
			}
		case hand.LegWon:
			s.Players[e.Seat-1].Legs++
		case hand.Matched:
			s.Players[e.Seat-1].Matches++
		}
	}
}
