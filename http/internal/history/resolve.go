package history

import (
	"errors"

	"houserules/domain/dispute"
	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/http/internal/web"
	"houserules/projections"
	views "houserules/views/history"
)

// posting decides what a resolution adds to the night's stream.
type posting func(tx *projections.Tx, n *night.Night, hearing views.Hearing, reason string) ([]event.Event, error)

// resolve records the host's answer and its money together. Under the lock the
// dispute refuses a second answer, so the money moves once however often it is asked for.
func resolve(c *web.Context, outcome dispute.Outcome, post posting, done string) error {
	n, number, err := numbered(c, "dispute")
	if err != nil {
		return err
	}
	// Reading an old night now has it cached by the time the lock is held.
	if _, err := c.Store.Night(c.Ctx(), n); err != nil {
		return err
	}
	err = run(c, func(tx *projections.Tx) error {
		docket, err := tx.Docket(n)
		if err != nil {
			return err
		}
		hearing, err := hear(docket, number, tx.Hand)
		if err != nil {
			return err
		}
		if outcome == dispute.Upheld && hearing.Lapsed() {
			outcome = dispute.Lapsed
		}
		resolved, err := hearing.Dispute.Resolve(outcome, c.Form().Get(reasonField))
		if err != nil {
			return err
		}
		if post != nil {
			if err := move(tx, hearing, post, resolved.Reason); err != nil {
				return err
			}
		}
		return tx.Record(projections.DisputeStream(n), resolved)
	})
	if err != nil {
		return err
	}
	return c.Done(views.DisputeURL(n, number), done)
}

func move(tx *projections.Tx, hearing views.Hearing, post posting, reason string) error {
	if hearing.Pot == nil {
		return refusal.New(refusal.Conflict, "The table has undone that payout, so there is nothing to amend.")
	}
	n, err := tx.Night(hearing.Dispute.Night)
	if err != nil {
		return err
	}
	events, err := post(tx, n, hearing, reason)
	if err != nil {
		return err
	}
	return tx.RecordNight(n.Number, events...)
}

func uphold(c *web.Context) error {
	return resolve(c, dispute.Upheld, nil, "The dispute is closed, and no money moves.")
}

var errUntried = errors.New("the what-if on the screen is not the one that was tried")

// amend posts the what-if that was tried, which is in the address. The form
// holds the one on the screen: if that is another, it is tried and nothing is posted.
func amend(c *web.Context) error {
	outcome, done := dispute.Amended, "The pot is amended."
	if views.Trial(c.QueryParam("try")) == views.TryVoid {
		outcome, done = dispute.Voided, "The pot is void."
	}
	onScreen := whatIfIn(c.Form())
	err := resolve(c, outcome, func(tx *projections.Tx, n *night.Night, hearing views.Hearing, reason string) ([]event.Event, error) {
		whatIf, err := try(hearing, c.QueryParams(), tx.Club())
		if err != nil {
			return nil, err
		}
		p := whatIf.Proposal
		if len(onScreen) > 0 {
			if shown, err := try(hearing, onScreen, tx.Club()); err != nil || !p.Equal(shown.Proposal) {
				return nil, errUntried
			}
		}
		if !showed(c, hearing.Case.Version()) {
			return nil, refusal.New(refusal.Stale, "This hand has changed since you tried that, so nothing was amended. Check the differences, and amend again.")
		}
		if p == nil || len(p.Changes) == 0 {
			return nil, refusal.Invalidf("That changes nothing. Try another what-if, or uphold the pot.")
		}
		amendment := night.Amendment{Dispute: hearing.Dispute.Number, Reason: reason, Changes: p.Changes, Pots: p.Pots}
		return n.Amend(hearing.Dispute.Hand, amendment, p.Differences)
	}, done)
	if errors.Is(err, errUntried) {
		onScreen.Set(unamendedField, "1")
		return showOutcome(c, onScreen)
	}
	return err
}

func reverse(c *web.Context) error {
	return resolve(c, dispute.Reversed, func(_ *projections.Tx, n *night.Night, hearing views.Hearing, reason string) ([]event.Event, error) {
		amended, err := hearing.Case.Reversible(hearing.Dispute.Number)
		if err != nil {
			return nil, err
		}
		return n.Reverse(amended, reason)
	}, "The amendment is reversed.")
}
