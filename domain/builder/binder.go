package builder

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/words"
)

// binder ties the fields of one group to parts of the rules. Each of its
// methods first takes the field's value from the form, if one was sent, and then adds the field to the group.
type binder struct {
	*Group
	// sent is nil when the form is being laid out from rules.
	sent url.Values
	// prefix comes before the name of each field.
	prefix string
	// owner takes the group's problems: the group itself, or the one whose More it is.
	owner *Group
	// path is prefix as an edit spells it: within an item, it is the item's key.
	path string
	keys *keys
}

func newBinder(g *Group, sent url.Values, prefix string, keys *keys) binder {
	return binder{Group: g, sent: sent, prefix: prefix, owner: g, path: prefix, keys: keys}
}

// more returns a binder for the fields that few games use.
func (b binder) more() binder {
	if b.More == nil {
		b.More = &Group{Name: b.Name + ".more"}
	}
	b.Group = b.More
	return b
}

func (b binder) add(f Field, used bool) {
	f.Name = b.prefix + f.Name
	b.Fields, b.Used = append(b.Fields, f), b.Used || used
}

func (b binder) hidden(name, value string) {
	b.add(Field{Name: name, Kind: Hidden, Values: []string{value}}, false)
}

// obvious marks the field that was bound last.
func (b binder) obvious() { b.Fields[len(b.Fields)-1].Obvious = true }

func (b binder) problem(format string, args ...any) {
	b.owner.Problems = append(b.owner.Problems, fmt.Sprintf(format, args...))
}

// typed returns the text of a field: as it was sent, or else as given.
func (b binder) typed(name, given string) string {
	if b.sent == nil {
		return given
	}
	return b.sent.Get(b.prefix + name)
}

func (b binder) toggle(name, label string, on *bool) {
	if b.sent != nil {
		*on = b.typed(name, "") != ""
	}
	f := Field{Name: name, Label: label, Kind: Switch}
	if *on {
		f.Values = []string{"on"}
	}
	b.add(f, *on)
}

func (b binder) text(name, label, blank, given string) string {
	text := b.typed(name, given)
	b.add(Field{Name: name, Label: label, Kind: Text, Values: []string{text}, Blank: blank}, text != "")
	return strings.TrimSpace(text)
}

func (b binder) amount(name, label, blank string, amount *money.Cents) {
	given := ""
	if *amount != 0 {
		given = amount.Decimal()
	}
	text := b.typed(name, given)
	if strings.TrimSpace(text) != "" {
		var err error
		*amount, err = money.Parse(text)
		if err != nil {
			b.problem("%v.", err)
		}
	}
	b.add(Field{Name: name, Label: label, Kind: Amount, Values: []string{text}, Blank: blank}, text != "")
}

// amounts takes several, with spaces between. A list that has none gets the usual ones.
func (b binder) amounts(name, label string, amounts *[]money.Cents, usual ...money.Cents) {
	write := func(all []money.Cents) string { return strings.Join(list.Map(all, money.Cents.Decimal), " ") }
	text := b.text(name, label, write(usual), write(*amounts))
	*amounts = nil
	for word := range strings.FieldsSeq(cmp.Or(text, write(usual))) {
		amount, err := money.Parse(strings.TrimSuffix(word, ","))
		if err != nil {
			b.problem("%v.", err)
		}
		*amounts = append(*amounts, amount)
	}
}

func (b binder) cards(name, label string, list *[]cards.Card) {
	var err error
	*list, err = cards.ParseList(b.text(name, label, "Js Jh Kd", cards.Format(*list)))
	if err != nil {
		b.problem("%v.", err)
	}
}

// option is one value of a choice, with how it is sent and how it is said.
type option[T comparable] struct {
	value T
	Choice
}

func word[T ~string](value T, label string) option[T] {
	return option[T]{value, Choice{string(value), label}}
}

// oneOf binds a choice. A field that was not sent, because it has only just appeared, takes the usual value.
func oneOf[T comparable](b binder, name, label string, value *T, usual T, options []option[T]) {
	if b.sent != nil {
		*value = usual
		text := b.typed(name, "")
		if i := slices.IndexFunc(options, func(o option[T]) bool { return o.Value == text }); i >= 0 && b.sent.Has(b.prefix+name) {
			*value = options[i].value
		} else if text != "" {
			b.problem("%.24q is not a choice for “%s”.", text, label)
		}
	}
	f := Field{Name: name, Label: label, Kind: OneOf}
	for _, o := range options {
		f.Choices = append(f.Choices, o.Choice)
		if o.value == *value {
			f.Values = []string{o.Value}
		}
	}
	b.add(f, *value != usual)
}

// variant is one of the words that say what a T is, with the fields that the word brings, if any.
type variant[W ~string, T any] struct {
	word  W
	label string
	bind  func(binder, *T)
}

// oneVariant binds the choice of a word, and then its fields.
func oneVariant[W ~string, T any](b binder, name, label string, item *T, chosen *W, usual W, variants []variant[W, T]) {
	options := make([]option[W], len(variants))
	for i, v := range variants {
		options[i] = word(v.word, v.label)
	}
	oneOf(b, name, label, chosen, usual, options)
	if i := slices.IndexFunc(variants, func(v variant[W, T]) bool { return v.word == *chosen }); i >= 0 && variants[i].bind != nil {
		variants[i].bind(b, item)
	}
}

// number binds a whole number; none is what 0 is called, where 0 is allowed.
func (b binder) number(name, label string, n *int, usual, least, most int, none string) {
	var options []option[int]
	for i := least; i <= most; i++ {
		options = append(options, option[int]{i, Choice{strconv.Itoa(i), strconv.Itoa(i)}})
	}
	if none != "" {
		options = slices.Insert(options, 0, option[int]{0, Choice{"0", none}})
	}
	oneOf(b, name, label, n, usual, options)
}

func rankOptions(from, to cards.Rank) []option[cards.Rank] {
	var options []option[cards.Rank]
	for r := from; r <= to; r++ {
		options = append(options, option[cards.Rank]{r, Choice{r.String(), words.Capital(r.Name())}})
	}
	return options
}

// rank binds one rank; none is what no rank is called.
func (b binder) rank(name, label string, rank *cards.Rank, from, to cards.Rank, none string) {
	oneOf(b, name, label, rank, 0, append([]option[cards.Rank]{{0, Choice{"", none}}}, rankOptions(from, to)...))
}

func (b binder) ranks(name, label string, ranks *[]cards.Rank) {
	f := Field{Name: name, Label: label, Kind: AnyOf}
	var chosen []cards.Rank
	for _, o := range rankOptions(cards.Two, cards.Ace) {
		f.Choices = append(f.Choices, Choice{o.Value, o.value.Label()})
		if slices.Contains(*ranks, o.value) || slices.Contains(b.sent[b.prefix+name], o.Value) {
			chosen, f.Values = append(chosen, o.value), append(f.Values, o.Value)
		}
	}
	if b.sent != nil {
		*ranks = chosen
	}
	b.add(f, len(chosen) > 0)
}

// suit binds a suit; none is what no suit is called, where that is allowed.
func (b binder) suit(name, label string, suit *cards.Suit, none string) {
	var options []option[cards.Suit]
	if none != "" {
		options = append(options, option[cards.Suit]{0, Choice{"", none}})
	}
	for s := cards.Spades; s >= cards.Clubs; s-- {
		options = append(options, option[cards.Suit]{s, Choice{s.Name(), words.Capital(s.Name())}})
	}
	oneOf(b, name, label, suit, options[0].value, options)
}

// listing describes a list.
type listing struct {
	name, title string
	// item is what one item is called: "Step".
	item string
	most int
	// ordered items can be moved and copied.
	ordered bool
}

// repeated binds a list, and returns it so that the caller can offer ways to add to it.
func repeated[T any](b binder, l listing, items *[]T, bindItem func(binder, *T)) adder {
	name := b.prefix + l.name
	if b.sent == nil {
		*items = slices.Clone(*items) // the rules that were given share their slices
	} else if n := countOf(b.sent, name, l.most); n > 0 {
		*items = make([]T, n)
	}
	count := len(*items)
	b.add(Field{Name: countName(l.name), Kind: Hidden, Values: []string{strconv.Itoa(count)}}, count > 0)

	add := adder{path: b.path + l.name, room: count < l.most}
	groups := make([]Group, count)
	var places []string
	for i := range groups {
		g := &groups[i]
		g.Name, g.Title = itemName(name, i+1), l.item+" "+strconv.Itoa(i+1)
		item := newBinder(g, b.sent, g.Name+".", b.keys)
		key := item.key()
		item.path, places = key+".", append(places, key)
		edit := func(verb Verb, possible bool) Edit {
			if !possible {
				return Edit{Verb: verb}
			}
			return Edit{verb, editValue(verb, add.path, key)}
		}
		if l.ordered {
			g.Edits = []Edit{edit(Earlier, i > 0), edit(Later, i+1 < count), edit(Copy, add.room)}
		}
		g.Edits = append(g.Edits, edit(Remove, true))
		bindItem(item, &(*items)[i])
	}
	b.Lists = append(b.Lists, List{Name: name, Title: l.title, Items: groups})
	add.list, places = &b.Lists[len(b.Lists)-1], append(places, atEnd)

	if number, _ := removedFrom(b.sent, name); number >= 1 && number <= count+1 {
		b.add(Field{Name: removedName(l.name), Kind: Hidden, Values: b.sent[removedName(name)]}, true)
		add.list.Removed = &Removed{
			Name: removedName(name), Title: l.item + " " + strconv.Itoa(number), Number: number,
			Restore: editValue(restore, add.path, places[number-1]),
		}
	}
	return add
}

// key binds an item's key, and gives it one if it is new.
func (b binder) key() string {
	key := b.typed(keyField, "")
	if key == "" {
		key = b.keys.next()
	}
	b.hidden(keyField, key)
	return key
}

// adder adds buttons to the list that was bound last.
type adder struct {
	list *List
	// path is how an edit spells the list.
	path string
	room bool
}

// last offers a new item at the end; field is the name and value of each field that it starts with.
func (a adder) last(label string, field ...string) { a.at(atEnd, label, field...) }

func (a adder) at(place, label string, field ...string) {
	if a.room {
		a.list.Adds = append(a.list.Adds, Choice{editValue(insert, a.path, place, field...), label})
	}
}
