package room

import (
	"net/http"

	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/http/internal/web"
	"houserules/views/room"
	"houserules/views/ui"
)

func keepLook(c *web.Context) error {
	if err := c.KeepLook(); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func offerHomeScreen(c *web.Context) error { return c.Render(room.OfferHomeScreen()) }

// handOver puts its code in the fragment, as a link does.
func (h handlers) handOver(c *web.Context) error {
	return c.Done(ui.HomeScreenStart+"#"+string(h.door.HandOver(c.Secret())), "")
}

func showHomeScreenStart(c *web.Context) error {
	return c.Render(room.HomeScreenStart(c.Role.May(role.Viewer)))
}

// takeOver leaves a device that is in already as it is.
func (h handlers) takeOver(c *web.Context) error {
	if c.Role.May(role.Viewer) {
		return c.Done(ui.Home(c.Role), "")
	}
	r, secret, err := h.door.TakeOver(c.Ctx(), access.Secret(c.Form().Get("code")))
	if err != nil {
		return err
	}
	c.Remember(secret)
	return c.Done(ui.Home(r), "")
}
