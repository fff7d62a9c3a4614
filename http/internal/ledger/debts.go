package ledger

import (
	"cmp"
	"strconv"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/domain/settle"
	"houserules/events"
	"houserules/http/internal/web"
	"houserules/projections"
	views "houserules/views/ledger"
	"houserules/views/ui"
)

func showDebts(c *web.Context) error {
	_, page, err := listing(c)
	if err != nil {
		return err
	}
	book, err := c.Store.Book(c.Ctx())
	if err != nil {
		return err
	}
	return c.Render(views.DebtsSince(book, page, versionIn(c.QueryParam(views.SinceParam), book.Ledger.Version)))
}

// versionIn reads a version of the ledger that a request need not give.
func versionIn(text string, otherwise event.Version) event.Version {
	version, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return otherwise
	}
	return event.Version(version)
}

// onDebts records a decision about debts, and goes back to the page that it was made on.
func onDebts(c *web.Context, expect events.Stream, decide func(*ledger.Book) ([]event.Event, error)) error {
	command, err := c.Command(expect)
	if err != nil {
		return err
	}
	if err := c.Store.Settle(c.Ctx(), command, decide); err != nil {
		return err
	}
	return c.Done(cmp.Or(c.Back(), "/debts"), "")
}

func readPayment(c *web.Context) (night.Number, settle.Payment, error) {
	number, err := nightNumber(c)
	f := c.Fields()
	payment := settle.Payment{From: f.Required("from").Player(), To: f.Required("to").Player(), Amount: f.Required("amount").Money()}
	return number, payment, cmp.Or(err, f.Err)
}

func settleDue(c *web.Context) error {
	number, payment, err := readPayment(c)
	if err != nil {
		return err
	}
	return onDebts(c, web.AnyVersion, func(b *ledger.Book) ([]event.Event, error) {
		if err := b.CheckSeen(number, payment, versionIn(c.FormValue(ui.VersionField), b.Ledger.Version)); err != nil {
			return nil, err
		}
		if c.FormValue("do") == "carry" {
			return b.Carry(number, payment)
		}
		return b.MarkPaid(number, payment)
	})
}

func payOther(c *web.Context) error {
	number, payment, err := readPayment(c)
	if err != nil {
		return err
	}
	return onDebts(c, projections.LedgerStream, func(b *ledger.Book) ([]event.Event, error) {
		facts, err := b.Pay(number, payment)
		if err != nil {
			return nil, err
		}
		d, err := b.Debts(number)
		if err != nil {
			return nil, err
		}
		if excess := b.Excess(d, payment); excess != "" {
			return facts, c.Confirm("Record the payment", "%s If “%s” is recorded, what is too much falls due the other way.", excess, b.TellIn(d.Currency, payment))
		}
		return facts, nil
	})
}

func payAll(c *web.Context) error {
	number, err := nightNumber(c)
	if err != nil {
		return err
	}
	return onDebts(c, web.AnyVersion, func(b *ledger.Book) ([]event.Event, error) { return b.PayAll(number, c.FormValue("due")) })
}

func unsettle(c *web.Context) error {
	id, err := c.Number("id")
	if err != nil {
		return err
	}
	return onDebts(c, web.AnyVersion, func(b *ledger.Book) ([]event.Event, error) { return b.Unsettle(event.Version(id)) })
}

func chooseMethod(c *web.Context) error {
	number, noNight := nightNumber(c)
	f := c.Fields()
	banker := f.Required("banker").Player()
	if err := cmp.Or(noNight, f.Err); err != nil {
		return err
	}
	method := ledger.Method{Banker: banker, ThroughBanker: c.FormValue("way") == "banker"}
	return onDebts(c, projections.LedgerStream, func(b *ledger.Book) ([]event.Event, error) {
		d, err := b.Debts(number)
		if err != nil {
			return nil, err
		}
		facts, err := b.Choose(number, method)
		if err != nil || !d.UnseatsBanker(method) {
			return facts, err
		}
		return facts, c.Confirm("Change the banker",
			"%[1]s has already paid or been paid as the banker. That will count as %[1]s's own money, and the cash box as holding all that it did before.",
			b.Party(d.Method.Banker))
	})
}
