// Package sample makes up the clubs, nights and hands that the gallery and the views' tests draw.
// It plays them through the real referee, so that they show only what can happen, and it draws nothing.
package sample

import (
	"fmt"
	"math/rand/v2"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// Cast is who sits at an exhibit's table. The later names try the layout.
var Cast = []string{"Ann", "Bob", "Cat", "Dev", "Eve", "Finn", "Maximiliana Featherstonehaugh", "<b>Zoë</b>", "Maximiliana Fox", "Jo", "Kit", "Lou", "Mo"}

// mostDeals bounds the search for a hand that comes to the moment wanted.
const mostDeals = 200

// Stage is a made-up night at one moment.
type Stage struct {
	Club  *club.Club
	Night *night.Night
}

// Must is for what cannot fail unless an exhibit is wrongly written, which the gallery's test would show.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Seated returns a night at which so many players have sat down and bought in.
func Seated(players int) Stage {
	s := Stage{Club: club.New(), Night: night.New(12)}
	s = s.Then(s.Night.Begin(calendar.DateOf(s.now(), time.UTC), money.Dollars))
	for i, name := range Cast {
		s.Club = s.Club.After(Must(s.Club.AddPlayer(name))...)
		if p, _ := s.Club.Named(name); i < players {
			s = s.Then(s.Night.Sit(p.ID, name, 0))
			s = s.Then(s.Night.BuyIn(p.ID, 20_00, false))
		}
	}
	return s
}

func (s Stage) now() time.Time {
	return time.Date(2026, time.March, 6, 20, 0, int(s.Night.Version), 0, time.UTC)
}

// Then records what a deciding method returned, as one command.
func (s Stage) Then(events []event.Event, err error) Stage {
	records := make([]event.Record, len(Must(events, err)))
	for i, e := range events {
		records[i] = event.Record{
			Event: e, Version: s.Night.Version + event.Version(i+1), Hand: s.Night.HandsOf(events)(e), At: s.now(),
			Command: event.CommandID(fmt.Sprint(s.Night.Version)), Actor: event.Actor{Name: "the tablet"},
		}
	}
	s.Night = s.Night.With(records)
	return s
}

// Until deals a game afresh, with deck after deck, until a hand comes to a moment that stop accepts.
// The prompt is nil once the hand is over.
func (s Stage) Until(choice club.Choice, level hand.Level, stop func(*hand.Hand, *hand.Prompt) bool) Stage {
	game, stakes, err := s.Club.Choose(choice)
	dealt := s.Then(s.Night.Deal(Must(game, err), stakes, level, s.Club.Name))
	for seed := range uint64(mostDeals) {
		players := simulate.NewPlayers(rand.New(rand.NewPCG(seed, 1)), simulate.Style{Fold: 0.08, Raise: 0.15})
		for s := dealt; ; s = s.Then(s.Night.Answer(players.Answer(s.Night.Hand))) {
			if stop(s.Night.Hand, s.Night.Hand.Prompt()) {
				return s
			}
			if !s.Night.InPlay() {
				break
			}
		}
	}
	panic("no hand of " + game.Name + " came to the moment wanted")
}

// At plays a game in full up to a prompt on that topic, once so many cards have left the deck.
func (s Stage) At(game rules.GameID, topic hand.Topic, dealt int, options ...string) Stage {
	choice := club.Choice{Game: game, Options: rules.Options{}}
	for _, name := range options {
		choice.Options[name] = "on"
	}
	return s.Until(choice, hand.Everything, func(h *hand.Hand, p *hand.Prompt) bool {
		return p != nil && p.Topic == topic && len(h.Slots) >= dealt
	})
}
