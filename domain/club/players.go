package club

import (
	"cmp"
	"slices"
	"strconv"

	"houserules/domain/event"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Player is somebody who has played, or is about to.
type Player struct {
	ID player.ID
	// Name is fit to show: whatever was recorded, it is not blank and hides nothing.
	Name string
	// Formerly lists earlier names, oldest first.
	Formerly []string
	// Retired players keep their results, but are not offered a seat.
	Retired bool
	// MergedInto is the player whom this one turned out to be, or 0.
	MergedInto player.ID

	// given is the name as it was recorded, and earlier are those before it.
	given   spelling
	earlier []spelling
	key     string // NameKey(Name)
}

// Player finds a player by number, merged or not.
func (c *Club) Player(id player.ID) (Player, bool) {
	if id < 1 || int(id) > len(c.players) {
		return Player{}, false
	}
	return c.players[id-1], true
}

// Name is what the player is called today, after any rename or merge.
func (c *Club) Name(id player.ID) string {
	if p, ok := c.Player(c.Resolve(id)); ok {
		return p.Name
	}
	return "Player " + strconv.Itoa(int(id))
}

// Players lists everybody by name, retired players too, and merged ones once.
func (c *Club) Players() []Player {
	all := slices.DeleteFunc(slices.Clone(c.players), func(p Player) bool { return p.MergedInto != 0 })
	slices.SortStableFunc(all, func(a, b Player) int { return cmp.Compare(a.key, b.key) })
	return all
}

// Active lists, by name, the players who can be offered a seat.
func (c *Club) Active() []Player {
	return slices.DeleteFunc(c.Players(), func(p Player) bool { return p.Retired })
}

// unmerged finds a player who stands under his own name.
func (c *Club) unmerged(id player.ID) (Player, error) {
	p, ok := c.Player(id)
	switch {
	case !ok:
		return p, refusal.New(refusal.NotFound, "There is no player %d.", id)
	case p.MergedInto != 0:
		return p, refusal.New(refusal.Conflict, "%s has been merged into %s.", p.Name, c.Name(id))
	}
	return p, nil
}

// PlayerAdded brings somebody into the club.
type PlayerAdded struct {
	Player player.ID `json:"player"`
	Name   string    `json:"name"`
}

func (PlayerAdded) Kind() event.Kind { return "player-added" }

func (e PlayerAdded) applyTo(c *Club) {
	c.players = append(c.players, Player{ID: e.Player, given: spell(e.Name)})
	c.showNames(NameKey(e.Name))
}

// AddPlayer brings in somebody new, and refuses a name that is taken.
func (c *Club) AddPlayer(name string) ([]event.Event, error) {
	name, err := c.freeName(name, 0)
	if err != nil {
		return nil, err
	}
	return []event.Event{PlayerAdded{Player: player.ID(len(c.players) + 1), Name: name}}, nil
}

// Welcome finds the player behind a name typed at the table. The events add
// him if he is new, or bring him back if he had retired; otherwise there are none.
func (c *Club) Welcome(name string) (player.ID, []event.Event, error) {
	p, known := c.Named(name)
	switch {
	case !known:
		events, err := c.AddPlayer(name)
		return player.ID(len(c.players) + 1), events, err
	case p.Retired:
		return p.ID, []event.Event{PlayerReturned{Player: p.ID}}, nil
	}
	return p.ID, nil, nil
}

// PlayerRenamed gives a player another name, in old nights too.
type PlayerRenamed struct {
	Player player.ID `json:"player"`
	Name   string    `json:"name"`
}

func (PlayerRenamed) Kind() event.Kind { return "player-renamed" }

func (e PlayerRenamed) applyTo(c *Club) {
	p := &c.players[e.Player-1]
	old := p.given
	p.Formerly, p.earlier = append(slices.Clip(p.Formerly), p.Name), append(slices.Clip(p.earlier), old)
	p.given = spell(e.Name)
	c.showNames(old.key)
	c.showNames(p.given.key)
}

// Rename gives a player a name that nobody else has.
func (c *Club) Rename(id player.ID, name string) ([]event.Event, error) {
	p, err := c.unmerged(id)
	if err != nil {
		return nil, err
	}
	name, err = c.freeName(name, id)
	if err != nil || name == p.Name {
		return nil, err
	}
	return []event.Event{PlayerRenamed{Player: id, Name: name}}, nil
}

// PlayerRetired takes a player off the list of those offered a seat.
type PlayerRetired struct {
	Player player.ID `json:"player"`
}

func (PlayerRetired) Kind() event.Kind { return "player-retired" }

func (e PlayerRetired) applyTo(c *Club) { c.players[e.Player-1].Retired = true }

// PlayerReturned ends a retirement.
type PlayerReturned struct {
	Player player.ID `json:"player"`
}

func (PlayerReturned) Kind() event.Kind { return "player-returned" }

func (e PlayerReturned) applyTo(c *Club) { c.players[e.Player-1].Retired = false }

// SetRetired retires a player or brings him back. His results and debts stand either way.
func (c *Club) SetRetired(id player.ID, retired bool) ([]event.Event, error) {
	switch p, err := c.unmerged(id); {
	case err != nil || p.Retired == retired:
		return nil, err
	case retired:
		return []event.Event{PlayerRetired{Player: id}}, nil
	}
	return []event.Event{PlayerReturned{Player: id}}, nil
}
