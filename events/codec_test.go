package events

import (
	"bytes"
	"reflect"
	"regexp"
	"testing"

	"houserules/domain/event"
)

type tipped struct {
	Cents int `json:"cents"`
}

func (tipped) Kind() event.Kind { return "tipped" }

type impostor struct{}

func (impostor) Kind() event.Kind { return "tipped" }

func TestOldSchemasAreUpcastOnRead(t *testing.T) {
	rename := func(from, to string) upcast {
		return func(payload []byte) ([]byte, error) { return bytes.Replace(payload, []byte(from), []byte(to), 1), nil }
	}
	c := newCodec(map[event.Kind][]upcast{"tipped": {rename("tip", "amount"), rename("amount", "cents")}}, []event.Event{tipped{}})
	for schema, payload := range map[int]string{1: `{"tip":5}`, 2: `{"amount":5}`, 3: `{"cents":5}`} {
		if got, err := c.decode("tipped", schema, []byte(payload)); err != nil || got != (tipped{5}) {
			t.Errorf("schema %d: got %v, %v", schema, got, err)
		}
	}
	if got, err := c.decode("tipped", 4, []byte(`{}`)); err == nil {
		t.Errorf("a schema from the future was read as %v", got)
	}
	if got, err := c.decode("toasted", 1, []byte(`{}`)); err == nil {
		t.Errorf("an unknown kind was read as %v", got)
	}
	if _, err := c.encode(impostor{}); err == nil {
		t.Error("an unlisted type was encoded")
	}
}

func TestTwoTypesCannotShareAKind(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("no panic")
		}
	}()
	newCodec(nil, []event.Event{tipped{}}, []event.Event{impostor{}})
}

// Stored JSON is permanent, so none of it may depend on a Go name.
func TestEveryStoredNameIsExplicit(t *testing.T) {
	kebab := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)
	seen := map[reflect.Type]bool{}
	var check func(reflect.Type)
	check = func(goType reflect.Type) {
		_, marshals := reflect.PointerTo(goType).MethodByName("MarshalText")
		if _, own := reflect.PointerTo(goType).MethodByName("MarshalJSON"); seen[goType] || marshals || own {
			return
		}
		seen[goType] = true
		switch goType.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			check(goType.Elem())
		case reflect.Interface:
			t.Errorf("%v cannot be read back", goType)
		case reflect.Struct:
			for field := range goType.Fields() {
				if !field.IsExported() && !field.Anonymous {
					continue
				}
				if tag := field.Tag.Get("json"); tag == "" && !field.Anonymous {
					t.Errorf("%v.%s has no json tag", goType, field.Name)
				} else if tag != "-" {
					check(field.Type)
				}
			}
		}
	}
	for _, kind := range Kinds() {
		if !kebab.MatchString(string(kind)) {
			t.Errorf("the kind %q is not kebab-case", kind)
		}
		check(kinds.types[kind])
	}
}
