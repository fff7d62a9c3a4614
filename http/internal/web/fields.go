package web

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
)

// Fields reads a form or a query. A handler takes all that it wants, and then looks at Err once.
type Fields struct {
	url.Values
	// Err is the first refusal of a field. What could not be read was taken as zero.
	Err error
}

// Fields reads all that was sent, in the form and in the query.
func (c *Context) Fields() *Fields {
	if c.Request().Method == http.MethodPost {
		return &Fields{Values: c.Request().Form}
	}
	return &Fields{Values: c.QueryParams()}
}

// Refuse keeps an error, unless it is nil or there is an earlier one.
func (f *Fields) Refuse(err error) { f.Err = cmp.Or(f.Err, err) }

// Text is the last value of a field that is not blank, trimmed, so that a button outranks a box of the same name.
func (f *Fields) Text(name string) (text string) {
	for _, value := range f.Values[name] {
		text = cmp.Or(strings.TrimSpace(value), text)
	}
	return text
}

// Field is one value that is yet to be given a type.
type Field struct {
	of                *Fields
	name, text, label string
	required          bool
}

// Optional is a field that is zero if it is blank or missing.
func (f *Fields) Optional(name string) Field { return Field{of: f, name: name, text: f.Text(name)} }

// Required is a field that is refused if it is blank or missing.
func (f *Fields) Required(name string) Field {
	return Field{of: f, name: name, text: f.Text(name), required: true}
}

// Part is a piece of a field's value or name, which is zero if it is empty.
func (f *Fields) Part(name, text string) Field { return Field{of: f, name: name, text: text} }

// Called gives the words that a person knows the field by. Its refusal then begins with them, and is always Invalid.
func (v Field) Called(label string) Field {
	v.label = label
	return v
}

// Parse reads a field as any type that has a parser.
func Parse[T any](v Field, parse func(string) (T, error)) (value T) {
	if v.text == "" && !v.required {
		return value
	}
	value, err := parse(v.text)
	if err != nil && v.label != "" {
		err = refusal.Invalidf("%s: %s.", v.label, strings.TrimSuffix(err.Error(), "."))
	}
	v.of.Refuse(err)
	return value
}

// Money reads an amount.
func (v Field) Money() money.Cents { return Parse(v, money.Parse) }

// Int reads a whole number.
func (v Field) Int() int { return v.number("a whole number") }

// IntOr reads a number that one of our pages wrote. Anything else is otherwise, and no error.
func (v Field) IntOr(otherwise int) int {
	n, err := strconv.ParseInt(v.text, 10, 32)
	if err != nil {
		return otherwise
	}
	return int(n)
}

// Player reads a player's number.
func (v Field) Player() player.ID { return ID[player.ID](v) }

// ID reads the number of a player, a seat or a card.
func ID[T ~int](v Field) T { return T(v.number("the number of a player, a seat or a card")) }

// IDs reads each value of a field as an ID.
func IDs[T ~int](f *Fields, name string) (list []T) {
	for _, text := range f.Values[name] {
		list = append(list, ID[T](f.Part(name, text)))
	}
	return list
}

func (v Field) number(what string) int {
	if v.label == "" {
		what += " (" + v.name + ")"
	}
	return Parse(v, func(text string) (int, error) {
		n, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			return 0, refusal.Invalidf("%.24q is not %s.", text, what)
		}
		return int(n), nil
	})
}
