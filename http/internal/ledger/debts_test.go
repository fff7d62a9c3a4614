package ledger_test

import (
	"math"
	"net/http"
	"slices"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/webtest"
)

// bobAndCyLose closes a night on which the box owes Ann $20, Bob owes her $15 and Cy $5.
func bobAndCyLose(host *webtest.Client) *webtest.Reply {
	return host.Get(cashOut).Submit(cashOut, fields("count.1", "40", "count.2", "5", "count.3", "15", "do", "close"))
}

func TestPayingTooMuchAsksFirst(t *testing.T) {
	_, host := threeAtTheTable(t)
	const payments = "/nights/1/payments"
	asked := bobAndCyLose(host).Submit(payments, fields("from", "2", "to", "1", "amount", "5")).Says("Bob pays Ann $10").
		Submit(payments, fields("from", "2", "to", "1", "amount", "500"))
	host.Get("/debts").Says("Bob owes $10")
	asked.Confirm("Bob owes only $10 for this night", "Bob pays Ann $500").Submit("/debts/2/undo", nil).
		Submit(payments, fields("from", "2", "to", "3", "amount", "1")).Says("Are you sure?", "Cy is owed nothing")
}

func TestReplacingABankerWhoHasBeenPaidAsksFirst(t *testing.T) {
	_, host := threeAtTheTable(t)
	bobAndCyLose(host).Submit("/nights/1/settling", fields("banker", "2")).
		Submit("/nights/1/due?from=2&to=1&amount=35.00", fields("do", "pay")).
		Submit("/nights/1/settling", fields("banker", "3")).Confirm("Bob has already paid").Says("Cy pays Bob $20")
}

func TestAReopenedNightKeepsItsDebtsOnShow(t *testing.T) {
	_, host := threeAtTheTable(t)
	bobAndCyLose(host).Submit("/nights/1/reopen", nil)
	host.Get("/debts").Says("has been reopened", "Bob pays Ann $15", "Ann is owed $40").Omits("Everybody is square")
	host.Get("/nights").Says("Open", "Unpaid")
}

func TestAStalePageCannotMarkADebtThatFellDueAgain(t *testing.T) {
	_, host := threeAtTheTable(t)
	const due = "/nights/1/due?from=3&to=1&amount=5.00"
	closed := bobAndCyLose(host)
	stale := host.Get("/debts")
	closed.Submit(due, fields("do", "pay")).Submit("/nights/1/reopen", nil).
		Submit(cashOut, fields("count.1", "45", "count.3", "10", "do", "close"))
	stale.Submit(due, fields("do", "pay")).Is(http.StatusConflict).Says("marked meanwhile")
	host.Get("/debts").Submit(due, fields("do", "pay")).OK().Omits("Cy owes")
}

// button is where one is on the screen.
type button struct {
	Label string
	X, Y  float64
}

func buttonsOf(d *browsertest.Device) []button {
	return browsertest.Eval[[]button](d, `[...document.querySelectorAll("main .ledger-actions button")].map((b) =>
		({ Label: b.ariaLabel, X: b.getBoundingClientRect().x, Y: b.getBoundingClientRect().y }))`)
}

func TestMarkingADebtMovesNoButton(t *testing.T) {
	site := webtest.Start(t)
	host := site.Pair(role.Host)
	sitDown(t, site, "Ann", "Bob", "Cy")
	bobAndCyLose(host)
	sitDown(t, site, "Ann", "Bob", "Cy")
	host.Get("/nights/2/cash-out").Submit("/nights/2/cash-out", fields("count.1", "0", "count.2", "18", "count.3", "42", "do", "close"))

	d := browsertest.Open(t, site, role.Dealer, browsertest.Phone)
	d.Resize(browsertest.Size{Width: browsertest.Phone.Width, Height: 500})
	d.Go("/debts")
	for _, debt := range []string{"The cash box pays Cy $20", "Bob pays Cy $2", "The cash box pays Ann $20"} {
		browsertest.Eval[bool](d, `(document.querySelector('[aria-label="Mark paid: `+debt+`"]').scrollIntoView({block: "center"}), true)`)
		before := buttonsOf(d)
		d.Press("Mark paid: " + debt)
		d.Wait(`[aria-label="Unmark: ` + debt + `"]`)
		d.Bounce()
		for _, now := range buttonsOf(d) {
			i := slices.IndexFunc(before, func(was button) bool { return was.X == now.X && math.Abs(was.Y-now.Y) < 2 })
			if isNew := now.Label == "Unmark: "+debt; isNew && i >= 0 || !isNew && (i < 0 || before[i].Label != now.Label) {
				t.Errorf("after %q, %+v is out of place among %+v", debt, now, before)
			}
		}
	}
	host.Get("/debts").Says("Ann is owed $20", "Bob owes $15", "Cy owes $5")
	d.Audit()
	d.Shot("debts-marked")
	d.Resize(browsertest.Landscape)
	d.Press("Carry to the next night: Bob pays Ann $15")
	d.WaitText("Carried to the next night")
	d.Shot("debts-marked")
}
