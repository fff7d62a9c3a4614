package projections_test

import (
	"crypto/rand"
	"testing"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/events"
	"houserules/events/eventstest"
	"houserules/projections"
	"houserules/projections/projectionstest"
)

// playAt begins a night at one instant, and closes it seven hours later with Ann a dollar up on the books.
func playAt(t *testing.T, store *projections.Store, zone string, began time.Time) {
	t.Helper()
	at := func(when time.Time, decide func(*projections.Tx) error) {
		command := events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Test"}, At: when}
		if _, err := store.Run(t.Context(), command, decide); err != nil {
			t.Fatal(err)
		}
	}
	var number night.Number
	at(began, func(tx *projections.Tx) error {
		settings := tx.Club().Settings
		settings.TimeZone = zone
		changed, err := tx.Club().ChangeSettings(settings)
		if err != nil {
			return err
		}
		ann, welcome, err := tx.Club().Welcome("Ann")
		if err != nil {
			return err
		}
		if err := tx.RecordClub(append(changed, welcome...)...); err != nil {
			return err
		}
		number, err = tx.BeginNight()
		if err != nil {
			return err
		}
		return tx.RecordNight(number, night.SatDown{Player: ann, Name: "Ann"}, night.BoughtIn{Player: ann, Amount: 100})
	})
	at(began.Add(7*time.Hour), func(tx *projections.Tx) error {
		return tx.RecordNight(number, night.Counted{Player: 1, Was: 100, Count: night.Count{Amount: 200}},
			night.Squared{Surplus: 100, Remedy: night.OnTheBooks}, night.Ended{})
	})
}

func TestANightBelongsToTheLocalDateOnWhichItBegan(t *testing.T) {
	t.Parallel()
	// One server plays and another reads, so the reader's book has to catch up every time.
	options := eventstest.Options(t)
	table, reader := projectionstest.OpenOn(t, options), projectionstest.OpenOn(t, options)
	perMonth := map[calendar.Period]int{}
	for i, c := range []struct {
		zone, began string
		want        calendar.Date
	}{
		{"America/Chicago", "2026-01-01T02:00:00Z", 2025_12_31}, // ends in the new year
		{"America/Chicago", "2026-02-01T05:59:59Z", 2026_01_31},
		{"America/Chicago", "2026-02-01T06:00:00Z", 2026_02_01},
		{"America/Chicago", "2026-03-08T05:30:00Z", 2026_03_07}, // the clocks go forward during it
		{"America/Chicago", "2026-04-01T05:30:00Z", 2026_04_01}, // still March by winter time
		{"America/Chicago", "2026-11-01T04:30:00Z", 2026_10_31}, // the month ends and the clocks go back during it
		{"America/Chicago", "2026-12-01T05:30:00Z", 2026_11_30}, // already December by summer time
		{"Australia/Sydney", "2023-03-31T13:00:00Z", 2023_04_01},
		{"Australia/Sydney", "2023-04-01T12:59:59Z", 2023_04_01}, // the clocks go back during it
		{"Australia/Sydney", "2023-04-30T13:30:00Z", 2023_04_30}, // already May by summer time
		{"Australia/Sydney", "2023-09-30T13:30:00Z", 2023_09_30}, // the month ends and the clocks go forward during it
		{"Australia/Sydney", "2024-02-29T12:00:00Z", 2024_02_29},
	} {
		began, err := time.Parse(time.RFC3339, c.began)
		if err != nil {
			t.Fatal(err)
		}
		playAt(t, table, c.zone, began)
		book, err := reader.Book(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		month := c.want.Month()
		perMonth[month]++
		if n, err := book.Night(night.Number(i + 1)); err != nil || n.Date != c.want {
			t.Errorf("%+v: dated %v, %v", c, n.Date, err)
		}
		if rows := book.Standings(month).Rows; len(rows) != 1 || int(rows[0].Net) != 100*perMonth[month] {
			t.Errorf("%+v: %v has %+v", c, month, rows)
		}
	}
}
