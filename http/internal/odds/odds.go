// Package odds serves the figures that take simulation. It works out one at a
// time, on one core and for a limited time, so that a tap never waits behind them.
package odds

import (
	"context"
	"fmt"
	"time"

	"houserules/domain/odds"
	"houserules/domain/refusal"
	"houserules/domain/role"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/web"
	view "houserules/views/odds"
)

const (
	// A survey stops at surveyDeals, or after surveyTime with as many as it has.
	surveyDeals = 10_000
	surveyTime  = 700 * time.Millisecond
	// Chances take a fixed amount of work; only an outlandish game comes near chancesTime.
	chancesTime = 20 * time.Second
)

type server struct {
	surveys *cache[odds.Survey]
	chances *cache[[]odds.Chances]
}

// Routes adds the contents of the frames that package views/odds draws.
func Routes(r *web.Router) {
	busy := make(chan struct{}, 1)
	s := server{newCache[odds.Survey](busy, surveyTime), newCache[[]odds.Chances](busy, chancesTime)}
	r.Get(view.SurveyPath, role.Viewer, s.showSurvey)
	r.Get("/nights/:n/hands/:hand/chances", role.Viewer, s.showChances)
	r.Gallery("Odds", view.Exhibits)
}

func (s server) showSurvey(c *web.Context) error {
	packed := c.QueryParam("rules")
	game, err := rulesfile.Unpack(packed)
	if err != nil {
		return err
	}
	f := c.Fields()
	players := f.Required("players").Int()
	if f.Err != nil {
		return f.Err
	}
	if players < rules.MinSeats || players > game.Seats {
		return refusal.Invalidf("%s is for %d to %d players.", game.Name, rules.MinSeats, game.Seats)
	}
	survey, err := s.surveys.get(c.Ctx(), fmt.Sprint(players, " ", packed), func(ctx context.Context) (odds.Survey, error) {
		return odds.Take(ctx, game, players, surveyDeals, 1)
	})
	if err != nil {
		return err
	}
	return c.Render(view.Survey(game, packed, survey))
}

func (s server) showChances(c *web.Context) error {
	n, m := c.NightNumber(), c.Number("hand")
	h, err := c.Store.Hand(c.Ctx(), n, m)
	if err != nil {
		return err
	}
	if !h.End.Over {
		return refusal.New(refusal.NotFound, "That night has no finished hand %d.", m)
	}
	name := fmt.Sprint(n, m, h.Play[len(h.Play)-1].Version)
	for _, p := range h.End.Players {
		name += "\n" + p.Name
	}
	chances, err := s.chances.get(c.Ctx(), name, func(ctx context.Context) ([]odds.Chances, error) {
		return odds.ChancesIn(ctx, h.End.Log())
	})
	if err != nil {
		return err
	}
	return c.Render(view.Chances(chances))
}
