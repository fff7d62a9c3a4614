package ledger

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
	"houserules/domain/sheet"
	"houserules/views/ui"
)

// Exhibits shows the ledger's pages for the gallery.
func Exhibits() []ui.Exhibit {
	c := club.New()
	for i, name := range []string{"Ann", "Bob", "<b>Zoë</b>"} {
		c = c.After(club.PlayerAdded{Player: player.ID(i + 1), Name: name})
	}
	seated, short := sampleNight(c, 1), sampleNight(c, 1, 3150, 600, 2200)
	var results []night.Result
	var last *night.Night
	for i, counts := range [][]money.Cents{{3150, 650, 2200}, {0, 4500, 1500}, {2600, 1300, 2225}} {
		last = sampleNight(c, night.Number(i+1), counts...)
		last = after(last, night.Squared{Surplus: last.Surplus(), Remedy: night.OnTheBooks}, night.Ended{})
		results = append(results, last.Result())
	}
	book, empty := ledger.NewBook(c, ledger.New(), results), ledger.NewBook(club.New(), ledger.New(), nil)
	ann, _ := c.Player(1)
	doubt := &sheet.AmbiguityError{Flag: sheet.Dates, Cause: `Line 2: "03/04/2026" could have the day or the month first.`}
	exhibits := []ui.Exhibit{
		{Name: "Cash-out", View: CashOut(CashOutPage{Club: c, Night: seated})},
		{Name: "Cash-out, short", View: CashOut(CashOutPage{Club: c, Night: short})},
		{Name: "Leaving early", View: Leaving(CashOutPage{Club: c, Night: seated}, seated.Countings()[0])},
		{Name: "Corrections", View: Corrections(seated, seated.Purchases()[0].Entry)},
		{Name: "Corrections, of a closed night", View: Corrections(last, 0)},
		{Name: "A closed night", View: Night(NightPage{Book: book, Night: book.Nights[2], Entries: last.Entries(), Seal: "4812-9f3a1c2b77de05aa31c4"})},
		{Name: "Nights", View: Nights(book, calendar.Period{}, 1)},
		{Name: "Debts", View: Debts(book, 1)},
		{Name: "No debts", View: Debts(empty, 1)},
		{Name: "Standings", View: Standings(book, calendar.Period{Year: 2026})},
		{Name: "No standings", View: Standings(empty, calendar.Period{})},
		{Name: "Players", View: Players(book)},
		{Name: "A player", View: Player(book, ann, calendar.Period{}, 1)},
		{Name: "Settings", View: Settings(c)},
		{Name: "Import", View: Import(book)},
		{Name: "Import, with a question", View: Preview(Upload{Name: "poker.csv"}, nil, doubt)},
	}
	for i := range exhibits {
		exhibits[i].Whole = true
	}
	return exhibits
}

// sampleNight has everybody in for 20, in the month of its number, and some of them counted.
func sampleNight(c *club.Club, number night.Number, counts ...money.Cents) *night.Night {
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
