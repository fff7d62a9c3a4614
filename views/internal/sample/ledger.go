package sample

import (
	"fmt"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
)

// Book is three players' three closed nights, with the last of them, whose count was over.
func Book() (book *ledger.Book, last *night.Night) {
	c := club.New()
	for i, name := range []string{"Ann", "Bob", "<b>Zoë</b>"} {
		c = c.After(club.PlayerAdded{Player: player.ID(i + 1), Name: name})
	}
	var results []night.Result
	for i, counts := range [][]money.Cents{{3150, 650, 2200}, {0, 4500, 1500}, {2600, 1300, 2225}} {
		last = Night(c, night.Number(i+1), counts...)
		last = after(last, night.Squared{Surplus: last.Surplus(), Remedy: night.OnTheBooks}, night.Ended{})
		results = append(results, last.Result())
	}
	return ledger.NewBook(c, ledger.New(), results), last
}

// Night has everybody in for 20, in the month of its number, and some of them counted.
func Night(c *club.Club, number night.Number, counts ...money.Cents) *night.Night {
	date, _ := calendar.NewDate(2026, time.Month(number), 9)
	n := after(night.New(number), night.Began{Date: date})
	for id := player.ID(1); id <= 3; id++ {
		n = after(n, night.SatDown{Player: id, Name: c.Name(id)}, night.BoughtIn{Player: id, Amount: 2000, OnTab: id > 1})
	}
	for i, amount := range counts {
		n = after(n, night.Counted{Player: player.ID(i + 1), Was: 2000, Count: night.Count{Amount: amount}})
	}
	return n
}

func after(n *night.Night, events ...event.Event) *night.Night {
	for _, e := range events {
		n = n.With([]event.Record{{
			Event: e, Version: n.Version + 1, Command: event.CommandID(fmt.Sprint(n.Version)),
			Actor: event.Actor{Name: "Tablet"}, At: time.Date(2026, time.Month(n.Number), 9, 20, int(n.Version), 0, 0, time.UTC),
		}})
	}
	return n
}
