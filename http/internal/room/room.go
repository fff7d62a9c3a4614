// Package room is the way in, the host's page and the gallery.
package room

import (
	"houserules/domain/role"
	"houserules/http/internal/access"
	"houserules/http/internal/web"
	"houserules/views/gallery"
	"houserules/views/room"
	"houserules/views/ui"
)

// maxBackup is well above ten years of a weekly game. "houserules restore" has no limit.
const maxBackup web.MaxBody = 1 << 30

type handlers struct{ door *access.Door }

// Routes adds this area's routes.
func Routes(r *web.Router) {
	h := handlers{r.Door}
	r.Get("/join/:role", role.Stranger, showJoin)
	r.Post("/join/:role", role.Stranger, h.join)
	r.Get("/pin", role.Stranger, showPIN)
	r.Post("/pin", role.Stranger, h.enterPIN)
	r.Get("/welcome", role.Stranger, h.showWelcome)
	r.Post("/welcome", role.Stranger, h.takeWelcome)
	r.Post("/welcome/link", role.Stranger, h.renewWelcome)

	r.Post("/look", role.Viewer, keepLook)
	r.Get("/home-screen", role.Viewer, offerHomeScreen)
	r.Post("/home-screen", role.Viewer, h.handOver)
	r.Get(ui.HomeScreenStart, role.Stranger, showHomeScreenStart)
	r.Post(ui.HomeScreenStart, role.Stranger, h.takeOver)

	r.Get("/invite", role.Dealer, h.showInvite)
	r.Post("/invite", role.Dealer, h.invite)

	r.Get("/host", role.Host, h.showHost)
	r.Post("/host/links", role.Host, h.makeLink)
	r.Get("/host/links/:id", role.Host, h.showLink)
	r.Post("/host/links/:id/revoke", role.Host, h.revoke)
	r.Post("/host/devices/:id/name", role.Host, h.rename)
	r.Post("/host/devices/:id/sign-out", role.Host, h.signOut)
	r.Post("/host/pin", role.Host, h.setPIN)
	r.Get("/host/backup", role.Host, backUp)
	r.Get("/host/backups/:name", role.Host, automaticBackup)
	r.Post("/host/restore", role.Host, restore, maxBackup)

	r.Gallery("The kit", gallery.Kit)
	r.Gallery("The room", room.Exhibits)
	r.Get("/gallery", role.Viewer, showGallery(r))
	r.Get("/gallery/:wing/:exhibit", role.Viewer, showExhibit(r))
}

// JoinPath is a link without its origin. The secret is in the fragment, which
// browsers send to no server, proxy or other site.
func JoinPath(r role.Role, secret access.Secret) string {
	return "/join/" + r.String() + "#" + string(secret)
}
