package sheet

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
)

// blame says which of several files or sheets an error is about. One that cannot be read can be left out.
func (b *batch) blame(name string, several bool, err error) error {
	q, asks := errors.AsType[*AmbiguityError](err)
	switch {
	case !several || refusal.CodeOf(err) != refusal.Invalid:
		return err
	case asks && q.Flag != Unit && slices.Contains(fileFlags, q.Flag): // a club's ledgers are many, and in one unit
		return &AmbiguityError{Flag: q.Flag.Of(name), Cause: name + ": " + q.Cause}
	case asks:
		return &AmbiguityError{Flag: q.Flag, Cause: name + ": " + q.Cause, likely: q.likely}
	}
	return &AmbiguityError{Flag: Include.Of(name), Cause: name + ": " + err.Error() + " Correct it, or leave all of it out."}
}

func (b *batch) findNames() {
	if len(b.included)+len(b.joins) == 0 {
		return
	}
	for _, r := range b.readers {
		for _, t := range r.tables {
			for _, name := range t.names() {
				b.names[writtenKey(name)] = true
			}
		}
	}
}

// unmatched refuses an answer about a column, a name, a text or a file that there is not.
func (b *batch) unmatched() error {
	labels := map[string]bool{}
	for _, r := range b.readers {
		for _, t := range r.tables {
			for _, label := range t.labels {
				labels[club.NameKey(label)] = true
			}
		}
	}
	for _, flag := range slices.Sorted(maps.Keys(b.given)) {
		whole, subject := flag.Split()
		switch key := club.NameKey(subject); {
		case subject == "" || b.given[flag] == "":
		case whole == Column && !labels[key]:
			t := b.readers[0].tables[0]
			return refusal.Invalidf("There is no column %.40q. The first are %s.", subject, t.quoted(count(0, min(len(t.labels), 12))...))
		case whole == Name && !b.names[key]:
			return refusal.Invalidf("Nobody in what is read is called %.40q. Correct or drop %s.", subject, flag.typed(b.given[flag]))
		case whole == Include && !b.sources[key] && !b.names[key] && !b.hasCell(key):
			return refusal.Invalidf("There is no file, sheet, name or cell %.40q. Correct or drop %s.", subject, flag.typed(b.given[flag]))
		case slices.Contains(fileFlags, whole) && !b.sources[key]:
			return refusal.Invalidf("There is no file or sheet %.40q. Correct or drop %s.", subject, flag.typed(b.given[flag]))
		}
	}
	return nil
}

// hasCell reports whether a cell below any header has a NameKey.
func (b *batch) hasCell(key string) bool {
	for _, r := range b.readers {
		for _, t := range r.tables {
			for _, row := range t.body {
				if slices.ContainsFunc(row.cells, func(text string) bool { return club.NameKey(text) == key }) {
					return true
				}
			}
		}
	}
	return false
}

// preferWhatIsShown sets aside an answer that was given for all the files, if this one shows otherwise.
func (r *reader) preferWhatIsShown() error {
	for _, flag := range []Flag{Dates, Year, Decimal, Rebuys, BuyIn} {
		if !r.several || r.given[flag] == "" || r.own[flag] != "" {
			continue
		}
		var without *reader
		shown, shows := r.again(r.rows, func(other *reader) { other.answers[flag], without = "", other })
		if !shows {
			continue
		}
		told, fits := r.again(r.rows, func(*reader) {})
		before, after := list.Map(shown, balanceOf), list.Map(told, balanceOf)
		// An order of dates and a price that fit the file replace only what is assumed without them.
		switch {
		case fits && (flag == Dates || reflect.DeepEqual(shown, told) || mends(before, after) > 0):
		case fits && flag == BuyIn && mends(after, before) == 0:
			return &AmbiguityError{Flag: BuyIn, Cause: fmt.Sprintf("It has a price of its own, and its nights do not show whether %.20q is for it too.", r.given[flag])}
		default:
			r.answers = without.answers
			r.remarks.add("%s shows its own answer to “%s”, and is read by that.", r.name, flag.Topic().Ask)
		}
	}
	return nil
}
