// Package builder lays any rules out as a form, and reads them back from it.
//
// One description of the vocabulary serves both ways, so whatever the form can
// show it can also make. The form holds the whole draft: nothing is kept
// between one sending and the next.
package builder

import (
	"maps"
	"net/url"

	"houserules/domain/rules"
)

// Kind is the sort of control that a field needs.
type Kind string

// The kinds of field.
const (
	Text   Kind = "text"
	Amount Kind = "amount"
	OneOf  Kind = "one-of"
	AnyOf  Kind = "any-of"
	Switch Kind = "switch"
	Hidden Kind = "hidden"
)

// Choice is a value that a field can have, or a button can send.
type Choice struct {
	Value string
	Label string
}

// Field is one control.
type Field struct {
	Name  string
	Label string
	Kind  Kind
	// Values is what the control sends as it stands: none for a switch that is off.
	Values  []string
	Choices []Choice
	// Blank says what an empty Text or Amount means.
	Blank string
	// Obvious reports that the value says what the field is, so that its label need not be seen.
	Obvious bool
}

// Group is the fields of one thing: a section of the form, a step, a wild.
type Group struct {
	Name   string
	Title  string
	Fields []Field
	Lists  []List
	// Presets are buttons, each of which sets the whole group.
	Presets []Preset
	// Folded reports that a section is of no use to the game as it stands.
	Folded bool
	// More is what few games use; nil if there is none.
	More *Group
	// Used reports that some field or list is not at its default.
	Used bool
	// Edits are the buttons of an item in a list; each sends its value as EditField.
	Edits    []Edit
	Problems []string
}

// Preset is a button that sends its value as EditField.
type Preset struct {
	Choice
	// On reports that the game is as the button would leave it.
	On bool
}

// List is any number of like things.
type List struct {
	Name  string
	Title string
	Items []Group
	// Adds are buttons, each of which sends its value as EditField. A full list has none.
	Adds []Choice
	// Removed is nil unless the list's last edit removed an item.
	Removed *Removed
}

// Removed is an item that can be brought back.
type Removed struct {
	Name  string
	Title string
	// Number is the place that it had, and would have again.
	Number int
	// Restore is what the button that brings it back sends as EditField.
	Restore string
}

// Draft is a game in the making.
type Draft struct {
	// Rules can be played only if there are no Problems. They have no id unless the draft began with one.
	Rules    rules.Rules
	Sections []Group
	// Problems says, with their places, all the problems that the sections hold.
	Problems []string
	// Touched names the item that the form's edit added, moved or removed.
	Touched string
	// Unnamed reports that nobody has typed a name, so that the rules have one that was made for them.
	Unnamed bool
	// Adjusted is nil unless the last edit changed more than it said.
	Adjusted *Adjustment

	unpayable bool
}

// Start lays out rules that have passed their check, or [Blank].
func Start(r rules.Rules) Draft { return layOut(r, nil, origin{}) }

// Vary is Start for a new game that begins as a copy of another. Its name follows from what is changed, until one is typed.
func Vary(r rules.Rules) Draft {
	from := originOf(r)
	r.ID, r.Name = "", ""
	return layOut(r, nil, from)
}

// Bare is the least that is a game of poker: five cards, a bet and a showdown.
func Bare() rules.Rules {
	r := inserted(Blank(), 0, fiveDown, bet)
	r.Name = "Poker"
	return r
}

// Blank is a game with nothing in it yet but its showdown.
func Blank() rules.Rules {
	return rules.Rules{
		Name:    "Our New Game",
		Seats:   7,
		Steps:   []rules.Step{{Do: rules.Showdown}},
		Judging: rules.Judging{Halves: []rules.Half{high}},
	}
}

// Read takes the form as it was sent, and makes the edit that it asks for, if any.
// A value that cannot be read stays in its field, and is a problem.
func Read(sent url.Values) Draft {
	return ReadAt(sent, func(rules.Rules) rules.Stakes { return rules.Stakes{} })
}

// ReadAt is Read for a club: what the edit adds is priced in the chips that the game is played with.
func ReadAt(sent url.Values, stakesFor func(rules.Rules) rules.Stakes) Draft {
	values, touched := applied(sent, stakesFor)
	d := read(values)
	d.Touched = touched
	return d
}

// Mend returns what a button sends as EditField to make the rules playable and payable, or "" if they are, or if that takes a person.
func (d Draft) Mend() string {
	if playable(d.Rules) && !d.unpayable {
		return ""
	}
	if _, ok := fitted(d.Rules, asItIs, concessions); !ok {
		return ""
	}
	return string(mend)
}

func read(sent url.Values) Draft {
	// A bet against the pot has no fields for what wins, so the game that it stops being starts from high.
	values := url.Values{countName(string(rules.InHalves)): {"1"}}
	maps.Copy(values, sent)
	return layOut(rules.Rules{}, values, origin{values.Get(originField), values.Get(featuresField)})
}

// Playable returns the draft's rules under a stand-in name, if they can be played whatever they come to be called.
func (d Draft) Playable() (rules.Rules, bool) {
	r := d.Rules
	r.ID, r.Name = "draft", "Draft"
	return r, r.Check() == nil
}

// Values returns what the form sends as it stands.
func (d Draft) Values() url.Values {
	values := url.Values{}
	walk(d.Sections, func(g *Group) {
		for _, f := range g.Fields {
			values[f.Name] = f.Values
		}
	})
	return values
}

func walk(groups []Group, visit func(*Group)) {
	for i := range groups {
		g := &groups[i]
		for part := g; part != nil; part = part.More {
			visit(part)
			for _, list := range part.Lists {
				walk(list.Items, visit)
			}
		}
	}
}
