package table

import (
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

// cast is who sits at an exhibit's table. The later names try the layout.
var cast = []string{"Ann", "Bob", "Cat", "Dev", "Eve", "Finn", "Maximiliana Featherstonehaugh", "<b>Zoë</b>", "Maximiliana Fox", "Jo", "Kit", "Lou", "Mo"}

// mostDeals bounds the search for a hand that comes to the moment wanted.
const mostDeals = 200

// stage plays a made-up night through the real referee, so that an exhibit shows only what can happen.
type stage struct {
	club  *club.Club
	night *night.Night
}

// must is for what cannot fail unless an exhibit is wrongly written, which the gallery's test would show.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// seated returns a night at which so many players have sat down and bought in.
func seated(players int) stage {
	s := stage{club: club.New(), night: night.New(12)}
	s = s.then(s.night.Begin(calendar.DateOf(s.now(), time.UTC), money.Dollars))
	for i, name := range cast {
		s.club = s.club.After(must(s.club.AddPlayer(name))...)
		if p, _ := s.club.Named(name); i < players {
			s = s.then(s.night.Sit(p.ID, name, 0))
			s = s.then(s.night.BuyIn(p.ID, firstBuyIn, false))
		}
	}
	return s
}

func (s stage) now() time.Time {
	return time.Date(2026, time.March, 6, 20, 0, int(s.night.Version), 0, time.UTC)
}

// then records what a deciding method returned, as one command.
func (s stage) then(events []event.Event, err error) stage {
	records := make([]event.Record, len(must(events, err)))
	for i, e := range events {
		records[i] = event.Record{
			Event: e, Version: s.night.Version + event.Version(i+1), Hand: s.night.HandOf(e), At: s.now(),
			Command: event.CommandID(num(s.night.Version)), Actor: event.Actor{Name: "the tablet"},
		}
	}
	s.night = s.night.With(records)
	return s
}

// until deals a game afresh, with deck after deck, until a hand comes to a moment that stop accepts.
// The prompt is nil once the hand is over.
func (s stage) until(choice club.Choice, level hand.Level, stop func(*hand.Hand, *hand.Prompt) bool) stage {
	game, stakes, err := s.club.Choose(choice)
	dealt := s.then(s.night.Deal(must(game, err), stakes, level, s.club.Name))
	for seed := range uint64(mostDeals) {
		players := simulate.NewPlayers(rand.New(rand.NewPCG(seed, 1)), simulate.Style{Fold: 0.08, Raise: 0.15})
		for s := dealt; ; s = s.then(s.night.Answer(players.Answer(s.night.Hand))) {
			if stop(s.night.Hand, s.night.Hand.Prompt()) {
				return s
			}
			if !s.night.InPlay() {
				break
			}
		}
	}
	panic("no hand of " + game.Name + " came to the moment wanted")
}

// at plays a game in full up to a prompt on that topic, once so many cards have left the deck.
func (s stage) at(game rules.GameID, topic hand.Topic, dealt int, options ...string) stage {
	choice := club.Choice{Game: game, Options: rules.Options{}}
	for _, name := range options {
		choice.Options[name] = "on"
	}
	return s.until(choice, hand.Everything, func(h *hand.Hand, p *hand.Prompt) bool {
		return p != nil && p.Topic == topic && len(h.Slots) >= dealt
	})
}

func (s stage) scene() Scene { return Public(s.club, s.night) }
