// Package builder lays any rules out as a form, and reads them back from it.
//
// One description of the vocabulary serves both ways, so whatever the form can
// show it can also make. The form holds the whole draft: nothing is kept
// between one sending and the next.
package builder

import (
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
	// More is what few games use; nil if there is none.
	More *Group
	// Used reports that some field or list is not at its default.
	Used bool
	// Edits are the buttons of an item in a list; each sends its value as EditField.
	Edits    []Edit
	Problems []string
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
}

// Start lays out rules that have passed their check, or [Blank].
func Start(r rules.Rules) Draft { return bind(r, nil) }

// Blank is a game with nothing in it yet but its showdown.
func Blank() rules.Rules {
	return rules.Rules{
		Name:    "Our New Game",
		Seats:   7,
		Steps:   []rules.Step{{Do: rules.Showdown}},
		Judging: rules.Judging{Halves: []rules.Half{{Name: "high", Goal: rules.High}}},
	}
}

// Read takes the form as it was sent, and makes the edit that it asks for, if any.
// A value that cannot be read stays in its field, and is a problem.
func Read(sent url.Values) Draft {
	values, touched := edited(sent)
	d := bind(rules.Rules{}, values)
	d.Touched = touched
	return d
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
