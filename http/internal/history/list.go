package history

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/http/internal/web"
	views "houserules/views/history"
)

const pageSize = 40

func list(c *web.Context) (err error) {
	view := views.Listing{Asked: url.Values{}}
	for _, name := range []string{"player", "game", "night", "from", "to", "pot", "starred", "disputed", "legs", "matched"} {
		if value := strings.TrimSpace(c.QueryParam(name)); value != "" {
			view.Asked.Set(name, value)
		}
	}
	if view.Club, err = c.Store.Club(c.Ctx()); err != nil {
		return err
	}
	if view.Games, err = c.Store.PlayedGames(c.Ctx()); err != nil {
		return err
	}
	filter, err := filterOf(view.Asked, view.Club)
	if err != nil {
		_, view.Problem = c.Explain(err)
	} else if view.Page, err = page(c, filter); err != nil {
		return err
	}
	return c.Render(views.List(view))
}

func filterOf(asked url.Values, house *club.Club) (f history.Filter, err error) {
	f = history.Filter{
		Game:    rules.GameID(asked.Get("game")),
		Starred: asked.Has("starred"), Disputed: asked.Has("disputed"), Legs: asked.Has("legs"), Matched: asked.Has("matched"),
	}
	if text := asked.Get("player"); text != "" {
		f.Players = house.Aliases(player.ID(counting(text)))
		if len(f.Players) == 0 {
			return f, refusal.Invalidf("There is no player %.24q.", text)
		}
	}
	if text := asked.Get("night"); text != "" {
		f.Night = night.Number(counting(text))
		if f.Night == 0 {
			return f, refusal.Invalidf("%.24q is not the number of a night.", text)
		}
	}
	if text := asked.Get("pot"); text != "" {
		if f.Pot, err = money.Parse(text); err != nil {
			return f, err
		}
	}
	if f.From, err = dateOf(asked.Get("from")); err != nil {
		return f, err
	}
	if f.To, err = dateOf(asked.Get("to")); err == nil && f.To != 0 && f.To < f.From {
		return f, refusal.Invalidf("The dates are the wrong way round: %s is after %s.", f.From.Short(), f.To.Short())
	}
	return f, err
}

func dateOf(text string) (calendar.Date, error) {
	if text == "" {
		return 0, nil
	}
	return calendar.ParseDate(text)
}

// counting reads a number that counts from 1. Anything else is 0.
func counting(text string) int {
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil || n < 1 {
		return 0
	}
	return int(n)
}

// page reads the page that "before" or "after" names, as a night and a hand: 12-40.
func page(c *web.Context, f history.Filter) (history.Page, error) {
	var place history.Place
	if text := cmp.Or(c.QueryParam("before"), c.QueryParam("after")); text != "" {
		n, hand, _ := strings.Cut(text, "-")
		place = (history.Place{Night: night.Number(counting(n)), Hand: counting(hand)})
		if place.Night == 0 || place.Hand == 0 {
			return history.Page{}, web.NoSuchPage(c)
		}
		if c.QueryParam("before") == "" {
			return c.Store.HandsAfter(c.Ctx(), f, place, pageSize)
		}
	}
	return c.Store.HandsBefore(c.Ctx(), f, place, pageSize)
}
