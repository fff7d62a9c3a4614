// Package historytest plays hands into a night that is held in memory, for tests of what is read back from them.
package historytest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/notation"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// Date is the date of every such night.
const Date calendar.Date = 2026_03_06

// Night is a night with every record that it was given.
type Night struct {
	*night.Night
	t   testing.TB
	all []event.Record
}

// NewNight returns a night that has begun, with nobody seated.
func NewNight(t testing.TB) *Night {
	t.Helper()
	n := &Night{Night: night.New(1), t: t}
	n.Do(n.Begin(Date, money.Dollars))
	return n
}

// Do records what a deciding method returned, as one tap from the tablet.
func (n *Night) Do(events []event.Event, err error) {
	n.t.Helper()
	if err != nil {
		n.t.Fatal(err)
	}
	records := make([]event.Record, len(events))
	for i, e := range events {
		records[i] = event.Record{
			Event: e, Version: n.Version + event.Version(i+1), Hand: n.HandsOf(events)(e), Command: event.CommandID(fmt.Sprint(n.Version)),
			Actor: event.Actor{Name: "Tablet"}, At: Date.Time().Add(20*time.Hour + time.Duration(n.Version)*time.Second),
		}
	}
	n.Night, n.all = n.With(records), append(n.all, records...)
}

// Write plays a hand in the text notation. If a hand is in play, the text must be that hand with more added.
func (n *Night) Write(text string) {
	n.t.Helper()
	for _, tap := range Taps(n.t, n.Night, text) {
		n.Do(tap, nil)
	}
}

// Taps returns the commands that play a written hand into a night: one that
// seats its players and gives them its stacks, if need be, and one for the play that is new, up to each dispute.
func Taps(t testing.TB, n *night.Night, text string) [][]event.Event {
	t.Helper()
	h, err := notation.Read(text)
	if err != nil {
		t.Fatal(err)
	}
	if n.InPlay() {
		return apart(h.Log()[len(n.Hand.Log()):])
	}
	return TapsOf(n, h)
}

// TapsOf is Taps for a hand that has been played elsewhere, and a night with none in play.
func TapsOf(n *night.Night, h *hand.Hand) [][]event.Event {
	began, _ := h.Log()[0].(hand.Began)
	if seating := seat(n, began.Players); len(seating) > 0 {
		return append([][]event.Event{seating}, apart(h.Log())...)
	}
	return apart(h.Log())
}

// apart cuts play before each call of the referee, which is always a command of its own.
func apart(play []event.Event) (commands [][]event.Event) {
	for i, e := range play {
		if i == 0 || e.Kind() == (hand.RefereeCalled{}).Kind() {
			commands = append(commands, nil)
		}
		commands[len(commands)-1] = append(commands[len(commands)-1], e)
	}
	return commands
}

func seat(n *night.Night, players []hand.Entrant) (events []event.Event) {
	for _, p := range players {
		switch _, seated := n.Seat(p.ID); {
		case !seated:
			events = append(events, night.SatDown{Player: p.ID, Name: p.Name}, night.BoughtIn{Player: p.ID, Amount: p.Stack, OnTab: true})
		case n.Stack(p.ID) != p.Stack:
			events = append(events, night.Recounted{Player: p.ID, Was: n.Stack(p.ID), Now: p.Stack})
		}
	}
	return events
}

// Games lists every game of the catalogue as it comes, and one that the referee does not know.
func Games(t testing.TB) (games []rules.Rules) {
	t.Helper()
	choices := []club.Choice{{Game: club.AnotherGame, Name: "Acey-Deucey"}}
	for _, g := range catalogue.Games() {
		choices = append(choices, club.Choice{Game: g.ID})
	}
	for _, choice := range choices {
		game, _, err := club.New().Choose(choice)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

// Simulate plays one random hand, tap by tap, among so many players with stacks of all sizes. Now and then the referee is called.
func (n *Night) Simulate(game rules.Rules, players int, level hand.Level, r *rand.Rand) {
	n.t.Helper()
	entrants := simulate.Setup(game, rules.DefaultStakes(), players, 1).Players
	for i := range entrants {
		entrants[i].Stack = []money.Cents{max(60, 25*money.Cents(game.Lives())), 185, 400, 2000, 2000, 5000}[r.IntN(6)]
	}
	n.Do(seat(n.Night, entrants), nil)
	n.Do(n.Deal(game, rules.DefaultStakes(), level, func(id player.ID) string { return entrants[id-1].Name }))
	for table := simulate.NewPlayers(r, simulate.Hurried); n.InPlay(); {
		n.Do(n.Answer(table.Answer(n.Hand)))
		odds := 40
		if !n.InPlay() || n.Hand.Prompt().Topic == hand.AboutWinners {
			odds = 4
		}
		if r.IntN(odds) == 0 && n.Hand.CheckSettle() == nil {
			n.Do(n.Settle())
		}
	}
}

// Read reads one of the night's hands back from all of its records.
func (n *Night) Read(number int) *history.Hand {
	n.t.Helper()
	h, err := history.Read(n.Number, number, slices.DeleteFunc(slices.Clone(n.all), func(r event.Record) bool { return r.Hand != number }))
	if err != nil {
		n.t.Fatal(err)
	}
	return h
}
