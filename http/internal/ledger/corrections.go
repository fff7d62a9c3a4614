package ledger

import (
	"fmt"
	"strings"

	"houserules/domain/event"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/projections"
	views "houserules/views/ledger"
)

func showCorrections(c *web.Context) error {
	n, _, err := nightOfPage(c)
	if err != nil {
		return err
	}
	if n.IsDiscarded() || n.Source != "" {
		return c.Done(views.NightURL(n.Number), "")
	}
	f := c.Fields()
	chosen := f.Optional("entry").Int()
	if f.Err != nil {
		return web.NoSuchPage(c)
	}
	return c.Render(views.Corrections(n, event.Version(chosen)))
}

// readBuyIn reads who bought chips, for how much, and how he paid.
func readBuyIn(f *web.Fields) (night.BoughtIn, error) {
	if f.Text("player") == "" {
		f.Refuse(refusal.Invalidf("Choose who bought the chips."))
	}
	paid := f.Text("paid")
	bought := night.BoughtIn{Player: f.Required("player").Player(), Amount: f.Required("amount").Money(), OnTab: paid == views.OnTheTab}
	if paid != views.InCash && paid != views.OnTheTab {
		f.Refuse(refusal.Invalidf("Choose whether it was paid in cash or went on the tab."))
	}
	return bought, f.Err
}

func correctBuyIn(c *web.Context) (err error) {
	var now night.BoughtIn
	if c.FormValue("do") != "strike" {
		now, err = readBuyIn(c.Fields())
		if err != nil {
			return err
		}
	}
	return correct(c, func(n *night.Night) ([]event.Event, error) { return n.CorrectBuyIn(entryOf(c), now) })
}

// entryOf is the version of the record that the address names.
func entryOf(c *web.Context) event.Version { return event.Version(c.Number("entry")) }

func addBuyIn(c *web.Context) error {
	missed, err := readBuyIn(c.Fields())
	if err != nil {
		return err
	}
	return correct(c, func(n *night.Night) ([]event.Event, error) { return n.AddBuyIn(missed, c.FormValue("counted") != "") })
}

func correctLeaving(c *web.Context) error {
	f := c.Fields()
	if f.Text("do") == "strike" {
		return correct(c, func(n *night.Night) ([]event.Event, error) { return n.StrikeLeaving(entryOf(c)) })
	}
	chips, cash := f.Required("chips").Money(), f.Optional("cash").Money()
	if f.Err != nil {
		return f.Err
	}
	return correct(c, func(n *night.Night) ([]event.Event, error) {
		return n.CorrectLeaving(entryOf(c), chips, cash)
	})
}

// correct records a correction, and says what it did to the record and to the stacks.
func correct(c *web.Context, decide func(*night.Night) ([]event.Event, error)) error {
	var said []string
	err := onNight(c, func(n *commands.Night) error {
		before := n.Night
		facts, err := decide(before)
		if err := n.Record(facts, err); err != nil {
			return err
		}
		said = []string{"That is what the record already says."}
		if len(facts) > 0 {
			said = []string{before.Tell(facts[0])}
		}
		for _, s := range n.Seats {
			if stack := n.Stack(s.Player); stack != before.Stack(s.Player) {
				said = append(said, fmt.Sprintf("%s's stack is now %s.", s.Name, n.Currency.Format(stack)))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.Done(views.CorrectionsURL(c.NightNumber()), strings.Join(said, " "))
}

func discard(c *web.Context) error {
	number := c.NightNumber()
	return c.Do(projections.NightStream(number), "/", "The night is discarded.", func(tx *commands.Tx) error { return tx.Discard(number) })
}
