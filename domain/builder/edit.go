package builder

import (
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/rules"
)

// EditField is the name of every button that adds, removes or moves an item.
const EditField = "edit"

// Verb is what a button does to an item of a list.
type Verb string

// The verbs.
const (
	Earlier Verb = "earlier"
	Later   Verb = "later"
	Copy    Verb = "copy"
	Remove  Verb = "remove"

	insert  Verb = "insert"
	restore Verb = "restore"
)

// Edit is one of an item's buttons.
type Edit struct {
	Verb Verb
	// Value is empty where the edit is not possible, as in moving the first item earlier.
	Value string
}

// The fields of item 2 of a list called steps are steps.2.do and so on, and steps.count says how many items there are.
func itemName(list string, number int) string { return list + "." + strconv.Itoa(number) }
func countName(list string) string            { return list + ".count" }

func isItemOf(list, name string) bool {
	_, err := strconv.Atoi(strings.TrimPrefix(name, list+"."))
	return err == nil
}

func countOf(values url.Values, list string, most int) int {
	n, err := strconv.Atoi(values.Get(countName(list)))
	if err != nil {
		return 0
	}
	return min(max(n, 0), most)
}

// removedName is the field that keeps the item last removed from a list, until that list's next edit.
// It holds the item's number, a space, and its fields as a query.
func removedName(list string) string { return list + ".removed" }

// removedFrom returns the number and fields of the item that can be brought back to a list, or 0.
func removedFrom(sent url.Values, list string) (int, url.Values) {
	place, query, _ := strings.Cut(sent.Get(removedName(list)), " ")
	number, badNumber := strconv.Atoi(place)
	fields, badFields := url.ParseQuery(query)
	if badNumber != nil || badFields != nil {
		return 0, nil
	}
	return number, fields
}

// editValue spells an edit as a verb, a list and a place in it: "remove steps #2",
// or "insert steps #2 do deal" with the names and values of the new item's fields.
func editValue(verb Verb, list, place string, field ...string) string {
	edit := []string{string(verb), list, place}
	for _, word := range field {
		edit = append(edit, url.QueryEscape(word))
	}
	return strings.Join(edit, " ")
}

// edited renumbers the fields of a form as its edit asks, and names the item that the edit leaves in view.
// It works on the fields, not on rules, so that even what cannot be read moves with its item.
// An edit that is impossible, or whose item has gone, changes nothing.
func edited(sent url.Values) (values url.Values, touched string) {
	values = url.Values{}
	maps.Copy(values, sent)
	edit := strings.Fields(sent.Get(EditField))
	if len(edit) < 3 {
		return values, ""
	}
	list, found := listNamed(sent, edit[1])
	verb, count := Verb(edit[0]), countOf(sent, list, rules.MaxSteps)
	number := numberNamed(sent, list, count, edit[2])
	added := url.Values{}
	switch removed, fields := removedFrom(sent, list); {
	case verb == restore && number == removed:
		verb, added = insert, fields
	case verb == Copy:
		added = fieldsOf(sent, itemName(list, number))
	case verb == insert:
		for field := range slices.Chunk(edit[3:], 2) {
			if value, err := url.QueryUnescape(field[len(field)-1]); err == nil {
				added.Set(field[0], value)
			}
		}
	}
	order, place := reorder(count, verb, number)
	if !found || place == 0 {
		return values, ""
	}

	maps.DeleteFunc(values, func(name string, _ []string) bool { return strings.HasPrefix(name, list+".") })
	values.Set(countName(list), strconv.Itoa(len(order)))
	maps.DeleteFunc(added, func(name string, _ []string) bool { return isKeyField(name) }) // it gets keys of its own
	for i, old := range order {
		fields := added
		if old > 0 {
			fields = fieldsOf(sent, itemName(list, old))
		}
		for name, value := range fields {
			values[itemName(list, i+1)+"."+name] = value
		}
	}
	if verb == Remove {
		values.Set(removedName(list), strconv.Itoa(number)+" "+fieldsOf(sent, itemName(list, number)).Encode())
		return values, removedName(list)
	}
	return values, itemName(list, place)
}

// fieldsOf returns an item's fields, by their names within it.
func fieldsOf(sent url.Values, item string) url.Values {
	fields := url.Values{}
	for name, value := range sent {
		if field, within := strings.CutPrefix(name, item+"."); within {
			fields[field] = value
		}
	}
	return fields
}

// reorder returns the old number of each item in its new place, 0 for a new
// item, and the place of the item that was acted on. That is 0 if the edit is impossible.
func reorder(count int, verb Verb, number int) (order []int, place int) {
	for n := 1; n <= count; n++ {
		order = append(order, n)
	}
	exists := number >= 1 && number <= count
	switch i := number - 1; {
	case verb == insert && (exists || number == count+1):
		return slices.Insert(order, i, 0), number
	case !exists:
	case verb == Copy:
		return slices.Insert(order, number, 0), number + 1
	case verb == Remove:
		return slices.Delete(order, i, number), number
	case verb == Earlier && number > 1:
		order[i-1], order[i] = order[i], order[i-1]
		return order, number - 1
	case verb == Later && number < count:
		order[i], order[i+1] = order[i+1], order[i]
		return order, number + 1
	}
	return order, 0
}
