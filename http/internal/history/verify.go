package history

import (
	"strings"

	"houserules/events"
	"houserules/http/internal/web"
	views "houserules/views/history"
)

func showVerify(c *web.Context) error { return c.Render(views.Verify(nil)) }

// verify is a POST although it changes nothing: it reads the whole log, which no reload or prefetch should set off.
func verify(c *web.Context) error {
	var seals []events.Seal
	if text := c.Form().Get("seal"); strings.TrimSpace(text) != "" {
		seal, err := events.ParseSeal(text)
		if err != nil {
			return err
		}
		seals = append(seals, seal)
	}
	report, err := c.Store.Verify(c.Ctx(), seals...)
	if err != nil {
		return err
	}
	return c.Render(views.Verify(report))
}
