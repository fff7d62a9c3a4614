// Package games serves the dealer's picker, the rules pages, the house rules and the game builder.
package games

import (
	"houserules/domain/hand"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/web"
	"houserules/projections"
	"houserules/views/games"
)

const (
	// maxDraft holds the builder's form with the most steps that a game can have.
	maxDraft web.MaxBody = 512 << 10
	// maxUpload is enough over the largest rules file that its reader is the one to refuse a file that is just too large.
	maxUpload web.MaxBody = 2 * rulesfile.MaxSize
)

// Routes adds the pages about games.
func Routes(r *web.Router) {
	r.Get("/games", role.Viewer, web.With(web.Now, showPicker))
	r.Get("/games/:id", role.Viewer, web.With(web.Now, showRules))
	r.Get("/games/:id/rules.toml", role.Viewer, web.With(web.Club, downloadRules))
	r.Post("/games/:id/favourite", role.Dealer, markFavourite)
	r.Post("/games/:id/shelve", role.Dealer, shelve)

	r.Get(games.BuilderAction, role.Dealer, web.With(web.Now, startDraft))
	r.Post(games.BuilderAction, role.Dealer, web.With(web.Now, takeDraft), maxDraft)
	r.Post(games.ImportAction, role.Dealer, web.With(web.Now, importDraft), maxUpload)

	r.Get("/house-rules", role.Viewer, web.With(web.Club, showHouse))
	r.Post("/house-rules", role.Host, changeStakes)
	r.Get("/house-rules/:id", role.Host, web.With(web.Club, showHouseGame))
	r.Post("/house-rules/:id", role.Host, changeHouseGame)

	r.Gallery("Games", games.Exhibits)
}

func gameID(c *web.Context) rules.GameID { return rules.GameID(c.Param("id")) }

// dealing says whether this device can deal now, and to whom.
func dealing(c *web.Context, now projections.Present) games.Dealing {
	n := now.Tonight
	switch {
	case n == nil && c.Role.May(role.Dealer):
		return games.Dealing{Why: "A game can be dealt once the night is started at the table."}
	case n == nil:
		return games.Dealing{}
	}
	d := games.Dealing{Players: len(n.Ready()), Level: n.UsualLevel(now.Club.Level()), Version: n.Version}
	switch {
	case !c.Role.May(role.Dealer): // a viewer came to read, and is told nothing about dealing
	case n.InPlay():
		d.Why = "A hand is being played. The next can be dealt when it is over."
	case d.Players < rules.MinSeats:
		d.Why = "A game can be dealt once two players are seated with chips."
	default:
		d.Ready, d.Dealer = true, now.Club.Name(n.NextDealer())
		d.ForDispute = c.QueryParam("for") == "dispute"
	}
	if asked := hand.Level(c.QueryParam("level")); asked.Check() == nil {
		d.Level = asked
	}
	return d
}
