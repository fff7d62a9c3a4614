// Package rules is the vocabulary that games are written in. A game is a value
// of type Rules; nothing outside the catalogue knows one game from another.
// Here belongs all that can be known of a game without playing it: what each
// word reads, what it does to the count of cards, and whether the whole can be played.
//
// Rules are stored in each hand's first event and in rules files, so a word,
// once released, keeps its spelling and its meaning. Treat a Rules value as
// read-only: copies share their slices.
package rules

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// GameID is a game's name in URLs, commands and events.
type GameID string

// TwistID is a twist's name in URLs, commands and events.
type TwistID string

// Options maps an option's name to the value chosen, both spelt as in the rulebook.
type Options map[string]string

// The most and fewest players of any game.
const (
	MinSeats = 2
	MaxSeats = 13
)

// Rules is one game with every option resolved.
type Rules struct {
	ID   GameID `json:"id"`
	Name string `json:"name"`
	// Version counts the edits of a game that the table invented; it is 0 in the catalogue.
	Version int `json:"version,omitzero"`
	// Options and Twists record what was chosen. Their effect is already in the other fields.
	Options Options   `json:"options,omitempty"`
	Twists  []TwistID `json:"twists,omitempty"`

	// Seats is the most players that the game takes.
	Seats int `json:"seats"`
	// Ante, if set, is what everybody antes, in place of the house's ante and blinds.
	Ante     money.Cents `json:"ante,omitzero"`
	Steps    []Step      `json:"steps,omitempty"`
	Triggers []Trigger   `json:"triggers,omitempty"`
	Judging  Judging     `json:"judging"`
}

// JudgingAt returns how hands are judged at a step, which may have halves of its own.
func (r Rules) JudgingAt(step int) Judging {
	j := r.Judging
	if step >= 0 && step < len(r.Steps) && len(r.Steps[step].Halves) > 0 {
		j.Halves = r.Steps[step].Halves
	}
	return j
}

// AllHalves lists the game's halves and those of its rounds of guts.
func (r Rules) AllHalves() []Half {
	halves := slices.Clone(r.Judging.Halves)
	for _, s := range r.Steps {
		halves = append(halves, s.Halves...)
	}
	return halves
}

// Count returns how many steps do an action.
func (r Rules) Count(a Action) (n int) {
	for _, s := range r.Steps {
		if s.Do == a {
			n++
		}
	}
	return n
}

// Lives returns how many lives each player starts with, or 0 if the game has none.
func (r Rules) Lives() int { return r.first(LoseLife).Lives }

// first returns the first step that does an action, or the zero Step.
func (r Rules) first(a Action) Step {
	step, _ := list.Find(r.Steps, func(s Step) bool { return s.Do == a })
	return step
}
