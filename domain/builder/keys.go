package builder

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/rules"
)

// An item's number changes as others come and go, so a button names its item
// by a key, such as #7. No two items of a draft ever have the same one.
const (
	keyField = "key"
	// lastKeyField counts the keys that have been given.
	lastKeyField = "last-key"
	keySign      = "#"
	// atEnd stands for the place after a list's last item.
	atEnd = "end"
	// beforeEnding is the same for a list of steps, unless its last one ends the game.
	beforeEnding = "before-ending"
)

// keys gives each new item of a draft its key.
type keys struct{ last int }

func keysOf(sent url.Values) *keys {
	last, err := strconv.Atoi(sent.Get(lastKeyField))
	if err != nil {
		return &keys{}
	}
	return &keys{last}
}

func (k *keys) next() string {
	k.last++
	return keySign + strconv.Itoa(k.last)
}

func isKeyField(name string) bool { return name == keyField || strings.HasSuffix(name, "."+keyField) }

// listNamed returns the present name of a list or a field that may be named from an item's key, as #7.halves.
func listNamed(sent url.Values, name string) (list string, found bool) {
	key, rest, _ := strings.Cut(name, ".")
	if !strings.HasPrefix(key, keySign) {
		return name, true
	}
	for _, field := range slices.Sorted(maps.Keys(sent)) {
		if isKeyField(field) && sent.Get(field) == key {
			return strings.TrimSuffix(field, keyField) + rest, true
		}
	}
	return "", false
}

// numberNamed returns the present number of a place that is named by a key, by atEnd or by a number, or 0 if there is none.
func numberNamed(sent url.Values, list string, count int, name string) int {
	if name == beforeEnding && rules.Action(sent.Get(itemName(list, count)+".do")).Ends() {
		return count
	}
	if name == atEnd || name == beforeEnding {
		return count + 1
	}
	for number := 1; number <= count+1; number++ {
		if name == strconv.Itoa(number) || name == sent.Get(itemName(list, number)+"."+keyField) {
			return number
		}
	}
	return 0
}

// byKey spells a field of an item as listNamed reads it: #7.cards for steps.3.cards.
func byKey(sent url.Values, name string) string {
	for dot := strings.LastIndex(name, "."); dot > 0; dot = strings.LastIndex(name[:dot], ".") {
		if key := sent.Get(name[:dot+1] + keyField); key != "" {
			return key + name[dot:]
		}
	}
	return name
}

// keysKept returns the key fields of one draft's items that another has too, with the keys that the other's form gave them.
func keysKept(sent url.Values, from, to Draft) url.Values {
	kept, old := url.Values{}, itemsOf(from)
	for _, it := range itemsOf(to) {
		if i := slices.IndexFunc(old, func(other item) bool { return other.content == it.content }); i >= 0 {
			kept[it.keyField] = sent[old[i].keyField]
			old = slices.Delete(old, i, i+1)
		}
	}
	return kept
}

// item is the name of an item's key, and its other fields as a query.
type item struct{ keyField, content string }

func itemsOf(d Draft) (items []item) {
	values := d.Values()
	walk(d.Sections, func(g *Group) {
		if fields := fieldsOf(values, g.Name); fields.Has(keyField) {
			maps.DeleteFunc(fields, func(name string, _ []string) bool { return isKeyField(name) })
			items = append(items, item{g.Name + "." + keyField, fields.Encode()})
		}
	})
	return items
}
