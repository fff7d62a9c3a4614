package ledger_test

import (
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/events"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
	"houserules/projections"
)

func mergeIntoBob(host *webtest.Client, id string) *webtest.Reply {
	return host.Get("/players/"+id).Submit("/players/"+id+"/merge", fields("into", "2"))
}

func playOut(dealer *tabletest.Dealer) {
	dealer.PlayUntil(simulate.NewPlayers(rand.New(rand.NewPCG(1, 2)), simulate.Style{}), nil)
}

func TestAMergeWaitsUntilOnlyOneIsAtTheTable(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	dealer, host := tabletest.Start(t, site, "Ann", "Bob", "Rob", "Cy", "Bobby"), site.Pair(role.Host)
	mergeIntoBob(host, "3").Is(http.StatusConflict).Says("Rob and Bob both have a seat")
	dealer.Tap("leave", "player", "2").OK()
	mergeIntoBob(host, "3").OK().Says("Counts the results of Rob")
	mergeIntoBob(host, "5").Is(http.StatusConflict).Says("Bobby and Bob both have a seat")

	dealer.Tap("deal", "game", "holdem").OK()
	dealer.Tap("leave", "player", "5").OK()
	mergeIntoBob(host, "5").Is(http.StatusConflict).Says("both dealt into the hand in play")
	playOut(dealer)
	warning := mergeIntoBob(host, "5")
	host.Get("/players").Says("Bobby")
	warning.Confirm("Bobby and Bob were dealt into the same hand on " + dealer.Night().Date.Short()).Says("Counts the results of Bobby")
}

func TestEveryPageIsRightAfterAMergeOfTwoWhoSatTogether(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	dealer, host := tabletest.Start(t, site, "Ann", "Bob", "Rob"), site.Pair(role.Host)
	dealer.Tap("deal", "game", "holdem").OK()
	playOut(dealer)
	host.Get(cashOut).Submit(cashOut, fields("count.1", "15", "count.2", "12", "count.3", "33", "do", "close")).
		Submit("/nights/1/settling", fields("banker", "2", "way", "banker")).Says("Bob pays Rob $33").
		Submit("/nights/1/due?from=2&to=3&amount=33.00", fields("do", "pay")).OK()

	const hand = "/nights/1/hands/1"
	walk := func() {
		t.Helper()
		pages := []string{
			"/", "/nights", "/nights/1", "/debts", "/standings", "/players", "/players/2", "/players/3", "/nights.csv", "/standings.csv",
			"/history", "/history?player=2", hand, hand + "/replay", hand + "/pots/1",
		}
		for _, link := range host.Get(hand).Attributes("a", "href") {
			if strings.Contains(link, "/export/") {
				pages = append(pages, link)
			}
		}
		for _, page := range pages {
			host.Get(page).OK().Omits("Bob pays Bob", "Bob and Bob", "Bob, Bob", "Rob pays Rob")
		}
		if report, err := site.Store.Verify(t.Context()); err != nil || !report.OK() {
			t.Errorf("%+v, %v", report, err)
		}
	}
	before := host.Get("/nights.csv").Body + host.Get("/standings.csv").Body + host.Get("/debts").Text()

	mergeIntoBob(host, "3").Confirm("dealt into the same hand")
	walk()
	host.Get("/nights/1").Says("Bob pays Ann $15")
	host.Get("/standings").Says("Bob +$5.00").Omits("Rob")
	host.Get("/players/3").Says("Bob", "+$5", "Owes $15")
	host.Get("/nights.csv").Says("Bob,40.00,45.00,5.00").Omits("Rob")

	host.Get("/nights/1").Submit("/nights/1/reopen", fields("reason", "A recount")).OK()
	walk()
	host.Get(cashOut).Submit(cashOut, fields("do", "close")).Says("The night is closed", "Bob pays Ann $15")

	host.Get("/players/2").Submit("/players/3/unmerge", nil).OK()
	walk()
	if after := host.Get("/nights.csv").Body + host.Get("/standings.csv").Body + host.Get("/debts").Text(); after != before {
		t.Errorf("before the merge:\n%s\nafter undoing it:\n%s", before, after)
	}
}

func TestAMergedPlayerNeverPlaysTwoSeats(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	dealer, host := tabletest.Start(t, site, "Ann", "Bob", "Rob"), site.Pair(role.Host)
	dealer.Tap("leave", "player", "2").OK()
	mergeIntoBob(host, "3").OK()
	for _, name := range []string{"Bob", "Rob"} {
		dealer.Tap("seat", "name", name).Is(http.StatusConflict).Says("Bob already has a seat")
	}
	dealer.Tap("undo").OK()
	dealer.Tap("deal", "game", "holdem").Is(http.StatusConflict).Says("Bob")
	dealer.Tap("leave", "player", "3").OK()
	dealer.Tap("deal", "game", "holdem").OK()
}

func TestTheCurrencyChangesOnlyBetweenNights(t *testing.T) {
	_, host := threeAtTheTable(t)
	change := func(name, value string) *webtest.Reply {
		return host.Get("/settings").Submit("/settings", fields(name, value))
	}
	change("currency", "€").Is(http.StatusConflict).Says("while a night is open")
	if got := change("zone", "america/chicago").OK().Form("/settings").Get("zone"); got != "America/Chicago" {
		t.Errorf("the zone is %q", got)
	}
	host.Get(cashOut).Submit(cashOut, fields("count.1", "30", "count.2", "10", "count.3", "20", "do", "close")).
		Submit("/nights/1/due?from=2&to=1&amount=10.00", fields("do", "carry")).OK()
	change("currency", "€").Is(http.StatusConflict).Says("A debt is carried")
	host.Get("/debts").Submit("/debts/1/undo", nil).OK()
	change("currency", "€").Confirm("New nights will be played in €", "keep their own currency").Says("Saved")
	change("currency", "CHF").Confirm("New nights will be played in CHF, and").Says("Saved")
	change("name", "Fridays").Says("Saved")
}

func TestAPlayersFiguresKeepTheirCurrencies(t *testing.T) {
	site, host := threeAtTheTable(t)
	host.Get(cashOut).Submit(cashOut, fields("count.1", "30", "count.2", "10", "count.3", "20", "do", "close"))
	host.Get("/settings").Submit("/settings", fields("currency", "€")).Confirm()
	host.Get("/players/2").Says("Owes $10", "−$10").Omits("€")

	tabletest.Start(t, site, "Ann", "Bob")
	host.Get("/nights/2/cash-out").Submit("/nights/2/cash-out", fields("count.1", "17", "count.2", "23", "do", "close")).OK()
	host.Get("/players/2").Says("Owes $10", "Is owed €23", "−$10", "+€3").Omits("€7", "$7")
	host.Get("/players/3").Omits("€")
	host.Get("/players").Says("+€3.00 −$10.00")
}

func TestAClubWithNamesThatAreNowRefusedCarriesOn(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host, file := site.Pair(role.Host), "date,player,net\n"
	_, err := site.Store.Run(t.Context(), events.Command{ID: "old-names-0123456789", Actor: event.Actor{Name: "Tablet"}}, func(tx *projections.Tx) error {
		var added []event.Event
		seated := []event.Event{night.Began{Date: 2026_01_16, Currency: "$"}}
		for i, name := range []string{"O'Neil", "O’Neil", "\u3164", "\u202eboB", "The cash box"} {
			id := player.ID(i + 1)
			added, seated = append(added, club.PlayerAdded{Player: id, Name: name}), append(seated, night.SatDown{Player: id, Name: name}, night.BoughtIn{Player: id, Amount: 2000})
			file += "2026-01-09," + name + "," + []string{"-2", "-1", "0", "1", "2"}[i] + "\n"
		}
		n, err := tx.NextNight()
		if err != nil {
			return err
		}
		if err := tx.RecordClub(added...); err != nil {
			return err
		}
		return tx.RecordNight(n.Number, seated...)
	})
	if err != nil {
		t.Fatal(err)
	}
	upload := func(content string) *webtest.Reply {
		return host.Upload("/import", host.Get("/import").Form("/import"), "file", "old.csv", []byte(content))
	}
	upload(file).Submit("/import/read", fields("do", "add")).Says("Added one night")
	upload(file).Says("came in as import 1")
	upload(file + "2026-01-10,O’Neil,0\n").Says("already has one of the file's nights")

	host.Get("/standings").Says("O'Neil −$2.00", "O’Neil −$1.00", "Unnamed (3)", "boB +$1.00", "The cash box (5) +$2.00")
	host.Get("/players/1").Says("O’Neil is another player, written almost the same")
	for _, page := range []string{"/", "/nights/1", cashOut, "/players", "/players/4", "/standings.csv"} {
		host.Get(page).OK().Omits("\u202e")
	}
	host.Get("/players/3").Submit("/players/3/rename", fields("name", "\u2800")).Is(http.StatusUnprocessableEntity).Says("nothing that can be seen").
		Submit("/players/3/rename", fields("name", "Dee")).Says("Formerly Unnamed (3)")
}
