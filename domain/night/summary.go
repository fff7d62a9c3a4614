package night

import (
	"time"

	"houserules/domain/event"
	"houserules/domain/hand"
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
	// Pot is all that was paid out of the pot.
	Pot     money.Cents
	Players []Outcome
}

// Outcome is how one player did in a hand.
type Outcome struct {
	Player player.ID
	Net    money.Cents
	// Won is what he took from the pot.
	Won money.Cents
	// Legs and Matches count the legs that he won and the pots that he matched.
	Legs, Matches int
}

func summaryOf(number int, e hand.Began, r event.Record) Summary {
	s := Summary{Number: number, Began: r.Version, Game: e.Rules.ID, Name: e.Rules.Name, Twists: e.Rules.Twists, Level: e.Level, Started: r.At}
	for i, p := range e.Players {
		s.Players = append(s.Players, Outcome{Player: p.ID})
		if hand.Seat(i+1) == e.Dealer {
			s.Dealer = p.ID
		}
	}
	return s
}

func (s *Summary) finish(h *hand.Hand, r event.Record) {
	s.Level, s.Ended, s.Over, s.Void, s.Deals = h.Level, r.At, true, h.Void, h.Deal
	tally := map[hand.Seat]Outcome{}
	count := func(seat hand.Seat, add Outcome) {
		o := tally[seat]
		tally[seat] = Outcome{Won: o.Won + add.Won, Legs: o.Legs + add.Legs, Matches: o.Matches + add.Matches}
	}
	for _, e := range h.Log() {
		switch e := e.(type) {
		case hand.Paid:
			count(e.Seat, Outcome{Won: e.Amount})
		case hand.LegWon:
			count(e.Seat, Outcome{Legs: 1})
		case hand.Matched:
			count(e.Seat, Outcome{Matches: 1})
		case hand.Voided:
			clear(tally)
		}
	}
	s.Players = make([]Outcome, len(h.Players))
	for i, p := range h.Players {
		o := tally[hand.Seat(i+1)]
		o.Player, o.Net = p.ID, p.Net
		s.Players[i], s.Pot = o, s.Pot+o.Won
	}
}
