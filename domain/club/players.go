package club

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"houserules/domain/event"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// Player is somebody who has played, or is about to.
type Player struct {
	ID   player.ID
	Name string
	// Formerly lists earlier names, oldest first.
	Formerly []string
	// Retired players keep their results, but are not offered a seat.
	Retired bool
	// MergedInto is the player whom this one turned out to be, or 0.
	MergedInto player.ID

	key string // NameKey(Name)
}

// NameKey is equal for names that differ only in case, spaces or invisible marks.
func NameKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, cases.Fold().String(norm.NFKC.String(name)))
}

// CleanName tidies a player's name, or says why it cannot be one.
func CleanName(name string) (string, error) {
	if NameKey(name) == "" {
		name = ""
	}
	name = strings.NewReplacer("\ufeff", "", "\u200b", "").Replace(name) // left by copying and pasting
	return words.Line("A name", name, player.MaxName)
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
	slices.SortFunc(all, func(a, b Player) int { return cmp.Compare(a.key, b.key) })
	return all
}

// Active lists, by name, the players who can be offered a seat.
func (c *Club) Active() []Player {
	return slices.DeleteFunc(c.Players(), func(p Player) bool { return p.Retired })
}

// Named finds the player who has a name now. A merged name finds the player it was merged into.
func (c *Club) Named(name string) (Player, bool) {
	holder, ok := c.holder(name)
	if !ok {
		return Player{}, false
	}
	return c.Player(c.Resolve(holder.ID))
}

// OnceNamed is Named, but also knows the names that players had before.
func (c *Club) OnceNamed(name string) (Player, bool) {
	if p, ok := c.Named(name); ok {
		return p, true
	}
	key := NameKey(name)
	for _, p := range c.players {
		if slices.ContainsFunc(p.Formerly, func(old string) bool { return NameKey(old) == key }) {
			return c.Player(c.Resolve(p.ID))
		}
	}
	return Player{}, false
}

func (c *Club) holder(name string) (Player, bool) {
	key := NameKey(name)
	i := slices.IndexFunc(c.players, func(p Player) bool { return p.key == key })
	return c.Player(player.ID(i + 1))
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

// freeName tidies a name and refuses one that anybody but self holds. Merged
// players keep theirs, so that a merge can always be undone.
func (c *Club) freeName(name string, self player.ID) (string, error) {
	name, err := CleanName(name)
	if err != nil {
		return "", err
	}
	switch other, taken := c.holder(name); {
	case !taken || other.ID == self:
		return name, nil
	case other.MergedInto != 0:
		return "", refusal.New(refusal.Conflict, "%s is already another name of %s.", other.Name, c.Name(other.ID))
	default:
		return "", refusal.New(refusal.Conflict, "There is already a player called %s.", other.Name)
	}
}

// PlayerAdded brings somebody into the club.
type PlayerAdded struct {
	Player player.ID `json:"player"`
	Name   string    `json:"name"`
}

// Kind implements event.Event.
func (PlayerAdded) Kind() event.Kind { return "player-added" }

func (e PlayerAdded) applyTo(c *Club) {
	c.players = append(c.players, Player{ID: e.Player, Name: e.Name, key: NameKey(e.Name)})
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

// Kind implements event.Event.
func (PlayerRenamed) Kind() event.Kind { return "player-renamed" }

func (e PlayerRenamed) applyTo(c *Club) {
	p := &c.players[e.Player-1]
	p.Formerly = append(slices.Clip(p.Formerly), p.Name)
	p.Name, p.key = e.Name, NameKey(e.Name)
}

// Rename gives a player a name that nobody else has.
func (c *Club) Rename(id player.ID, name string) ([]event.Event, error) {
	p, err := c.unmerged(id)
	if err != nil {
		return nil, err
	}
	if name, err = c.freeName(name, id); err != nil || name == p.Name {
		return nil, err
	}
	return []event.Event{PlayerRenamed{Player: id, Name: name}}, nil
}

// PlayerRetired takes a player off the list of those offered a seat.
type PlayerRetired struct {
	Player player.ID `json:"player"`
}

// Kind implements event.Event.
func (PlayerRetired) Kind() event.Kind { return "player-retired" }

func (e PlayerRetired) applyTo(c *Club) { c.players[e.Player-1].Retired = true }

// PlayerReturned ends a retirement.
type PlayerReturned struct {
	Player player.ID `json:"player"`
}

// Kind implements event.Event.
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
