package room

import (
	"strings"

	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/http/internal/web"
	"houserules/views/room"
	"houserules/views/ui"
)

// showJoin only words the page for the role in the address: what a link gives is stored with it.
func showJoin(c *web.Context) error {
	r, err := role.Parse(c.Param("role"))
	if err != nil {
		return web.NoSuchPage(c)
	}
	return c.Render(room.Join(room.Joining{Role: r, Name: deviceName(c), Familiar: c.Role.May(r) && r != role.Host}))
}

func (h handlers) join(c *web.Context) error {
	r, secret, err := h.door.Join(c.Ctx(), access.Joining{
		Link: access.Secret(c.Form().Get("code")), Device: c.Device, From: c.From(), Name: c.Form().Get("name"), PIN: c.Form().Get("pin"),
	})
	if err != nil {
		return err
	}
	if secret != "" {
		c.Remember(secret)
	}
	return c.Done(ui.Home(r), "")
}

func showPIN(c *web.Context) error { return c.Render(room.PIN(deviceName(c))) }

func (h handlers) enterPIN(c *web.Context) error {
	secret, err := h.door.EnterPIN(c.Ctx(), c.Device, c.From(), c.Form().Get("name"), c.Form().Get("pin"))
	if err != nil {
		return err
	}
	c.Remember(secret)
	return c.Done(ui.Home(role.Host), "")
}

// deviceName is the device's name, or a first guess at one. A recent iPad calls
// itself a Mac, so whatever is not plainly a phone is taken for the tablet.
func deviceName(c *web.Context) string {
	switch agent := c.Request().UserAgent(); {
	case c.Device.Name != "":
		return c.Device.Name
	case strings.Contains(agent, "iPhone"):
		return "iPhone"
	case strings.Contains(agent, "Mobile") && !strings.Contains(agent, "iPad"):
		return "Phone"
	}
	return "Tablet"
}
