package ledger_test

import (
	"net/http"
	"strings"
	"testing"

	"houserules/domain/money"
	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

// The entries of threeAtTheTable are known by their versions.
const (
	corrections = "/nights/1/corrections"
	annsBuyIn   = "/nights/1/buy-ins/3"
	cysBuyIn    = "/nights/1/buy-ins/7"
	// firstLeaving is the cash-out of whoever leaves before anything else has happened.
	firstLeaving = "/nights/1/leavings/9"
)

func wantSoundLog(t *testing.T, site *webtest.Site) {
	t.Helper()
	if report, err := site.Store.Verify(t.Context()); err != nil || !report.OK() {
		t.Errorf("%+v, %v", report, err)
	}
}

func TestADealerCorrectsABuyIn(t *testing.T) {
	site, _ := threeAtTheTable(t)
	dealer := site.Pair(role.Dealer)
	page := dealer.Get(corrections).Omits("Discard this night")
	refused := page.Submit(cysBuyIn, fields("amount", "ten", "paid", "cash")).Is(http.StatusUnprocessableEntity).Says(`"ten" is not an amount`)
	if got := refused.Form(cysBuyIn); got.Get("amount") != "ten" || got.Get("paid") != "cash" || refused.Form(annsBuyIn).Get("amount") != "20.00" {
		t.Errorf("came back with %v", got)
	}
	page.Submit("/nights/1/buy-ins", fields("amount", "5")).Says("Choose who bought")
	page.Submit(cysBuyIn, nil).Says("That is what the record already says")
	moved := page.Submit(cysBuyIn, fields("player", "2", "amount", "$10", "paid", "cash")).OK().
		Says("Cy's buy-in of $20 on the tab is corrected to Bob's $10 in cash. Bob's stack is now $30. Cy's stack is now $0.")
	page.Submit(annsBuyIn, fields("do", "strike")).Is(http.StatusConflict)
	moved.Submit(annsBuyIn, fields("do", "strike")).Says("Ann: struck out")
	dealer.Get(cashOut).Says("Chips bought: $30", "In for $30 ($20 on the tab).")
	site.Pair(role.Viewer).Get("/nights/1").Says("is struck out", "Corrected").Omits("Correct the money")
	wantSoundLog(t, site)
}

func TestALeaversMoneyIsCorrectedAfterTheClose(t *testing.T) {
	site, host := threeAtTheTable(t)
	host.Get(cashOut+"/2").Submit(cashOut+"/2", fields("count.2", "32.50", "cash", "1.25"))
	host.Get("/nights/1").Says("Still to be counted: Ann and Cy").Omits("$12.50 over")
	closed := host.Get(cashOut).Says("Chips bought: $60").
		Submit(cashOut, fields("count.1", "20", "count.3", "17.50", "do", "close")).Says("The counts are $10 over").
		Submit(cashOut, fields("remedy", "books", "do", "close"))
	site.Pair(role.Dealer).Get(corrections).Says("The host can reopen it")

	closed.Submit("/nights/1/reopen?then=correct", nil).
		Submit(firstLeaving, fields("cash", "12.50")).Says("The cash that Bob took is corrected from $1.25 to $12.50.").
		Submit("/nights/1/buy-ins", fields("player", "2", "amount", "10", "paid", "tab")).Says("Bob's missed buy-in of $10 on the tab is added.").Omits("stack is now")
	host.Get(cashOut).Says("The counts add up").Submit(cashOut, fields("do", "close")).
		Says("The night is closed", "The cash box pays Ann $7.50", "Bob pays Ann $10", "Cy pays Ann $2.50")
	if file := host.Get("/nights.csv").Body; !strings.Contains(file, "Bob,30.00,32.50,2.50") {
		t.Errorf("the export is\n%s", file)
	}
	wantSoundLog(t, site)
}

func TestADiscardedNightCountsNowhereAndUsesUpNoDebt(t *testing.T) {
	site, host := threeAtTheTable(t)
	host.Get(cashOut).Submit(cashOut, fields("count.1", "20", "count.2", "25", "count.3", "15", "do", "close")).
		Submit("/nights/1/due?from=3&to=2&amount=5.00", fields("do", "carry"))
	host.Get(corrections).Submit("/nights/1/discard", nil).Is(http.StatusConflict).Says("Unmark them first")

	sitDown(t, site, "Bob", "Dee")
	asked := host.Get("/nights/2").Submit("/nights/2/discard", nil)
	host.Get("/standings").Says("Dee")
	asked.Confirm("two players, $40 of chips bought", "If $20 really went into the cash box").Says("The night is discarded", "Start the night")
	host.Get("/nights/2").Says("This night was discarded").Omits("Reopen")
	for _, page := range []string{"/standings", "/nights", "/debts", "/nights.csv", "/standings.csv"} {
		host.Get(page).OK().Omits("Dee")
	}
	host.Get("/debts").Says("Cy pays Bob $5")

	sitDown(t, site, "Bob", "Cy")
	host.Get("/nights/3/cash-out").Submit("/nights/3/cash-out", fields("count.2", "20", "count.3", "20", "do", "close")).Says("Cy pays Bob $5")
	wantSoundLog(t, site)
}

func TestANightsPagesUseItsOwnCurrencyAndTodaysNames(t *testing.T) {
	_, host := threeAtTheTable(t)
	host.Get(cashOut).Submit(cashOut, fields("count.1", "20", "count.2", "25", "count.3", "15", "do", "close"))
	host.Get("/settings").Submit("/settings", fields("currency", "€")).Confirm("played in €")
	host.Get("/players/1").Submit("/players/1/rename", fields("name", "Anna"))
	host.Get("/players/3").Submit("/players/3/merge", fields("into", "2")).OK()
	host.Get("/nights").Omits("€")
	host.Get("/nights/1").Says("Anna buys $20", "Bob (as Cy) buys $20").Omits("€", "Ann buys", "Night 1").
		Submit("/nights/1/reopen", nil).Says("Bob (as Cy)").Omits("€").
		Submit(cashOut, fields("count.3", "6", "chips.3.Blue", "5")).Says("Bob (as Cy)'s colours come to $5").Omits("€")
	host.Get(corrections).Says("Anna bought $20").Omits("€")
}

func TestCorrectingFromTheRecordInABrowser(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob", "Cy")
	d := browsertest.Open(t, site, role.Host, browsertest.Landscape)
	d.Go(cashOut + "/2")
	d.Fill(`[name="count.2"]`, "32.50")
	d.Fill("[name=cash]", "1.25")
	d.Press("Cash out and leave")
	d.WaitText("Bob cashed out $32.50.")
	d.Go("/nights/1")
	d.Shot("night-open")
	d.Press("Correct it: Ann buys $20 of chips, in cash.")
	d.Fill("details[open] [name=amount]", "25")
	d.Audit()
	d.Shot("corrections")
	d.Press("Save the correction")
	d.WaitText("Ann's stack is now $25.")
	d.Resize(browsertest.Phone)
	d.Go("/nights/1")
	d.Press("Correct it: Bob cashes out $32.50, and takes $1.25 from the cash box.")
	d.Fill("details[open] [name=cash]", "12.50")
	d.Audit()
	d.Shot("corrections")
	d.Press("Save the correction")
	d.WaitText("Bob cashed out $32.50 and took $12.50 in cash")
	d.Go("/nights/1")
	d.Audit()
	d.Shot("night-open")
}

func TestTheRunningTotalReadsAmountsAsTheServerDoes(t *testing.T) {
	site := webtest.Start(t)
	sitDown(t, site, "Ann", "Bob")
	d := browsertest.Open(t, site, role.Dealer, browsertest.Landscape)
	d.Go(cashOut)
	for _, typed := range []string{"$18.25", "18,5", "12.50 €", "25¢", "30c", ".05", "12.", "$ 7", "1e2", "0x10", "1.005", "1,000", "1.5c", ".", "six"} {
		want := "“" + typed + "” is not an amount."
		if cents, err := money.Parse(typed); err == nil {
			want = "Counted: $" + cents.Decimal() + " so far."
		}
		d.Fill(`[name="count.1"]`, typed)
		if got := d.Text("output"); got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
	d.Fill(`[name="count.1"]`, "$18.25")
	d.Fill(`[name="count.2"]`, "$20")
	d.WaitText("Chips bought: $40. Counted: $38.25, which is $1.75 short.")
	d.Press("Save the counts")
	d.WaitText("The counts are $1.75 short. There are fewer")
	d.Shot("cash-out")
}
