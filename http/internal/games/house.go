package games

import (
	"strings"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
	"houserules/http/internal/web"
	"houserules/views/games"
)

func showHouse(c *web.Context, cl *club.Club) error {
	h := games.House{Stakes: cl.Stakes()}
	var unchanged []games.HouseGame
	for _, g := range cl.Games() {
		played, err := houseGame(cl, g)
		switch {
		case err != nil:
			return err
		case len(played.Changes) > 0:
			h.Games = append(h.Games, played)
		default:
			unchanged = append(unchanged, played)
		}
	}
	h.Games = append(h.Games, unchanged...)
	return c.Render(games.HousePage(h))
}

func houseGame(cl *club.Club, g catalogue.Game) (games.HouseGame, error) {
	r, stakes, err := cl.Choose(club.Choice{Game: g.ID})
	if err != nil {
		return games.HouseGame{}, err
	}
	h := games.HouseGame{Game: g, Names: names(g), Keywords: keywords(g), Options: cl.Usual(g.ID), Stakes: cl.Stakes()}
	for _, o := range g.Options {
		if value := h.Options[o.Name]; value != o.Default {
			h.Changes = append(h.Changes, o.Say(value, cl.Settings.Currency))
		}
	}
	if own := cl.Defaults(g.ID).Stakes; own != nil {
		h.Stakes, h.OwnStakes, h.Changes = *own, true, append(h.Changes, readaloud.Stakes(r, stakes))
	}
	if err := cl.CheckPrices(r); err != nil {
		h.Unpayable = err.Error()
	}
	return h, nil
}

func showHouseGame(c *web.Context, cl *club.Club) error {
	g, err := cl.Game(gameID(c))
	if err != nil {
		return err
	}
	h, err := houseGame(cl, g)
	if err != nil {
		return err
	}
	return c.Render(games.HouseGamePage(h))
}

func changeStakes(c *web.Context) error {
	stakes, err := readStakes(c.Fields())
	if err != nil {
		return err
	}
	return c.DoOnClub("/house-rules", "The stakes are saved. They hold from the next game.", func(cl *club.Club) ([]event.Event, error) {
		return cl.ChangeStakes(stakes)
	})
}

func changeHouseGame(c *web.Context) error {
	var defaults club.GameDefaults
	if c.FormValue("reset") == "" {
		defaults.Options = choiceOf(gameID(c), c.Form()).Options
		if c.FormValue("own-stakes") != "" {
			stakes, err := readStakes(c.Fields())
			if err != nil {
				return err
			}
			defaults.Stakes = &stakes
		}
	}
	return c.DoOnClub("/house-rules", "That is saved. It holds from the next game.", func(cl *club.Club) ([]event.Event, error) {
		return cl.ChangeDefaults(gameID(c), defaults)
	})
}

func readStakes(f *web.Fields) (rules.Stakes, error) {
	amount := func(name, label string) money.Cents { return f.Optional(name).Called(label).Money() }
	s := rules.Stakes{
		Limit: rules.Limit(f.Get("limit")), NoCheckRaise: f.Get("check-raise") == "", DealerAntes: f.Get("dealer-antes") != "", Burn: f.Get("burn") != "",
		Small: amount("small", "Smallest bet"), Big: amount("big", "Largest bet"), Ante: amount("ante", "Ante"),
		Chip: amount("chip", "Smallest chip"), BringIn: amount("bring-in", "Bring-in"),
	}
	// A comma between digits is a decimal mark, so only one before a space parts two blinds.
	for text := range strings.FieldsSeq(strings.NewReplacer("/", " ", ", ", " ").Replace(f.Get("blinds"))) {
		s.Blinds = append(s.Blinds, f.Part("blinds", text).Called("Blinds").Money())
	}
	s.Raises = f.Required("raises").Int()
	return s, f.Err
}
