package club

import (
	"fmt"
	"slices"

	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// MaxInventions is the most games that a club can invent, shelved ones included.
const MaxInventions = 500

// inventedPrefix keeps a club's ids apart from any that the catalogue may come to have.
const inventedPrefix = "our-"

// Invention is a game that the table made up. Treat it as read-only.
type Invention struct {
	// Versions holds version 1 first.
	Versions []rules.Rules
	// Shelved games keep their hands and their versions, but are not offered to the dealer.
	Shelved bool
}

// Latest is the version that is dealt today.
func (i Invention) Latest() rules.Rules { return i.Versions[len(i.Versions)-1] }

// GameInvented adds a game, or a new version of one, and brings it back if it was put away.
type GameInvented struct {
	Rules rules.Rules `json:"rules"`
}

// GameShelved puts an invented game away, or brings it back.
type GameShelved struct {
	Game    rules.GameID `json:"game"`
	Shelved bool         `json:"shelved"`
}

func (GameInvented) Kind() event.Kind { return "game-invented" }
func (GameShelved) Kind() event.Kind  { return "game-shelved" }

func (e GameInvented) applyTo(c *Club) {
	all, i := slices.Clone(c.house.inventions), c.inventionIndex(e.Rules.ID)
	if i < 0 {
		all, i = append(all, Invention{}), len(all)
	}
	all[i] = Invention{Versions: append(slices.Clip(all[i].Versions), e.Rules)}
	c.house.inventions = all
}

func (e GameShelved) applyTo(c *Club) {
	if i := c.inventionIndex(e.Game); i >= 0 {
		c.house.inventions = slices.Clone(c.house.inventions)
		c.house.inventions[i].Shelved = e.Shelved
	}
}

func (c *Club) inventionIndex(id rules.GameID) int {
	return slices.IndexFunc(c.house.inventions, func(i Invention) bool { return i.Versions[0].ID == id })
}

// Invention finds one of the club's own games.
func (c *Club) Invention(id rules.GameID) (Invention, bool) {
	return list.Find(c.house.inventions, func(i Invention) bool { return i.Versions[0].ID == id })
}

// Inventions lists the club's own games, shelved ones too, oldest first.
func (c *Club) Inventions() []Invention { return slices.Clone(c.house.inventions) }

// Games lists what a dealer can choose: the club's own games, then the catalogue.
func (c *Club) Games() []catalogue.Game { return append(c.ownGames(), catalogue.Games()...) }

func (c *Club) ownGames() []catalogue.Game {
	return list.Map(slices.DeleteFunc(c.Inventions(), func(i Invention) bool { return i.Shelved }), Invention.listing)
}

// Game finds a game of the catalogue or of the club's own, shelved or not.
func (c *Club) Game(id rules.GameID) (catalogue.Game, error) {
	if i, ok := c.Invention(id); ok {
		return i.listing(), nil
	}
	return catalogue.Find(id)
}

func (i Invention) listing() catalogue.Game {
	r := i.Latest()
	return catalogue.Game{
		ID: r.ID, Name: r.Name, Family: catalogue.Invented,
		Summary: fmt.Sprintf("Invented at this table; version %d.", r.Version),
	}
}

// Invent keeps rules as the next version of the club's game with their id, or
// else as a new game, to which it gives an id.
func (c *Club) Invent(r rules.Rules) (GameInvented, error) {
	// Whatever the game was built from is part of it now, and no longer a choice.
	r.Name, r.Options, r.Twists = rules.TidyName(r.Name), nil, nil
	old, edited := c.Invention(r.ID)
	// A name that the picker already has stands, even if it would not be given today.
	named := !edited || old.Shelved || old.Latest().Name != r.Name
	if named {
		name, err := words.Name("The game's name", r.Name, rules.MaxName)
		if err != nil {
			return GameInvented{}, err
		}
		r.Name = name
	}
	if !edited {
		if len(c.house.inventions) >= MaxInventions {
			return GameInvented{}, refusal.New(refusal.TooLarge, "A club can invent at most %d games.", MaxInventions)
		}
		r.ID = c.freeGameID(r.Name)
	}
	r.Version = len(old.Versions) + 1
	if err := r.Check(); err != nil {
		return GameInvented{}, err
	}
	if err := c.CheckPrices(r); err != nil {
		return GameInvented{}, err
	}
	if named {
		if err := freeGameName(r, c.Games()); err != nil {
			return GameInvented{}, err
		}
	}
	return GameInvented{r}, nil
}

func (c *Club) freeGameID(name string) rules.GameID {
	first := inventedPrefix + rules.IDFor(name)
	id := first
	for n := 2; c.inventionIndex(id) >= 0; n++ {
		id = rules.GameID(fmt.Sprintf("%s-%d", first, n))
	}
	return id
}

func freeGameName(r rules.Rules, among []catalogue.Game) error {
	key := NameKey(r.Name)
	if key == "" {
		return refusal.Invalidf("The game's name cannot be empty.")
	}
	for _, g := range among {
		if g.ID != r.ID && NameKey(g.Name) == key {
			return refusal.New(refusal.Conflict, "There is already a game called %s, and two games cannot share a name.", g.Name)
		}
	}
	return nil
}

// Shelve puts one of the club's own games away, or brings it back.
func (c *Club) Shelve(id rules.GameID, shelved bool) ([]event.Event, error) {
	i, ok := c.Invention(id)
	if !ok {
		return nil, refusal.New(refusal.NotFound, "The table has invented no game called %.40q.", id)
	}
	if !shelved {
		// The catalogue may have gained the name since, which does not cost the club its own game.
		if err := freeGameName(i.Latest(), c.ownGames()); err != nil {
			return nil, err
		}
	}
	return []event.Event{GameShelved{Game: id, Shelved: shelved}}, nil
}
