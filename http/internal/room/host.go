package room

import (
	"houserules/http/internal/access"
	"houserules/http/internal/web"
	"houserules/views/room"
)

func (h handlers) showHost(c *web.Context) (err error) {
	var view room.Hosting
	view.HasPIN, err = h.door.HasPIN(c.Ctx())
	if err != nil {
		return err
	}
	view.Backups, err = describeBackups(c)
	if err != nil {
		return err
	}
	devices, err := h.door.Devices(c.Ctx())
	if err != nil {
		return err
	}
	links, err := h.door.Links(c.Ctx())
	if err != nil {
		return err
	}
	byLink := map[access.LinkID][]room.Device{}
	for _, d := range devices {
		byLink[d.Link] = append(byLink[d.Link], room.Device{ID: string(d.ID), Name: d.Name, Paired: d.Paired, This: d.ID == c.Device.ID})
	}
	view.Hosts = byLink[""]
	for _, l := range links {
		_, mine := l.SecretFor(c.Secret())
		view.Links = append(view.Links, room.Link{
			ID: string(l.ID), Role: l.Role, Label: l.Label, Made: l.Made, Open: l.Open, Mine: mine, Devices: byLink[l.ID],
		})
	}
	return c.Render(room.Host(view))
}

func (h handlers) rename(c *web.Context) error {
	if err := h.door.Rename(c.Ctx(), access.DeviceID(c.Param("id")), c.Form().Get("name")); err != nil {
		return err
	}
	return c.Done("/host", "The device is renamed. What it entered before keeps the old name.")
}

func (h handlers) signOut(c *web.Context) error {
	id := access.DeviceID(c.Param("id"))
	loss, err := h.door.SignOutLoss(c.Ctx(), id, c.Device.ID)
	if err != nil {
		return err
	}
	if err := confirmSignOut(c, loss); err != nil {
		return err
	}
	if err := h.door.SignOut(c.Ctx(), id); err != nil {
		return err
	}
	if id == c.Device.ID {
		return c.Done("/pin", "This device is signed out.")
	}
	return c.Done("/host", "The device is signed out. A link that it still holds works until you revoke it.")
}

func (h handlers) setPIN(c *web.Context) error {
	if err := h.door.SetPIN(c.Ctx(), c.Form().Get("pin")); err != nil {
		return err
	}
	return c.Done("/host", "The PIN is saved.")
}
