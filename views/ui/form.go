package ui

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/a-h/templ"
)

// The hidden fields that Form writes.
const (
	CommandField = "command" // names this one sending of the form
	VersionField = "version" // the version of the stream that the page showed
	BackField    = "back"    // the page to draw again if the form is refused
)

// Field describes one control.
type Field struct {
	Label string
	Name  string
	Value string
	Hint  string
	// Type is an input's type; the default is "text".
	Type string
	// HideLabel leaves the label to screen readers, where a column heading already says it.
	HideLabel bool
	// Attrs are further attributes: required, maxlength, placeholder.
	Attrs templ.Attributes
}

// Option is one answer of a Select, Choice or Checks.
type Option struct {
	Value string
	Label string
}

type typedKey struct{}

// WasRefused reports whether the page is drawn again because its form with that action was refused.
func WasRefused(ctx context.Context, action string) bool {
	r := From(ctx).Refused
	return r != nil && r.Action == action
}

// inForm gives the controls of a refused form, and of no other, what was typed into them.
func inForm(ctx context.Context, action string) context.Context {
	if WasRefused(ctx, action) {
		return context.WithValue(ctx, typedKey{}, From(ctx).Refused.Typed)
	}
	return ctx
}

// typedOr is the value for a control inside Form: what was typed if that form
// has just been refused, and otherwise the value given.
func typedOr(ctx context.Context, name, value string) string {
	if typed, ok := ctx.Value(typedKey{}).(url.Values); ok && typed.Has(name) {
		return typed.Get(name)
	}
	return value
}

// tickedOr is typedOr for a checkbox.
func tickedOr(ctx context.Context, name, value string, on bool) bool {
	if typed, ok := ctx.Value(typedKey{}).(url.Values); ok {
		return slices.Contains(typed[name], value)
	}
	return on
}

func (f Field) kind() string { return cmp.Or(f.Type, "text") }

func (f Field) tickValue() string { return cmp.Or(f.Value, "on") }

// Options makes an option of each item in a list.
func Options[T any](list []T, option func(T) (value, label string)) []Option {
	options := make([]Option, len(list))
	for i, item := range list {
		options[i].Value, options[i].Label = option(item)
	}
	return options
}

// Spaced lists numbers in an attribute, for a script to split.
func Spaced[T ~int](numbers []T) string { return strings.Trim(fmt.Sprintf("%d", numbers), "[]") }
