package room

import (
	"strings"

	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/words"
	"houserules/http/internal/access"
	"houserules/http/internal/web"
	"houserules/views/room"
	"houserules/views/ui"
)

// ownLink finds the newest link that this device can show and that is wanted. Its address is "" if there is none.
func (h handlers) ownLink(c *web.Context, wanted func(access.Link) bool) (room.Invitation, error) {
	links, err := h.door.Links(c.Ctx())
	var found room.Invitation
	for _, link := range links {
		if secret, ok := link.SecretFor(c.Secret()); ok && wanted(link) {
			found = room.Invitation{Role: link.Role, Address: c.Origin() + JoinPath(link.Role, secret)}
		}
	}
	return found, err
}

func forViewers(link access.Link) bool { return link.Role == role.Viewer }

func (h handlers) showInvite(c *web.Context) error {
	invitation, err := h.ownLink(c, forViewers)
	if err != nil {
		return err
	}
	if invitation.Address == "" {
		return c.Render(room.OfferInvite())
	}
	invitation.Done = ui.Link{Label: "Back to the table", URL: "/"}
	return c.Render(room.Invite(invitation))
}

// invite makes the table's own viewers' link, unless it has one.
func (h handlers) invite(c *web.Context) error {
	invitation, err := h.ownLink(c, forViewers)
	if err == nil && invitation.Address == "" {
		_, err = h.door.MakeLink(c.Ctx(), c.Device.ID, c.Secret(), role.Viewer, "Shown at the table")
	}
	if err != nil {
		return err
	}
	return c.Done("/invite", "")
}

func (h handlers) makeLink(c *web.Context) error {
	r, err := role.Parse(c.Form().Get("role"))
	if err != nil {
		return err
	}
	label := c.Form().Get("label")
	if strings.TrimSpace(label) == "" {
		label = words.Capital(r.String()) + "s"
	}
	id, err := h.door.MakeLink(c.Ctx(), c.Device.ID, c.Secret(), r, label)
	if err != nil {
		return err
	}
	return c.Done("/host/links/"+string(id), "")
}

func (h handlers) showLink(c *web.Context) error {
	invitation, err := h.ownLink(c, func(link access.Link) bool { return link.ID == access.LinkID(c.Param("id")) })
	if err != nil {
		return err
	}
	if invitation.Address == "" {
		return refusal.New(refusal.NotFound, "That link was revoked, or was made on another device.")
	}
	invitation.Done = ui.Link{Label: "Done", URL: "/host"}
	return c.Render(room.Invite(invitation))
}

func (h handlers) revoke(c *web.Context) error {
	id := access.LinkID(c.Param("id"))
	loss, err := h.door.RevokeLoss(c.Ctx(), id)
	if err != nil {
		return err
	}
	if err := confirmRevoke(c, loss); err != nil {
		return err
	}
	if err := h.door.Revoke(c.Ctx(), id); err != nil {
		return err
	}
	return c.Done("/host", "The link is revoked, and every device that came in by it is signed out.")
}
