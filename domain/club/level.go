package club

import (
	"houserules/domain/event"
	"houserules/domain/hand"
)

// Level is how much of a hand the table usually enters. It is empty until the table has said.
func (c *Club) Level() hand.Level { return c.house.level }

// ChooseLevel makes a level the usual one. It returns no event if it already is.
func (c *Club) ChooseLevel(l hand.Level) ([]event.Event, error) {
	if err := l.Check(); err != nil || l == c.house.level {
		return nil, err
	}
	return []event.Event{LevelChosen{Level: l}}, nil
}

// LevelChosen sets the level that the screens offer for the next hand.
type LevelChosen struct {
	Level hand.Level `json:"level"`
}

func (LevelChosen) Kind() event.Kind  { return "level-chosen" }
func (e LevelChosen) applyTo(c *Club) { c.house.level = e.Level }
