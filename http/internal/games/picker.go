package games

import (
	"cmp"
	"slices"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/history"
	"houserules/http/internal/web"
	"houserules/projections"
	"houserules/views/games"
)

const (
	// mostRecent is how many recent games come before the favourites: two rows on a tablet.
	mostRecent = 6
	// recentHands is how far back they are looked for: about a night.
	recentHands = 30
)

func showPicker(c *web.Context, now projections.Present) error {
	p := games.Picker{Dealing: dealing(c, now), Search: c.QueryParam("q"), Family: catalogue.Family(c.QueryParam("family"))}
	var all []games.Tile
	for _, g := range now.Club.Games() {
		t, err := tile(now.Club, g, p.Dealing.Players)
		if err != nil {
			return err
		}
		all = append(all, t)
	}
	recent, err := c.Store.HandsBefore(c.Ctx(), history.Filter{}, history.Place{}, recentHands)
	if err != nil {
		return err
	}
	p.Usual = usual(all, recent.Hands)

	p.Shelves = shelves(all, p.Search)
	for _, own := range now.Club.Inventions() {
		if r := own.Latest(); own.Shelved {
			p.Away = append(p.Away, games.Tile{Game: catalogue.Game{ID: r.ID}, Title: r.Name})
		}
	}
	return c.Render(games.PickerPage(p))
}

// shelves sorts games into their families, and marks those that a search finds.
func shelves(all []games.Tile, asked string) (list []games.Shelf) {
	search(all, asked)
	for _, family := range games.Families {
		tiles := slices.DeleteFunc(slices.Clone(all), func(t games.Tile) bool { return t.Game.Family != family })
		if len(tiles) > 0 {
			list = append(list, games.Shelf{Family: family, Tiles: tiles})
		}
	}
	return list
}

func tile(cl *club.Club, g catalogue.Game, players int) (games.Tile, error) {
	r, stakes, err := cl.Choose(club.Choice{Game: g.ID})
	if err != nil {
		return games.Tile{}, err
	}
	t := games.Tile{Game: g, Title: g.Name, Favourite: cl.Favourite(g.ID), Found: true, Names: names(g), Keywords: keywords(g)}
	if len(r.Options) > 0 {
		t.Title = catalogue.Title(r, stakes.Currency)
	}
	if players > r.Seats {
		t.Seats = r.Seats
	}
	t.Unpayable = cl.CheckPrices(r) != nil
	t.RunsShort = r.DeckWarning(players, stakes.Burn) != ""
	return t, nil
}

func usual(all []games.Tile, recent []history.Listing) []games.Tile {
	var list []games.Tile
	add := func(t games.Tile) {
		if !slices.ContainsFunc(list, func(other games.Tile) bool { return other.Game.ID == t.Game.ID }) {
			list = append(list, t)
		}
	}
	for _, played := range recent {
		if i := slices.IndexFunc(all, func(t games.Tile) bool { return t.Game.ID == played.Game }); i >= 0 && len(list) < mostRecent {
			add(all[i])
		}
	}
	for _, t := range all {
		if t.Favourite {
			add(t)
		}
	}
	return list
}

func markFavourite(c *web.Context) error {
	return c.DoOnClub(cmp.Or(c.Back(), games.Address(gameID(c))), "", func(cl *club.Club) ([]event.Event, error) {
		return cl.MarkFavourite(gameID(c), c.FormValue("favourite") == "true")
	})
}
