package ledger

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/words"
	"houserules/http/internal/web"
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
	chosen, err := strconv.ParseInt(cmp.Or(c.QueryParam("entry"), "0"), 10, 64)
	if err != nil {
		return web.NoSuchPage(c)
	}
	return c.Render(views.Corrections(n, event.Version(chosen)))
}

// readBuyIn reads who bought chips, for how much, and how he paid.
func readBuyIn(c *web.Context) (night.BoughtIn, error) {
	if c.FormValue("player") == "" {
		return night.BoughtIn{}, refusal.Invalidf("Choose who bought the chips.")
	}
	id, err := c.Int("player")
	if err != nil {
		return night.BoughtIn{}, err
	}
	amount, err := c.Money("amount")
	if err != nil {
		return night.BoughtIn{}, err
	}
	paid := c.FormValue("paid")
	if paid != views.InCash && paid != views.OnTheTab {
		return night.BoughtIn{}, refusal.Invalidf("Choose whether it was paid in cash or went on the tab.")
	}
	return night.BoughtIn{Player: player.ID(id), Amount: amount, OnTab: paid == views.OnTheTab}, nil
}

func correctBuyIn(c *web.Context) error {
	entry, err := c.Number("entry")
	if err != nil {
		return err
	}
	var now night.BoughtIn
	if c.FormValue("do") != "strike" {
		if now, err = readBuyIn(c); err != nil {
			return err
		}
	}
	return correct(c, func(n *night.Night) ([]event.Event, error) { return n.CorrectBuyIn(event.Version(entry), now) })
}

func addBuyIn(c *web.Context) error {
	missed, err := readBuyIn(c)
	if err != nil {
		return err
	}
	return correct(c, func(n *night.Night) ([]event.Event, error) { return n.AddBuyIn(missed, c.FormValue("counted") != "") })
}

func correctLeaving(c *web.Context) error {
	entry, err := c.Number("entry")
	if err != nil {
		return err
	}
	chips, err := c.Money("chips")
	if err != nil {
		return err
	}
	cash, err := readCash(c)
	if err != nil {
		return err
	}
	return correct(c, func(n *night.Night) ([]event.Event, error) {
		return n.CorrectLeaving(event.Version(entry), chips, cash)
	})
}

// readCash reads what a leaver took from the box, which is nothing if it is left empty.
func readCash(c *web.Context) (money.Cents, error) {
	return money.Parse(cmp.Or(strings.TrimSpace(c.FormValue("cash")), "0"))
}

// correct records a correction, and says what it did to the record and to the stacks.
func correct(c *web.Context, decide func(*night.Night) ([]event.Event, error)) error {
	var said []string
	number, err := onNight(c, func(tx *projections.Tx, before *night.Night) error {
		facts, err := decide(before)
		if err != nil {
			return err
		}
		if len(facts) == 0 {
			said = []string{"That is what the record already says."}
			return nil
		}
		after, err := record(tx, before, func(*night.Night) ([]event.Event, error) { return facts, nil })
		if err != nil {
			return err
		}
		said = []string{before.Tell(facts[0])}
		for _, s := range after.Seats {
			if stack := after.Stack(s.Player); stack != before.Stack(s.Player) {
				said = append(said, fmt.Sprintf("%s's stack is now %s.", s.Name, after.Currency.Format(stack)))
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return c.Done(views.CorrectionsURL(number), strings.Join(said, " "))
}

func discard(c *web.Context) error {
	number, command, err := nightCommand(c)
	if err != nil {
		return err
	}
	err = c.Store.DiscardNight(c.Ctx(), command, number, func(n *night.Night) error {
		return c.Confirm("Discard the night", "The night of %s has %s, %s of chips bought and %s. "+
			"Discarded, it counts in no standings, debts or history. This cannot be undone.%s",
			n.Date.Long(), words.Count(len(n.Seats), "player"), n.Currency.Format(n.Bought()), words.Count(len(n.Played), "hand"), cashToReturn(n))
	})
	if err != nil {
		return err
	}
	return c.Done("/", "The night is discarded.")
}

func cashToReturn(n *night.Night) string {
	if n.CashBox() <= 0 {
		return ""
	}
	return fmt.Sprintf(" If %s really went into the cash box, hand it back.", n.Currency.Format(n.CashBox()))
}
