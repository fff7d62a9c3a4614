package history

import (
	"houserules/domain/audit"
	"houserules/domain/dispute"
	"houserules/domain/history"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/http/internal/web"
	"houserules/projections"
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

func flag(c *web.Context) error {
	n, number, err := numbered(c, "hand")
	if err != nil {
		return err
	}
	// The hand is read before the lock is taken, so that a flag on an old night never holds up
	// the dealer. If the payout is undone meanwhile, that is as if it were undone just after.
	h, err := c.Store.Hand(c.Ctx(), n, number)
	if err != nil {
		return err
	}
	_, pot, err := addressedPot(c, h)
	if err != nil {
		return err
	}
	if !showed(c, pot.Ruled) {
		return refusal.New(refusal.Stale, "The table has undone that payout and paid again. Look at it as it is now, and flag it if it is still wrong.")
	}
	subject := dispute.Subject{Ref: h.Ref, Pot: pot.Number}
	err = run(c, func(tx *projections.Tx) error {
		if err := checkPace(c, tx); err != nil {
			return err
		}
		docket, err := tx.Docket(n)
		if err != nil {
			return err
		}
		flagged, err := docket.Flag(subject, pot.Ruled, c.Form().Get("note"))
		if err != nil {
			return err
		}
		return tx.Record(projections.DisputeStream(n), flagged)
	})
	if err != nil {
		return err
	}
	docket, err := c.Store.Docket(c.Ctx(), n)
	if err != nil {
		return err
	}
	return c.Done(views.DisputeURL(n, docket.Latest(subject).Number), "The pot is flagged. Play goes on.")
}

// checkPace spares the host, who has to flag a pot to amend it, and must not be locked out by others' flags.
func checkPace(c *web.Context, tx *projections.Tx) error {
	if c.Role.May(role.Host) {
		return nil
	}
	own, all, err := tx.FlagsSince(tx.Now().Add(-dispute.Window), c.Actor().Device)
	if err != nil {
		return err
	}
	return dispute.CheckPace(own, all)
}

// hear finds a dispute with its hand and its pot, either of which the table may have undone.
func hear(docket dispute.Docket, number int, read func(night.Number, int) (*history.Hand, error)) (hearing views.Hearing, err error) {
	if hearing.Dispute, err = docket.Find(number); err != nil {
		return hearing, err
	}
	subject := hearing.Dispute.Subject
	switch h, err := read(subject.Night, subject.Hand); {
	case err != nil && refusal.CodeOf(err) != refusal.NotFound:
		return hearing, err
	case err == nil && h.Ref == subject.Ref:
		hearing.Case = audit.Open(h)
		if subject.Pot <= len(hearing.Case.Pots) {
			hearing.Pot = hearing.Case.Pots[subject.Pot-1]
		}
	}
	return hearing, nil
}

func showDispute(c *web.Context) error {
	n, number, err := numbered(c, "dispute")
	if err != nil {
		return err
	}
	date, err := c.Store.DateOf(c.Ctx(), n)
	if err != nil {
		return err
	}
	docket, err := c.Store.Docket(c.Ctx(), n)
	if err != nil {
		return err
	}
	hearing, err := hear(docket, number, func(n night.Number, hand int) (*history.Hand, error) { return c.Store.Hand(c.Ctx(), n, hand) })
	if err != nil {
		return err
	}
	hearing.Date = date
	if hearing.Case != nil {
		c.Currency = hearing.Case.Currency()
	}
	if c.Role.May(role.Host) && hearing.Dispute.Outcome == dispute.Open && hearing.Pot != nil && hearing.Case.Amendable() == nil {
		house, err := c.Store.Club(c.Ctx())
		if err != nil {
			return err
		}
		if hearing.WhatIf, err = try(hearing, c.QueryParams(), house); err != nil {
			_, hearing.WhatIf.Problem = c.Explain(err)
		}
		hearing.WhatIf.Reason, hearing.WhatIf.Unamended = c.QueryParam(reasonField), c.QueryParams().Has(unamendedField)
	}
	return c.Render(views.Dispute(hearing))
}
