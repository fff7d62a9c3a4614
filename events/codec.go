package events

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"unicode/utf8"

	"houserules/domain/event"
	"houserules/domain/refusal"
)

// maxPayload is the size of the largest event, in bytes of JSON.
const maxPayload = 1 << 20

// upcast rewrites a payload of one schema version as the next.
type upcast func(payload []byte) ([]byte, error)

// codec turns events into stored JSON and back.
type codec struct {
	types   map[event.Kind]reflect.Type
	upcasts map[event.Kind][]upcast
}

// newCodec panics if two types claim one kind, which would corrupt the log.
func newCodec(upcasts map[event.Kind][]upcast, lists ...[]event.Event) *codec {
	c := &codec{types: map[event.Kind]reflect.Type{}, upcasts: upcasts}
	for _, e := range slices.Concat(lists...) {
		if other, taken := c.types[e.Kind()]; taken && other != reflect.TypeOf(e) {
			panic(fmt.Sprintf("events: %v and %T are both of the kind %q", other, e, e.Kind()))
		}
		c.types[e.Kind()] = reflect.TypeOf(e)
	}
	return c
}

// Kinds lists every kind of event that this program can read, in order of name.
func Kinds() []event.Kind { return slices.Sorted(maps.Keys(kinds.types)) }

func (c *codec) schema(kind event.Kind) int { return len(c.upcasts[kind]) + 1 }

func (c *codec) encode(e event.Event) ([]byte, error) {
	if c.types[e.Kind()] != reflect.TypeOf(e) {
		return nil, fmt.Errorf("%T is not listed as the event %q", e, e.Kind())
	}
	payload, err := json.Marshal(e)
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot encode the event %q: %w", e.Kind(), err)
	case len(payload) > maxPayload:
		return nil, refusal.New(refusal.TooLarge, "That is too much to record at once: the limit is %d MiB.", maxPayload>>20)
	case holdsBadText(payload):
		return nil, refusal.Invalidf("Text cannot hold a NUL character or broken UTF-8.")
	}
	return payload, nil
}

// holdsBadText finds the escapes that encoding/json writes for NUL, which
// Postgres cannot keep in text, and in place of invalid UTF-8, which would be silently changed.
func holdsBadText(payload []byte) bool {
	for rest := payload; ; rest = rest[1:] { // skips the escaped character, which may be a backslash
		var found bool
		_, rest, found = bytes.Cut(rest, []byte(`\`))
		if !found {
			return !utf8.Valid(payload)
		}
		if bytes.HasPrefix(rest, []byte("u0000")) || bytes.HasPrefix(rest, []byte("ufffd")) {
			return true
		}
	}
}

func (c *codec) decode(kind event.Kind, schema int, payload []byte) (event.Event, error) {
	goType, known := c.types[kind]
	if !known || schema < 1 || schema > c.schema(kind) {
		return nil, fmt.Errorf("this houserules does not know %q events of schema %d; if a newer one wrote it, use that", kind, schema)
	}
	for _, step := range c.upcasts[kind][schema-1:] {
		var err error
		payload, err = step(payload)
		if err != nil {
			return nil, fmt.Errorf("upcasting %q from schema %d: %w", kind, schema, err)
		}
	}
	value := reflect.New(goType)
	if err := json.Unmarshal(payload, value.Interface()); err != nil {
		return nil, fmt.Errorf("decoding %q: %w", kind, err)
	}
	return value.Elem().Interface().(event.Event), nil
}
