package club

import (
	"maps"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/rules"
)

// house is the table's own ways of playing. A hand copies what it needs from
// here when it begins, so no change reaches a hand that has begun.
type house struct {
	// stakes is nil until the host sets them.
	stakes     *rules.Stakes
	defaults   map[rules.GameID]GameDefaults
	favourites []rules.GameID
	inventions []Invention
	level      hand.Level
}

// GameDefaults is how the house plays one game unless the dealer says otherwise.
type GameDefaults struct {
	// Options holds only those that differ from the catalogue's defaults.
	Options rules.Options `json:"options,omitempty"`
	// Stakes is nil for a game that is played for the house's stakes.
	Stakes *rules.Stakes `json:"stakes,omitempty"`
}

// StakesChanged sets the stakes of every game that has none of its own.
type StakesChanged struct {
	Stakes rules.Stakes `json:"stakes"`
}

// GameDefaultsChanged replaces the defaults of one game.
type GameDefaultsChanged struct {
	Game     rules.GameID `json:"game"`
	Defaults GameDefaults `json:"defaults"`
}

// FavouriteMarked makes a game a favourite, or no longer one.
type FavouriteMarked struct {
	Game      rules.GameID `json:"game"`
	Favourite bool         `json:"favourite"`
}

func (StakesChanged) Kind() event.Kind       { return "stakes-changed" }
func (GameDefaultsChanged) Kind() event.Kind { return "game-defaults-changed" }
func (FavouriteMarked) Kind() event.Kind     { return "favourite-marked" }

func (e StakesChanged) applyTo(c *Club) { c.house.stakes = &e.Stakes }

func (e GameDefaultsChanged) applyTo(c *Club) {
	c.house.defaults = maps.Collect(maps.All(c.house.defaults))
	c.house.defaults[e.Game] = e.Defaults
}

func (e FavouriteMarked) applyTo(c *Club) {
	c.house.favourites = slices.DeleteFunc(slices.Clone(c.house.favourites), func(id rules.GameID) bool { return id == e.Game })
	if e.Favourite {
		c.house.favourites = append(c.house.favourites, e.Game)
	}
}

// Stakes returns the house's stakes, in the club's currency.
func (c *Club) Stakes() rules.Stakes {
	stakes := rules.DefaultStakes()
	if c.house.stakes != nil {
		stakes = *c.house.stakes
	}
	stakes.Currency = c.Settings.Currency
	return stakes
}

// Defaults returns how the house plays a game. Treat it as read-only.
func (c *Club) Defaults(id rules.GameID) GameDefaults { return c.house.defaults[id] }

// Favourite reports whether a game is one of the table's favourites.
func (c *Club) Favourite(id rules.GameID) bool { return slices.Contains(c.house.favourites, id) }

// ChangeStakes sets the house's stakes. A new smallest chip may leave a game
// with a price that it cannot pay, which [Club.Call] refuses until that is changed too.
func (c *Club) ChangeStakes(s rules.Stakes) ([]event.Event, error) {
	s, err := c.cleanStakes(s)
	if err != nil {
		return nil, err
	}
	return []event.Event{StakesChanged{s}}, nil
}

// cleanStakes leaves the currency out of what is kept, since that is a setting of the club.
func (c *Club) cleanStakes(s rules.Stakes) (rules.Stakes, error) {
	if s.Limit == rules.PotLimit || s.Limit == rules.NoLimit {
		s.Big = 0
	}
	s.Currency = c.Settings.Currency
	err := s.Check()
	s.Currency = ""
	return s, err
}

// ChangeDefaults sets how the house plays a game.
func (c *Club) ChangeDefaults(id rules.GameID, d GameDefaults) ([]event.Event, error) {
	g, err := c.Game(id)
	if err != nil {
		return nil, err
	}
	d.Options, err = g.Resolve(d.Options)
	if err != nil {
		return nil, err
	}
	for _, o := range g.Options {
		if d.Options[o.Name] == o.Default {
			delete(d.Options, o.Name)
		}
	}
	if len(d.Options) == 0 {
		d.Options = nil
	}
	if d.Stakes != nil {
		stakes, err := c.cleanStakes(*d.Stakes)
		if err != nil {
			return nil, err
		}
		d.Stakes = &stakes
	}
	changed := GameDefaultsChanged{Game: id, Defaults: d}
	after := c.After(changed)
	r, err := after.rulesFor(Choice{Game: id})
	if err != nil {
		return nil, err
	}
	if err := after.CheckPrices(r); err != nil {
		return nil, err
	}
	return []event.Event{changed}, nil
}

// MarkFavourite makes a game a favourite, or no longer one.
func (c *Club) MarkFavourite(id rules.GameID, favourite bool) ([]event.Event, error) {
	if _, err := c.Game(id); err != nil {
		return nil, err
	}
	return []event.Event{FavouriteMarked{Game: id, Favourite: favourite}}, nil
}
