// Package history serves what has been played: the list of hands, each hand
// with its replay and exports, the audit of each pot, disputes, and the check of the log.
package history

import (
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/role"
	"houserules/http/internal/web"
	views "houserules/views/history"
	"houserules/views/ui"
)

// Routes adds the area's pages.
func Routes(r *web.Router) {
	const hand, dispute = "/nights/:n/hands/:hand", "/nights/:n/disputes/:dispute"
	r.Get("/history", role.Viewer, web.With(web.Club, list))
	r.Get(hand, role.Viewer, web.With(addressedHand, showHand))
	r.Get(hand+"/replay", role.Viewer, web.With(addressedHand, replay))
	r.Get(hand+"/export/:format", role.Viewer, web.With(addressedHand, export))
	r.Post(hand+"/star", role.Dealer, star)
	r.Get(hand+"/pots/:pot", role.Viewer, web.With(addressedHand, showPot))
	r.Post(hand+"/pots/:pot/flag", role.Viewer, web.With(addressedHand, flag))
	r.Get("/disputes", role.Viewer, listDisputes)
	r.Get(dispute, role.Viewer, showDispute)
	r.Post(dispute+"/uphold", role.Host, uphold)
	r.Post(dispute+"/try", role.Host, tryIt)
	r.Post(dispute+"/amend", role.Host, amend)
	r.Post(dispute+"/reverse", role.Host, reverse)
	r.Get("/verify", role.Host, showVerify)
	r.Post("/verify", role.Host, verify)
	r.Gallery("History", views.Exhibits)
}

// addressedHand reads the hand that the address names, and has the page drawn in its currency.
func addressedHand(c *web.Context) (*history.Hand, error) {
	h, err := c.Store.Hand(c.Ctx(), c.NightNumber(), c.Number("hand"))
	if err != nil {
		return nil, err
	}
	c.Currency = h.Currency()
	return h, nil
}

// shown is the version of the record that the form was drawn from, or one that no record has. These forms
// expect no version of a stream, because play goes on while people read: their commands check this instead.
func shown(c *web.Context) event.Version {
	return event.Version(c.Fields().Optional(ui.VersionField).IntOr(-1))
}
