package rulesfile

import (
	"cmp"
	"encoding"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/money"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// decoder fills the types of package rules from a parsed document. The TOML
// library's own decoding cannot follow JSON names, or word its errors for a player.
type decoder struct {
	lines lines
}

func (d decoder) refuse(path, format string, args ...any) error {
	reason := fmt.Sprintf(format, args...)
	if line := d.lines.of(path); line > 0 {
		return refusal.Invalidf("Line %d: %s", line, reason)
	}
	return refusal.Invalidf("%s", reason)
}

// decode stores a value, or says what was wanted in its place.
func (d decoder) decode(path string, value any, into reflect.Value) error {
	switch target := into.Addr().Interface().(type) {
	case *money.Cents:
		// A bare number could be cents or dollars, and a wrong guess would cost somebody money.
		text, ok := value.(string)
		if !ok {
			return d.want(path, `an amount in quotes, like "0.50" or "$5"`)
		}
		amount, err := money.Parse(text)
		*target = amount
		return d.placed(path, err)
	case encoding.TextUnmarshaler:
		text, ok := scalar(value)
		if !ok {
			return d.want(path, `a rank, suit or card, like "Q", "hearts" or "Js"`)
		}
		return d.placed(path, target.UnmarshalText([]byte(text)))
	case *rules.Options:
		return d.fillOptions(path, value, target)
	}

	switch into.Kind() {
	case reflect.String:
		text, ok := value.(string)
		if !ok {
			return d.want(path, "text in quotes")
		}
		into.SetString(text)
	case reflect.Bool:
		yes, ok := value.(bool)
		if !ok {
			return d.want(path, "true or false")
		}
		into.SetBool(yes)
	case reflect.Int:
		n, ok := value.(int64)
		if !ok || n < math.MinInt32 || n > math.MaxInt32 {
			return d.want(path, "a small whole number")
		}
		into.SetInt(n)
	case reflect.Slice:
		list, ok := value.([]any)
		if !ok {
			return d.want(path, "a list in square brackets")
		}
		for i, item := range list {
			into.Set(reflect.Append(into, reflect.Zero(into.Type().Elem())))
			if err := d.decode(below(path, strconv.Itoa(i+1)), item, into.Index(i)); err != nil {
				return err
			}
		}
	default:
		table, ok := value.(map[string]any)
		if !ok {
			return d.want(path, "a table in curly brackets")
		}
		return d.fillTable(path, table, into)
	}
	return nil
}

func (d decoder) placed(path string, err error) error {
	if err != nil {
		return d.refuse(path, "%v.", err)
	}
	return nil
}

func (d decoder) fillTable(path string, table map[string]any, into reflect.Value) error {
	var known []string
	for field := range into.Type().Fields() {
		known = append(known, wordOf(field))
	}
	inFileOrder := func(a, b string) int {
		return cmp.Or(cmp.Compare(d.lines.of(below(path, a)), d.lines.of(below(path, b))), cmp.Compare(a, b))
	}
	for _, word := range slices.SortedFunc(maps.Keys(table), inFileOrder) {
		i := slices.Index(known, word)
		if i < 0 {
			return d.refuse(below(path, word), "%.40q is not a word that can stand here; these are: %s.", word, words.And(known))
		}
		if err := d.decode(below(path, word), table[word], into.Field(i)); err != nil {
			return err
		}
	}
	return nil
}

func (d decoder) fillOptions(path string, value any, into *rules.Options) error {
	const options = `a table of text, like { roll = "all" }`
	table, ok := value.(map[string]any)
	if !ok {
		return d.want(path, options)
	}
	for name, value := range table {
		text, ok := scalar(value)
		if !ok {
			return d.want(path, options)
		}
		if *into == nil {
			*into = rules.Options{}
		}
		(*into)[name] = text
	}
	return nil
}

// scalar takes a whole number as text too, since people write rank = 7.
func scalar(value any) (string, bool) {
	if n, ok := value.(int64); ok {
		return strconv.FormatInt(n, 10), true
	}
	text, ok := value.(string)
	return text, ok
}

// want refuses a value by the key at the end of its path, or by the key of the list that it is in.
func (d decoder) want(path, what string) error {
	key := strings.TrimRight(path, ".0123456789")
	return d.refuse(path, "%q takes %s.", key[strings.LastIndexByte(key, '.')+1:], what)
}
