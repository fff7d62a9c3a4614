package http_test

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/events/eventstest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// clock stands still at what it was last set to.
type clock struct{ now atomic.Pointer[time.Time] }

func (c *clock) Now() time.Time { return *c.now.Load() }

// lateClub is a server whose clock the test sets, and its host.
type lateClub struct {
	*webtest.Client
	t     *testing.T
	site  *webtest.Site
	clock *clock
}

func newLateClub(t *testing.T, zone, now string) lateClub {
	c := lateClub{t: t, clock: &clock{}}
	c.set(now)
	options := eventstest.Options(t)
	options.Clock = c.clock
	c.site = webtest.StartOn(t, options, nil).Site
	c.Client = c.site.Pair(role.Host)
	c.Get("/settings").Submit("/settings", url.Values{"zone": {zone}}).OK()
	return c
}

// set takes the time on the club's wall. The server gets it in UTC, as in a container.
func (c lateClub) set(wall string) {
	now, err := time.Parse("2 Jan 2006 15:04 -07", wall)
	must(c.t, err)
	c.clock.now.Store(new(now.UTC()))
}

// close counts the chips of Ann, Bob and Cy.
func (c lateClub) close(night, ann, bob, cy string) {
	page := "/nights/" + night + "/cash-out"
	c.Get(page).Submit(page, url.Values{"count.1": {ann}, "count.2": {bob}, "count.3": {cy}, "do": {"close"}}).Says("The night is closed.")
}

// In Los Angeles this night begins when UTC is in November already, and the clocks go back before it ends.
func TestANightOverMidnightBelongsToTheMonthItBeganIn(t *testing.T) {
	t.Parallel()
	c := newLateClub(t, "America/Los_Angeles", "31 Oct 2037 20:00 -07")
	c.Get("/settings").Submit("/next-game", url.Values{"date": {"2037-10-31"}}).OK()
	c.Get("/home").Says("31 October", "Today")
	dealer := tabletest.Start(t, c.site, "Ann", "Bob", "Cy")
	players := simulate.NewPlayers(rand.New(rand.NewPCG(1, 2)), simulate.Friendly)
	for _, span := range [][2]string{
		{"31 Oct 2037 23:58 -07", "1 Nov 2037 00:03 -07"},
		{"1 Nov 2037 01:50 -07", "1 Nov 2037 01:55 -07"},
		{"1 Nov 2037 01:10 -08", "1 Nov 2037 01:15 -08"},
	} {
		c.set(span[0])
		dealer.Tap("deal", "game", "five-card-draw").OK()
		c.set(span[1])
		dealer.PlayUntil(players, func(*hand.Prompt) bool { return false })
		dealer.Tap("undo").OK()
		dealer.Tap("redo").OK()
	}
	dealer.Tap("buy-in", "player", "2", "amount", "10", "paid", "tab").OK()
	c.Get("/standings?month=2037-10").Says("Ann", "Bob", "Cy")
	c.set("1 Nov 2037 02:30 -08")
	c.close("1", "45", "5", "20")

	isOctobers := func(rows ...string) {
		t.Helper()
		c.Get("/nights/1").Says("31 Oct 2037")
		c.Get("/standings?month=2037-10").Says(rows...)
		c.Get("/standings.csv?month=2037-11").OK().Omits("Ann")
		if file := c.Get("/nights.csv").OK().Body; strings.Count(file, "2037-10-31") != 3 || strings.Contains(file, "2037-11") {
			t.Errorf("the export is:\n%s", file)
		}
	}
	isOctobers("Ann +$25.00", "Bob −$25.00")
	for n, began := range map[string]string{"1": "23:58", "2": "01:50", "3": "01:10"} {
		c.Get("/nights/1/hands/"+n).Says("31 Oct", began).Omits("1 Nov")
	}
	c.Get("/history").Says("Saturday 31 October 2037 Results Hand 3").Omits("November")
	c.Get("/debts").Says("Saturday 31 October 2037 The cash box pays Ann $45")
	c.Get("/records?month=2037-10").Says("Best night +$25 Ann · 31 Oct 2037")
	c.Get("/home").Says("No date has been set")
	eventually(t, "the night is backed up", func() error { return c.hasBackup("houserules-2037-11-01T103000Z-") })

	c.set("3 Nov 2037 18:00 -08")
	c.Get("/nights/1").Submit("/nights/1/reopen", nil).OK()
	c.close("1", "44", "5", "21")
	isOctobers("Ann +$24.00", "Cy +$1.00")

	c.set("30 Nov 2037 23:59 -08")
	tabletest.Start(t, c.site, "Ann", "Bob", "Cy")
	c.set("1 Dec 2037 00:01 -08")
	c.close("2", "10", "30", "20")
	c.Get("/standings").Says("Player Oct Nov Total", "Ann +$24.00 +$24.00 −$10.00 +$14.00 +$14.00")
	report, err := c.site.Store.Verify(t.Context())
	if err != nil || !report.OK() {
		t.Errorf("verifying: %+v, %v", report, err)
	}
}

func (c lateClub) hasBackup(prefix string) error {
	if page := c.Get("/host"); !strings.Contains(page.Body, prefix) {
		return errors.New(page.Text())
	}
	return nil
}

// In Auckland the year ends while UTC has half a day of it left.
func TestTheYearsChampionWaitsForItsLastNight(t *testing.T) {
	t.Parallel()
	c := newLateClub(t, "Pacific/Auckland", "30 Dec 2037 20:00 +13")
	tabletest.Start(t, c.site, "Ann", "Bob", "Cy")
	c.close("1", "25", "15", "20")
	c.set("31 Dec 2037 23:59 +13")
	c.Get("/seasons/2037").Says("Ann leads").Omits("is the champion")
	tabletest.Start(t, c.site, "Ann", "Bob", "Cy")

	c.set("1 Jan 2038 00:00 +13")
	c.Get("/seasons/2037").Says("Ann leads", "is still open").Omits("is the champion")
	c.close("2", "10", "35", "15")
	c.Get("/seasons/2037").Says("Bob is the champion +$10")
	c.Get("/publish").OK().Says("Poker night, 1 Jan 2038", "31 Dec 2037", "Won by Bob")

	tabletest.Start(t, c.site, "Ann", "Bob", "Cy")
	c.close("3", "0", "0", "60")
	c.Get("/nights/3").Says("1 Jan 2038")
	c.Get("/seasons/2037").Says("Bob is the champion +$10")
	c.Get("/seasons/2038").Says("Cy leads")
}
