package history

import (
	"errors"

	"houserules/domain/audit"
	"houserules/domain/dispute"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	views "houserules/views/history"
)

// resolve runs the host's answer to the dispute in the address, and goes back to its page.
func resolve(c *web.Context, done string, run func(d commands.Dispute, reason string) error) error {
	n, number := c.NightNumber(), c.Number("dispute")
	// Reading an old night now has it cached by the time the lock is held.
	if _, err := c.Store.Night(c.Ctx(), n); err != nil {
		return err
	}
	return c.Do(web.AnyVersion, views.DisputeURL(n, number), done, func(tx *commands.Tx) error {
		d, err := tx.OnDispute(n, number)
		if err != nil {
			return err
		}
		return run(d, c.Form().Get(reasonField))
	})
}

func uphold(c *web.Context) error {
	return resolve(c, "The dispute is closed, and no money moves.", commands.Dispute.Uphold)
}

func reverse(c *web.Context) error {
	return resolve(c, "The amendment is reversed.", commands.Dispute.Reverse)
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
	err := resolve(c, done, func(d commands.Dispute, reason string) error {
		return d.Amend(outcome, reason, shown(c), func() (*audit.Proposal, error) {
			tried, err := try(d.Hearing, c.QueryParams(), d.Club())
			if err != nil || len(onScreen) == 0 {
				return tried.Proposal, err
			}
			if typed, err := try(d.Hearing, onScreen, d.Club()); err != nil || !tried.Proposal.Equal(typed.Proposal) {
				return nil, errUntried
			}
			return tried.Proposal, nil
		})
	})
	if errors.Is(err, errUntried) {
		onScreen.Set(unamendedField, "1")
		return showOutcome(c, onScreen)
	}
	return err
}
