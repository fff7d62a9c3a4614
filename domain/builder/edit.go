package builder

import (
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

	insert Verb = "insert"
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

func countOf(values url.Values, list string, most int) int {
	n, err := strconv.Atoi(values.Get(countName(list)))
	if err != nil {
		return 0
	}
	return min(max(n, 0), most)
}

// editValue spells an edit: "remove steps 2", or "insert steps 2 do deal" with the new item's first field.
func editValue(verb Verb, list string, number int, field ...string) string {
	return strings.Join(append([]string{string(verb), list, strconv.Itoa(number)}, field...), " ")
}

// edited renumbers the fields of a form as its edit asks, and names the item that the edit leaves in view.
// It works on the fields, not on rules, so that even what cannot be read moves with its item.
func edited(sent url.Values) (values url.Values, touched string) {
	values = url.Values{}
	edit := strings.Fields(sent.Get(EditField))
	var list string
	var order []int
	if len(edit) >= 3 {
		list = edit[1]
		number, err := strconv.Atoi(edit[2])
		var place int
		if order, place = reorder(countOf(sent, list, rules.MaxSteps), Verb(edit[0]), number); err == nil && place > 0 {
			touched = itemName(list, place)
		}
		values.Set(countName(list), strconv.Itoa(len(order)))
		if len(edit) == 5 && touched != "" {
			values.Set(touched+"."+edit[3], edit[4])
		}
	}

	for name, value := range sent {
		rest, inList := strings.CutPrefix(name, list+".")
		if list == "" || !inList {
			values[name] = value
			continue
		}
		number, field, _ := strings.Cut(rest, ".")
		for i, old := range order {
			if old > 0 && strconv.Itoa(old) == number {
				values[itemName(list, i+1)+"."+field] = value
			}
		}
	}
	return values, touched
}

// reorder returns the old number of each item in its new place, 0 for a new
// item, and the place of the item that was acted on. An impossible edit changes nothing.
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
		return slices.Insert(order, i, number), number + 1
	case verb == Remove:
		return slices.Delete(order, i, number), 0
	case verb == Earlier && number > 1:
		order[i-1], order[i] = order[i], order[i-1]
		return order, number - 1
	case verb == Later && number < count:
		order[i], order[i+1] = order[i+1], order[i]
		return order, number + 1
	}
	return order, 0
}
