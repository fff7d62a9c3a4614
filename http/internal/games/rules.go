package games

import (
	"maps"
	"net/url"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/event"
	"houserules/domain/readaloud"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/rulesfile"
	"houserules/http/internal/web"
	"houserules/projections"
	"houserules/views/games"
)

// gameVersionField names an earlier version of an invented game. In a form, "version" is the stream's.
const gameVersionField = "edition"

// asked returns the rules that a query chooses for a game.
func asked(cl *club.Club, id rules.GameID, query url.Values) (rules.Rules, error) {
	choice := choiceOf(id, query)
	if own, ok := cl.Invention(id); ok && query.Has(gameVersionField) {
		version := (&web.Fields{Values: query}).Optional(gameVersionField).IntOr(0)
		if version < 1 || version > len(own.Versions) {
			return rules.Rules{}, refusal.New(refusal.NotFound, "%s has no version %.12q.", own.Latest().Name, query.Get(gameVersionField))
		}
		return catalogue.Twisted(own.Versions[version-1], choice.Twists)
	}
	if _, err := cl.Game(id); err != nil {
		return rules.Rules{}, err
	}
	r, _, err := cl.Choose(choice)
	return r, err
}

func choiceOf(id rules.GameID, fields url.Values) club.Choice {
	with := url.Values{}
	maps.Copy(with, fields)
	with.Set("game", string(id))
	return club.ChoiceFrom(with)
}

func showRules(c *web.Context, now projections.Present) error {
	cl, id, query := now.Club, gameID(c), c.QueryParams()
	g, err := cl.Game(id)
	if err != nil {
		return err
	}
	p := games.Page{Dealing: dealing(c, now), Game: g, Favourite: cl.Favourite(id), Query: query}

	r, err := asked(cl, id, query)
	if refusal.CodeOf(err) == refusal.Invalid {
		// A mistyped option is shown in its field, with the reason, on a page that still works.
		p.Problem, p.Query = err.Error(), nil
		r, err = asked(cl, id, nil)
	}
	if err != nil {
		return err
	}
	choice := choiceOf(id, query)
	p.Usual, p.Options = cl.Usual(id), cl.Usual(id)
	for _, o := range g.Options {
		if typed, ok := choice.Options[o.Name]; ok {
			p.Options[o.Name] = typed
			if value, err := o.Read(typed); err == nil {
				p.Options[o.Name] = value
			}
		}
	}
	p.Twisted = choice.Twists
	for _, t := range catalogue.Twists() {
		if t.Fits(r) == nil {
			p.Twists = append(p.Twists, t)
		}
	}
	if own, ok := cl.Invention(id); ok {
		p.Version, p.Versions, p.Shelved, p.Game.Name = r.Version, len(own.Versions), own.Shelved, r.Name
	}

	if err := cl.CheckPrices(r); err != nil {
		p.Unpayable = err.Error()
	}
	stakes := cl.StakesFor(r)
	p.Rules, p.Warning = r, r.DeckWarning(p.Dealing.Players, stakes.Burn)
	p.Telling = games.Telling{
		Script: readaloud.Of(r, stakes.Currency), Stakes: readaloud.Stakes(r, stakes),
		General: readaloud.General(r), Credits: catalogue.Credits(r),
	}
	return c.Render(games.RulesPage(p))
}

func downloadRules(c *web.Context, cl *club.Club) error {
	r, err := asked(cl, gameID(c), c.QueryParams())
	if err != nil {
		return err
	}
	return sendRules(c, r)
}

func sendRules(c *web.Context, r rules.Rules) error {
	c.Download(string(r.ID)+".toml", "application/toml; charset=utf-8")
	_, err := c.Response().Write(rulesfile.Write(r))
	return err
}

func shelve(c *web.Context) error {
	shelved, message := c.FormValue("shelved") == "true", "It is back in the picker."
	if shelved {
		message = "It is out of the picker. Its hands stay in the history."
	}
	return c.DoOnClub(games.Address(gameID(c)), message, func(cl *club.Club) ([]event.Event, error) { return cl.Shelve(gameID(c), shelved) })
}
