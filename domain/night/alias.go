package night

import (
	"cmp"

	"houserules/domain/player"
)

// SeatedAs returns the id under which a player sits tonight, or would sit again, when resolve
// says whose names have been merged. Of several it prefers one that has a seat, then one that has chips.
func (n *Night) SeatedAs(id player.ID, resolve func(player.ID) player.ID) player.ID {
	var left player.ID
	for _, s := range n.Seats {
		switch {
		case resolve(s.Player) != id:
		case !s.Gone:
			return s.Player
		case left == 0 || n.Stack(s.Player) > n.Stack(left):
			left = s.Player
		}
	}
	return cmp.Or(left, id)
}
