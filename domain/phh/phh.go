// Package phh referees hands written in the Poker Hand History format, and writes hands in it.
package phh

import (
	"fmt"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// variant is one of PHH's games, as a game of the catalogue.
type variant struct {
	code    string
	limit   rules.Limit
	game    rules.GameID
	options rules.Options
}

var variants = []variant{
	{"F7S", rules.FixedLimit, "seven-card-stud", nil},
	{"F7S/8", rules.FixedLimit, "seven-card-stud", rules.Options{"goal": "high-low", "qualifier": "eight"}},
	{"FR", rules.FixedLimit, "seven-card-stud", rules.Options{"goal": "low"}},
	{"FT", rules.FixedLimit, "holdem", nil},
	{"NT", rules.NoLimit, "holdem", nil},
	{"PO", rules.PotLimit, "omaha", nil},
	{"FO/8", rules.FixedLimit, "omaha", rules.Options{"goal": "high-low", "qualifier": "eight"}},
	{"N2L1D", rules.NoLimit, "five-card-draw", rules.Options{"goal": "low", "low": "deuce-to-seven", "draw": "5"}},
	{"F2L3D", rules.FixedLimit, "five-card-draw", rules.Options{"goal": "low", "low": "deuce-to-seven", "draw": "5", "draws": "3"}},
	{"FB", rules.FixedLimit, "badugi", nil},
}

func (v variant) rules() (rules.Rules, error) { return catalogue.Build(v.game, v.options, nil) }

// Read referees the one hand of a file to its end. A player whose stack is inf is Estimated.
func Read(text string) (*hand.Hand, Unit, error) {
	entries, err := Split(text)
	if err != nil {
		return nil, 0, err
	}
	if len(entries) > 1 {
		return nil, 0, refusal.Invalidf("the file holds more than one hand")
	}
	return entries[0].Read()
}

// Read referees the hand to its end. A player whose stack is inf is Estimated.
func (e Entry) Read() (*hand.Hand, Unit, error) {
	f, err := e.decode()
	if err != nil {
		return nil, 0, err
	}
	unit := f.unit()
	setup, err := f.setup(unit)
	if err != nil {
		return nil, 0, err
	}
	events, err := hand.Begin(setup)
	if err != nil {
		return nil, 0, err
	}
	t := &table{Hand: hand.Replay(events), unit: unit, held: map[hand.Seat][]cards.Card{}, dealt: map[hand.Seat]int{}, draws: map[hand.Seat]hand.OptionID{}}
	for i, action := range f.Actions {
		if err := t.act(action); err != nil {
			return nil, 0, fmt.Errorf("action %d, %.60q: %w", i+1, action, err)
		}
	}
	return t.Hand, unit, t.finish()
}
