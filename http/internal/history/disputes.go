package history

import (
	"houserules/domain/audit"
	"houserules/domain/dispute"
	"houserules/domain/history"
	"houserules/domain/night"
	"houserules/domain/role"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	views "houserules/views/history"
)

// latelyResolved is how many resolved disputes the list shows. The history finds the rest.
const latelyResolved = 30

func listDisputes(c *web.Context) error {
	open, err := c.Store.OpenDisputes(c.Ctx(), 0)
	if err != nil {
		return err
	}
	resolved, err := c.Store.ResolvedDisputes(c.Ctx(), latelyResolved)
	if err != nil {
		return err
	}
	return c.Render(views.Disputes(open, resolved))
}

// flag has its hand read before the lock is taken, so that a flag on an old night never holds up
// the dealer. If the payout is undone meanwhile, that is as if it were undone just after.
func flag(c *web.Context, h *history.Hand) error {
	n := c.NightNumber()
	pot, err := audit.Open(h).Pot(c.Number("pot"))
	if err != nil {
		return err
	}
	_, err = c.Run(web.AnyVersion, func(tx *commands.Tx) error { return tx.Flag(h.Ref, pot, shown(c), c.Form().Get("note")) })
	if err != nil {
		return err
	}
	docket, err := c.Store.Docket(c.Ctx(), n)
	if err != nil {
		return err
	}
	flagged := docket.Latest(dispute.Subject{Ref: h.Ref, Pot: pot.Number})
	return c.Done(views.DisputeURL(n, flagged.Number), "The pot is flagged. Play goes on.")
}

func showDispute(c *web.Context) error {
	n, number := c.NightNumber(), c.Number("dispute")
	date, err := c.Store.DateOf(c.Ctx(), n)
	if err != nil {
		return err
	}
	docket, err := c.Store.Docket(c.Ctx(), n)
	if err != nil {
		return err
	}
	heard, err := commands.Hear(docket, number, func(n night.Number, hand int) (*history.Hand, error) { return c.Store.Hand(c.Ctx(), n, hand) })
	if err != nil {
		return err
	}
	hearing := views.Hearing{Dispute: heard.Dispute, Date: date, Case: heard.Case, Pot: heard.Pot}
	if hearing.Case != nil {
		c.Currency = hearing.Case.Currency()
	}
	if c.Role.May(role.Host) && hearing.Dispute.Outcome == dispute.Open && hearing.Pot != nil && hearing.Case.Amendable() == nil {
		house, err := c.Store.Club(c.Ctx())
		if err != nil {
			return err
		}
		hearing.WhatIf, err = try(heard, c.QueryParams(), house)
		if err != nil {
			_, hearing.WhatIf.Problem = c.Explain(err)
		}
		hearing.WhatIf.Reason, hearing.WhatIf.Unamended = c.QueryParam(reasonField), c.QueryParams().Has(unamendedField)
	}
	return c.Render(views.Dispute(hearing))
}
