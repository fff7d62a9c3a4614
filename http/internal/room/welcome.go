package room

import (
	"errors"
	"slices"

	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/http/internal/web"
	"houserules/views/room"
)

// WelcomePath is the address of the welcome, without its origin. Like a link, it has its secret in the fragment.
func WelcomePath(ticket access.Secret) string { return "/welcome#" + string(ticket) }

func (h handlers) showWelcome(c *web.Context) error {
	w, err := h.door.Welcome(c.Ctx(), c.Pass())
	if errors.Is(err, access.ErrNoWelcome) {
		return c.Render(room.WelcomeDoor())
	} else if err != nil {
		return err
	}
	view := room.Welcoming{Origin: w.Origins[0], Origins: w.Origins, MovedFrom: w.MovedFrom}
	if at := c.QueryParam("at"); slices.Contains(w.Origins, at) {
		view.Origin = at
	}
	if w.Link != "" {
		view.Link = JoinPath(role.Host, w.Link)
		c.Response().Header().Set("Refresh", "5") // so that a code which has been used leaves the screen
	}
	return c.Render(room.Welcome(view))
}

func (h handlers) takeWelcome(c *web.Context) error {
	pass, err := h.door.TakeWelcome(access.Secret(c.Form().Get("code")))
	if err != nil {
		return err
	}
	c.KeepPass(pass)
	return c.Done("/welcome", "")
}

func (h handlers) renewWelcome(c *web.Context) error {
	if err := h.door.RenewWelcome(c.Ctx(), c.Pass()); err != nil {
		return err
	}
	return c.Done(c.Back(), "")
}
