// Package history serves what has been played: the list of hands, each hand
// with its replay and exports, the audit of each pot, disputes, and the check of the log.
package history

import (
	"houserules/domain/audit"
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/domain/night"
	"houserules/domain/role"
	"houserules/http/internal/web"
	views "houserules/views/history"
	"houserules/views/ui"
)

// Routes adds the area's pages.
func Routes(r *web.Router) {
	const hand, dispute = "/nights/:n/hands/:hand", "/nights/:n/disputes/:dispute"
	r.Get("/history", role.Viewer, list)
	r.Get(hand, role.Viewer, showHand)
	r.Get(hand+"/replay", role.Viewer, replay)
	r.Get(hand+"/export/:format", role.Viewer, export)
	r.Post(hand+"/star", role.Dealer, star)
	r.Get(hand+"/pots/:pot", role.Viewer, showPot)
	r.Post(hand+"/pots/:pot/flag", role.Viewer, flag)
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

// numbered reads the night's number from the address, and that of one of its hands or disputes.
func numbered(c *web.Context, param string) (night.Number, int, error) {
	n, err := c.Number("n")
	if err != nil {
		return 0, 0, err
	}
	number, err := c.Number(param)
	return night.Number(n), number, err
}

// addressedHand reads the hand that the address names, and has the page drawn in its currency.
func addressedHand(c *web.Context) (*history.Hand, error) {
	n, number, err := numbered(c, "hand")
	if err != nil {
		return nil, err
	}
	h, err := c.Store.Hand(c.Ctx(), n, number)
	if err != nil {
		return nil, err
	}
	c.Currency = h.Currency()
	return h, nil
}

// addressedPot finds the pot of a hand that the address names.
func addressedPot(c *web.Context, h *history.Hand) (*audit.Case, *audit.Pot, error) {
	number, err := c.Number("pot")
	if err != nil {
		return nil, nil, err
	}
	file := audit.Open(h)
	pot, err := file.Pot(number)
	return file, pot, err
}

// shown is the version of the record that the form was drawn from, or one that no record has. These forms
// expect no version of a stream, because play goes on while people read: their commands check this instead.
func shown(c *web.Context) event.Version {
	return event.Version(c.Fields().Optional(ui.VersionField).IntOr(-1))
}
