package club

import (
	"slices"

	"houserules/domain/event"
	"houserules/domain/internal/list"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// PlayersMerged says that two names are one person. It moves no money and
// rewrites no night: readers add the two up through Resolve.
type PlayersMerged struct {
	Player player.ID `json:"player"`
	Into   player.ID `json:"into"`
}

func (PlayersMerged) Kind() event.Kind { return "players-merged" }

func (e PlayersMerged) applyTo(c *Club) { c.players[e.Player-1].MergedInto = e.Into }

// MergeUndone makes a merged player his own person again.
type MergeUndone struct {
	Player player.ID `json:"player"`
}

func (MergeUndone) Kind() event.Kind { return "merge-undone" }

func (e MergeUndone) applyTo(c *Club) { c.players[e.Player-1].MergedInto = 0 }

// Merge counts one player's results and debts as another's from now on. He stays retired only if both were.
func (c *Club) Merge(id, into player.ID) ([]event.Event, error) {
	p, err := c.unmerged(id)
	if err != nil {
		return nil, err
	}
	kept, err := c.unmerged(into)
	if err != nil {
		return nil, err
	}
	if id == into {
		return nil, refusal.Invalidf("Choose somebody else to merge %s into.", p.Name)
	}
	events := []event.Event{PlayersMerged{Player: id, Into: into}}
	if kept.Retired && !p.Retired {
		events = append(events, PlayerReturned{Player: into})
	}
	return events, nil
}

// Unmerge undoes the merge of a player into another.
func (c *Club) Unmerge(id player.ID) ([]event.Event, error) {
	if p, ok := c.Player(id); !ok || p.MergedInto == 0 {
		return nil, refusal.New(refusal.Conflict, "%s has not been merged into anybody.", c.Name(id))
	}
	return []event.Event{MergeUndone{Player: id}}, nil
}

// Resolve follows merges to the player under whom id is counted today.
func (c *Club) Resolve(id player.ID) player.ID {
	for {
		p, ok := c.Player(id)
		if !ok || p.MergedInto == 0 {
			return id
		}
		id = p.MergedInto
	}
}

// Aliases lists every number under which the same person has played, id among them.
func (c *Club) Aliases(id player.ID) []player.ID {
	ids := list.Map(c.players, func(p Player) player.ID { return p.ID })
	return slices.DeleteFunc(ids, func(other player.ID) bool { return c.Resolve(other) != c.Resolve(id) })
}
