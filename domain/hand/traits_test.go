package hand

import (
	"reflect"
	"slices"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/money"
)

// walk visits a value and everything exported within it, outermost first.
func walk(name string, v reflect.Value, visit func(name string, v reflect.Value)) {
	visit(name, v)
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && !v.IsNil():
		walk(name, v.Elem(), visit)
	case kind == reflect.Slice, kind == reflect.Map:
		for _, item := range v.Seq2() {
			walk(name, item, visit)
		}
	case kind == reflect.Struct:
		for field, item := range v.Fields() {
			if field.IsExported() {
				walk(field.Name, item, visit)
			}
		}
	}
}

const secret = "queens"

// filled returns an event of the same kind with something in every field: switches on, numbers at 1, and the secret for every text.
func filled(e event.Event) event.Event {
	full := reflect.New(reflect.TypeOf(e)).Elem()
	walk("", full, func(_ string, v reflect.Value) {
		switch kind := v.Kind(); {
		case !v.CanSet():
		case kind == reflect.Pointer:
			v.Set(reflect.New(v.Type().Elem()))
		case kind == reflect.Slice:
			v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		case kind == reflect.Map:
			v.Set(reflect.MakeMap(v.Type()))
			v.SetMapIndex(reflect.Zero(v.Type().Key()), reflect.Zero(v.Type().Elem()))
		case kind == reflect.Bool:
			v.SetBool(true)
		case kind == reflect.String:
			v.SetString(secret)
		case v.CanInt():
			v.SetInt(1)
		case v.CanUint():
			v.SetUint(1)
		}
	})
	e, _ = reflect.TypeAssert[event.Event](full)
	return e
}

func holds(e event.Event, test func(name string, v reflect.Value) bool) (found bool) {
	walk("", reflect.ValueOf(e), func(name string, v reflect.Value) { found = found || test(name, v) })
	return found
}

func namesCards(_ string, v reflect.Value) bool {
	switch v.Type() {
	case reflect.TypeFor[cards.Card](), reflect.TypeFor[cards.Rank](), reflect.TypeFor[cards.Suit]():
		return !v.IsZero()
	}
	return v.Type() == reflect.TypeFor[string]() && v.String() == secret
}

func isMarkedPrivate(name string, v reflect.Value) bool { return name == "Private" && !v.IsZero() }

func TestEveryEventThatCanNameACardIsConfidentialOrKnownToBePublic(t *testing.T) {
	public := []event.Kind{"hand-began", "board-turned", "wild-named", "settled"}
	for _, kind := range Events() {
		e := filled(kind)
		if slices.Contains(public, e.Kind()) {
			continue
		}
		if holds(Redact(e), namesCards) {
			t.Errorf("redacted, a %s is %+v: make it confidential, or list it as public", e.Kind(), Redact(e))
		}
		if _, ok := e.(confidential); ok != holds(e, isMarkedPrivate) {
			t.Errorf("a %s must be confidential if it can be private, and only then", e.Kind())
		}
		if shown := Disclose(e); holds(shown, isMarkedPrivate) || holds(shown, namesCards) != holds(e, namesCards) {
			t.Errorf("disclosed, a %s is %+v", e.Kind(), shown)
		}
	}
}

func TestEveryEventWithAnAmountPaysForAPurposeOrIsKnownNotTo(t *testing.T) {
	payNothing := []event.Kind{"hand-began", "carried", "bids-opened", "ruled", "overruled", "restacked", "stack-reckoned", "pot-named", "settled", "wagered"}
	for _, kind := range Events() {
		e := filled(kind)
		hasAmount := holds(e, func(_ string, v reflect.Value) bool { return v.Type() == reflect.TypeFor[money.Cents]() })
		pays := hasAmount && !slices.Contains(payNothing, e.Kind())
		if (len(Payments(e)) > 0) != pays || (PurposeOf(e) != "") != pays {
			t.Errorf("a %s pays %v for %q: make it paying, or list it as paying nothing", e.Kind(), Payments(e), PurposeOf(e))
		}
	}
}

func TestEveryEventIsToldInOneWay(t *testing.T) {
	for _, e := range Events() {
		_, tells := e.(teller)
		if _, does := e.(doer); tells == does {
			t.Errorf("a %s must be either a teller or a doer", e.Kind())
		}
	}
}
