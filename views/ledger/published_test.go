package ledger_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/domain/audit"
	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/history/historytest"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
	views "houserules/views/ledger"
)

func TestTenYearsOfTwelvePlayersFitInAMegabyte(t *testing.T) {
	const players, seats, months, hands = 12, 7, 120, 40
	r, c := rand.New(rand.NewPCG(10, 12)), club.New()
	for i := range players {
		c = c.After(club.PlayerAdded{Player: player.ID(i + 1), Name: fmt.Sprintf("Maximiliana Fox %d", i+1)})
	}
	last, games := historytest.NewNight(t), slices.DeleteFunc(historytest.Games(t), func(game rules.Rules) bool { return game.Seats < seats })
	var cases []*audit.Case
	for i := range hands {
		game := games[r.IntN(len(games))]
		last.Simulate(game, seats, hand.Everything, r)
		cases = append(cases, audit.Open(last.Read(i+1).Named(c).Discreet()))
	}
	results := []night.Result{last.Result()}
	for i := range months {
		past := results[0]
		past.Number, past.State, past.Players = night.Number(i+2), night.FromFile, nil
		past.Date = calendar.DateOf(historytest.Date.Time().AddDate(0, -1-i, 0), time.UTC)
		for id := player.ID(1); id <= players; id += 2 {
			net := money.Cents(r.IntN(20000) - 10000)
			past.Players = append(past.Players, night.PlayerResult{Player: id, Net: net}, night.PlayerResult{Player: id + 1, Net: -net})
		}
		results = append(results, past)
	}
	html, err := views.Publication{Book: ledger.NewBook(c, ledger.New(), results), Hands: cases, Made: time.Now()}.HTML(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("%d bytes", len(html))
	if got := strings.Count(string(html), `<details id="hand-`); got != hands || len(html) >= 1_000_000 {
		t.Errorf("the file has %d hands in %d bytes", got, len(html))
	}
}
