package ledger

import (
	"cmp"
	"math"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/settle"
	"houserules/events"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/projections"
	views "houserules/views/ledger"
	"houserules/views/ui"
)

func showDebts(c *web.Context, book *ledger.Book) error {
	_, page, err := listing(c)
	if err != nil {
		return err
	}
	since := c.Fields().Optional(views.SinceParam).IntOr(int(book.Ledger.Version))
	return c.Render(views.DebtsSince(book, page, event.Version(since)))
}

// onDebts runs a command about debts, and goes back to the page that it was sent from.
func onDebts(c *web.Context, expect events.Stream, run func(*commands.Tx) error) error {
	return c.Do(expect, cmp.Or(c.Back(), "/debts"), "", run)
}

func readPayment(c *web.Context) (settle.Payment, error) {
	f := c.Fields()
	payment := settle.Payment{From: f.Required("from").Player(), To: f.Required("to").Player(), Amount: f.Required("amount").Money()}
	return payment, f.Err
}

func settleDue(c *web.Context) error {
	payment, err := readPayment(c)
	if err != nil {
		return err
	}
	// A sender who does not say what was shown is taken to have seen everything.
	due := commands.Due{Night: c.NightNumber(), Payment: payment, Seen: event.Version(c.Fields().Optional(ui.VersionField).IntOr(math.MaxInt))}
	how := (*ledger.Book).MarkPaid
	if c.FormValue("do") == "carry" {
		how = (*ledger.Book).Carry
	}
	return onDebts(c, web.AnyVersion, func(tx *commands.Tx) error { return tx.SettleDue(due, how) })
}

func payOther(c *web.Context) error {
	payment, err := readPayment(c)
	if err != nil {
		return err
	}
	return onDebts(c, projections.LedgerStream, func(tx *commands.Tx) error { return tx.Pay(c.NightNumber(), payment) })
}

func payAll(c *web.Context) error {
	return onDebts(c, web.AnyVersion, func(tx *commands.Tx) error {
		return tx.OnDebts(func(b *ledger.Book) ([]event.Event, error) { return b.PayAll(c.NightNumber(), c.FormValue("due")) })
	})
}

func unsettle(c *web.Context) error {
	return onDebts(c, web.AnyVersion, func(tx *commands.Tx) error {
		return tx.OnDebts(func(b *ledger.Book) ([]event.Event, error) { return b.Unsettle(entryOf(c)) })
	})
}

func chooseMethod(c *web.Context) error {
	f := c.Fields()
	method := ledger.Method{Banker: f.Required("banker").Player(), ThroughBanker: f.Text("way") == "banker"}
	if f.Err != nil {
		return f.Err
	}
	return onDebts(c, projections.LedgerStream, func(tx *commands.Tx) error { return tx.ChooseMethod(c.NightNumber(), method) })
}
