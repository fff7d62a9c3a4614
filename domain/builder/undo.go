package builder

import (
	"maps"
	"net/url"
	"slices"
	"strings"
)

// An adjustment is kept in three fields until the next edit: what it did, and the form before and after it, as queries.
const (
	adjustedField = "adjusted"
	beforeField   = "before"
	afterField    = "after"
)

var undoFields = []string{adjustedField, beforeField, afterField}

func withoutUndo(sent url.Values) url.Values {
	values := maps.Clone(sent)
	for _, name := range undoFields {
		values.Del(name)
	}
	return values
}

func offerUndo(values, before url.Values, said string) {
	values.Set(afterField, read(values).Values().Encode())
	values.Set(beforeField, read(before).Values().Encode())
	values.Set(adjustedField, said)
}

// undone returns the form as it was before its adjustment, with the changes since to any field that the adjustment left alone.
func undone(sent url.Values) url.Values {
	before, badBefore := url.ParseQuery(sent.Get(beforeField))
	after, badAfter := url.ParseQuery(sent.Get(afterField))
	if badBefore != nil || badAfter != nil || len(before) == 0 {
		return sent
	}
	now, values := read(withoutUndo(sent)).Values(), maps.Clone(before)
	for _, name := range slices.Concat(slices.Collect(maps.Keys(now)), slices.Collect(maps.Keys(after))) {
		if sameText(now[name], after[name]) {
			continue
		}
		if old, found := listNamed(before, byKey(now, name)); found && sameText(before[old], after[name]) {
			values[old] = now[name]
		}
	}
	values[lastKeyField] = now[lastKeyField]
	return values
}

func sameText(a, b []string) bool { return strings.Join(a, " ") == strings.Join(b, " ") }
