package ledger

import (
	"cmp"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/settle"
	"houserules/events"
	"houserules/http/internal/web"
	"houserules/projections"
	views "houserules/views/ledger"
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
	return c.Render(views.Debts(book, page))
}

// anyVersion is for a decision that checks by itself that it still applies, so that two phones do not get in each other's way.
const anyVersion events.Stream = ""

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
	number, noNight := nightNumber(c)
	from, noFrom := c.Int("from")
	to, noTo := c.Int("to")
	amount, noAmount := c.Money("amount")
	return number, settle.Payment{From: player.ID(from), To: player.ID(to), Amount: amount}, cmp.Or(noNight, noFrom, noTo, noAmount)
}

func settleDue(c *web.Context) error {
	number, payment, err := readPayment(c)
	if err != nil {
		return err
	}
	return onDebts(c, anyVersion, func(b *ledger.Book) ([]event.Event, error) {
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
	return onDebts(c, projections.LedgerStream, func(b *ledger.Book) ([]event.Event, error) { return b.Pay(number, payment) })
}

func payAll(c *web.Context) error {
	number, err := nightNumber(c)
	if err != nil {
		return err
	}
	return onDebts(c, anyVersion, func(b *ledger.Book) ([]event.Event, error) { return b.PayAll(number, c.FormValue("due")) })
}

func unsettle(c *web.Context) error {
	id, err := c.Number("id")
	if err != nil {
		return err
	}
	return onDebts(c, anyVersion, func(b *ledger.Book) ([]event.Event, error) { return b.Unsettle(event.Version(id)) })
}

func chooseMethod(c *web.Context) error {
	number, noNight := nightNumber(c)
	banker, noBanker := c.Int("banker")
	if err := cmp.Or(noNight, noBanker); err != nil {
		return err
	}
	method := ledger.Method{Banker: player.ID(banker), ThroughBanker: c.FormValue("way") == "banker"}
	return onDebts(c, projections.LedgerStream, func(b *ledger.Book) ([]event.Event, error) { return b.Choose(number, method) })
}
