package ledger

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/http/internal/web"
	"houserules/projections"
	"houserules/views/history"
	views "houserules/views/ledger"
)

func cashOutPage(c *web.Context) (page views.CashOutPage, err error) {
	if page.Night, page.Club, err = nightOfPage(c); err != nil {
		return page, err
	}
	page.Disputes, err = openDisputes(c, page.Night.Number)
	return page, err
}

// openDisputes warns of the night's pots that may yet be amended.
func openDisputes(c *web.Context, number night.Number) (templ.Component, error) {
	open, err := c.Store.OpenDisputes(c.Ctx(), number)
	return history.OpenDisputes(open), err
}

func showCashOut(c *web.Context) error {
	page, err := cashOutPage(c)
	if err != nil {
		return err
	}
	if !page.Night.Open() {
		return c.Done(views.NightURL(page.Night.Number), "")
	}
	return c.Render(views.CashOut(page))
}

// countChips saves the counts. If it is asked to, it also closes the night,
// unless that would decide something that the page had not shown: then the
// counts are kept, and the page comes back to show it.
func countChips(c *web.Context) error {
	number, err := onNight(c, func(tx *projections.Tx, n *night.Night) error {
		before := n.Version
		for _, who := range n.Countings() {
			count, typed, err := readCount(c, tx.Club().Settings.Chips, n.Currency, who.Seat)
			if err == nil && typed {
				n, err = record(tx, n, func(n *night.Night) ([]event.Event, error) { return n.Count(who.Player, count) })
			}
			if err != nil {
				return err
			}
		}
		unseen := len(n.Uncounted()) > 0 || n.Surplus() != 0 && n.Surplus().Decimal() != c.FormValue("surplus")
		if c.FormValue("do") != "close" || unseen && n.Version != before {
			return nil
		}
		_, err := record(tx, n, func(n *night.Night) ([]event.Event, error) { return closeWithRemedy(c, n) })
		return err
	})
	if err != nil {
		return err
	}
	n, err := c.Store.Night(c.Ctx(), number)
	if err != nil {
		return err
	}
	if n.Closed {
		return c.Done(views.NightURL(number), "The night is closed.")
	}
	return c.Done(views.CashOutURL(number)+"#verdict", "")
}

func closeWithRemedy(c *web.Context, n *night.Night) ([]event.Event, error) {
	remedy := c.FormValue("remedy")
	var bearers []player.ID
	for _, text := range c.Form()[remedy] {
		id, err := strconv.Atoi(text)
		if err != nil {
			return nil, refusal.Invalidf("%.24q is not a player.", text)
		}
		bearers = append(bearers, player.ID(id))
	}
	return n.Close(night.Remedy(remedy), bearers)
}

// readCount reads a player's total or his colours, and reports whether either was typed.
func readCount(c *web.Context, chips []club.Chip, currency money.Currency, who night.Seat) (count night.Count, typed bool, err error) {
	var piles []night.Pile
	for _, chip := range chips {
		if text := strings.TrimSpace(c.FormValue(views.PileField(who.Player, chip))); text != "" {
			many, err := strconv.Atoi(text)
			if err != nil {
				return count, false, refusal.Invalidf("%s's %s chips: %.24q is not a whole number.", who.Name, chip.Colour, text)
			}
			piles = append(piles, night.Pile{Colour: chip.Colour, Value: chip.Value, Chips: many})
		}
	}
	if count, err = night.CountPiles(piles); err != nil {
		return count, false, fmt.Errorf("%s's chips: %w", who.Name, err)
	}
	text := strings.TrimSpace(c.FormValue(views.CountField(who.Player)))
	if text == "" {
		return count, piles != nil, nil
	}
	total, err := money.Parse(text)
	switch {
	case err != nil:
		return count, false, refusal.Invalidf("%s's chips: %v.", who.Name, err)
	case piles != nil && total != count.Amount:
		return count, false, refusal.Invalidf("%s's colours come to %s, but the total says %s. Clear the one that is wrong.",
			who.Name, currency.Format(count.Amount), currency.Format(total))
	}
	count.Amount = total
	return count, true, nil
}

func showLeaving(c *web.Context) error {
	page, err := cashOutPage(c)
	if err != nil {
		return err
	}
	id, err := playerID(c)
	if err != nil {
		return err
	}
	who, seated := page.Night.CountingOf(id)
	switch {
	case !seated:
		return web.NoSuchPage(c)
	case who.CashedOut || !page.Night.Open():
		return c.Done(views.CashOutURL(page.Night.Number), who.Name+" has already cashed out.")
	}
	return c.Render(views.Leaving(page, who))
}

func leave(c *web.Context) error {
	id, err := playerID(c)
	if err != nil {
		return err
	}
	n, cl, err := nightOfPage(c)
	if err != nil {
		return err
	}
	who, seated := n.Seat(id)
	if !seated {
		return refusal.New(refusal.NotFound, "That player has no seat tonight.")
	}
	count, typed, err := readCount(c, cl.Settings.Chips, n.Currency, who)
	if err != nil {
		return err
	} else if !typed {
		return refusal.Invalidf("Count %s's chips first. If there are none, write 0.", who.Name)
	}
	cash, err := readCash(c)
	if err != nil {
		return err
	}
	if _, err := changeNight(c, func(n *night.Night) ([]event.Event, error) { return n.CashOut(id, count, cash) }); err != nil {
		return err
	}
	return c.Done("/", fmt.Sprintf("%s cashed out %s.", who.Name, n.Currency.Format(count.Amount)))
}
