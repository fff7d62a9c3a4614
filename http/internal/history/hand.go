package history

import (
	"fmt"
	"net/http"

	"houserules/domain/audit"
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/notation"
	"houserules/domain/odds"
	"houserules/domain/phh"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	views "houserules/views/history"
)

func showHand(c *web.Context, h *history.Hand) error {
	listing, later, err := c.Store.Listing(c.Ctx(), h.Night, h.Hand)
	if err != nil {
		return err
	}
	docket, err := c.Store.Docket(c.Ctx(), h.Night)
	if err != nil {
		return err
	}
	view := views.Account{Case: audit.Open(h), Disputes: docket.About(h.Ref), Starred: listing.Starred, Later: later}
	if _, err := written(h, phh.Write); err != nil {
		_, view.NoPHH = c.Explain(err)
	}
	return c.Render(views.Hand(view))
}

// replay stops at the last step that has happened after "at" events.
func replay(c *web.Context, h *history.Hand) error {
	view := views.Replaying{Hand: h, Story: h.Story()}
	view.Step = view.Story.StepAt(counting(c.Fields().Optional("at")))
	view.Chances = h.End.Over && odds.HasChances(h.End.Log())
	return c.Render(views.Replay(view))
}

// formats are the notations, by the ending of a file's name.
var formats = map[string]func([]event.Event) (string, error){"hand": notation.Write, "phh": phh.Write}

func written(h *history.Hand, write func([]event.Event) (string, error)) (string, error) {
	events, err := h.Export()
	if err != nil {
		return "", err
	}
	return write(events)
}

func export(c *web.Context, h *history.Hand) error {
	write, ok := formats[c.Param("format")]
	if !ok {
		return web.NoSuchPage(c)
	}
	text, err := written(h, write)
	if err != nil {
		return err
	}
	c.Download(fmt.Sprintf("night-%d-hand-%d.%s", h.Night, h.Hand, c.Param("format")), "text/plain; charset=utf-8")
	return c.String(http.StatusOK, text)
}

func star(c *web.Context) error {
	n, number := c.NightNumber(), c.Number("hand")
	return c.Do(web.AnyVersion, views.HandURL(n, number), "", func(tx *commands.Tx) error { return tx.Star(n, number, shown(c), c.Form().Has("on")) })
}

func showPot(c *web.Context, h *history.Hand) error {
	file := audit.Open(h)
	pot, err := file.Pot(c.Number("pot"))
	if err != nil {
		return err
	}
	docket, err := c.Store.Docket(c.Ctx(), h.Night)
	if err != nil {
		return err
	}
	return c.Render(views.Pot(views.Audit{Case: file, Pot: pot, Disputes: docket.About(h.Ref)}))
}
