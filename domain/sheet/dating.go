package sheet

import (
	"cmp"
	"slices"
	"time"

	"houserules/domain/calendar"
)

// The years in which a night can be; anything else is a slip of the finger.
const firstYear, lastYear = 1950, 2100

// dateEntries gives each entry its date, reading all of the file's dates in one way.
func (r *reader) dateEntries() error {
	scanned := map[string]written{}
	var distinct []cell
	for _, e := range r.entries {
		if _, seen := scanned[e.when.text]; seen || e.when.blank() {
			continue
		}
		w, ok := scanDate(e.when.text)
		if !ok {
			return e.when.refuse("is not a date.")
		}
		scanned[e.when.text], distinct = w, append(distinct, e.when)
	}
	order, err := r.order(distinct, scanned)
	if err != nil {
		return err
	}
	r.noteShortYears(distinct, scanned)
	var yearless []entry
	for i := range r.entries {
		e := &r.entries[i]
		if e.when.blank() {
			continue
		}
		w := scanned[e.when.text].in(order)
		if err := r.date(e, w); err != nil {
			return err
		}
		if w.year == 0 {
			yearless = append(yearless, *e)
		}
	}
	return withinOneYear(yearless)
}

// in puts the numbers of a date in their places.
func (w written) in(order string) written {
	switch {
	case !w.unordered:
	case order == "mdy" || order == "ymd" && w.year == 0:
		w.day, w.month = w.month, w.day
	case order == "ymd" && !w.shortYear:
		w.day, w.year = w.year, w.day // which is no date
	case order == "ymd":
		w.day, w.year = w.year%100, fullYear(w.day)
	}
	return w
}

// order finds whether the day or the month comes first, from any date in which only one can.
func (r *reader) order(dates []cell, scanned map[string]written) (string, error) {
	if order := r.answers[Dates]; order != "" {
		return order, nil
	}
	var dayFirst, monthFirst, doubtful cell
	for _, c := range dates {
		switch w := scanned[c.text]; {
		case !w.unordered || w.day == w.month:
		case w.day > 12 && w.month <= 12:
			dayFirst = cmp.Or(dayFirst, c)
		case w.month > 12 && w.day <= 12:
			monthFirst = cmp.Or(monthFirst, c)
		case w.day <= 12:
			doubtful = cmp.Or(doubtful, c)
		}
	}
	switch {
	case !dayFirst.blank() && !monthFirst.blank():
		return "", monthFirst.refuse("has the month first, but %q on line %d has the day first. Write all dates one way.", dayFirst.text, dayFirst.line)
	case !monthFirst.blank():
		r.notes.add("Dates have the month first, as %q on line %d shows.", monthFirst.text, monthFirst.line)
		return "mdy", nil
	case !dayFirst.blank():
		r.notes.add("Dates have the day first, as %q on line %d shows.", dayFirst.text, dayFirst.line)
	case !doubtful.blank():
		return "", doubtful.ask(Dates, "could have the day or the month first, and no other date in the file tells.")
	}
	return "dmy", nil
}

// noteShortYears owns up to reading "26-01-09" as 2009 when nobody has said where the year stands.
func (r *reader) noteShortYears(dates []cell, scanned map[string]written) {
	i := slices.IndexFunc(dates, func(c cell) bool { return scanned[c.text].shortYear })
	if i >= 0 && r.answers[Dates] == "" {
		r.notes.add("Two-digit years are taken to come last, so %q on line %d is in %d.", dates[i].text, dates[i].line, scanned[dates[i].text].year)
	}
}

func (r *reader) date(e *entry, w written) error {
	if w.year == 0 {
		switch answer := r.answers[Year]; {
		case answer != "":
			w.year = number(answer)
			if w.year < firstYear || w.year > lastYear {
				return r.answers.wrong(Year)
			}
		case e.titleYear != 0:
			w.year = e.titleYear
			r.notes.add("Dates without a year are put in %d, from the title above them.", w.year)
		default:
			return e.when.ask(Year, "has no year.")
		}
	}
	if w.day == 0 && !w.unordered {
		w.day, e.monthly = 1, true
		r.notes.add("A night that has only a month is put on the 1st.")
	}
	date, ok := calendar.NewDate(w.year, time.Month(w.month), w.day)
	switch {
	case !ok && w.unordered && r.answers[Dates] != "":
		return e.when.ask(Dates, "is not a date in the order %s.", r.answers[Dates])
	case !ok || w.clock >= 24*time.Hour:
		return e.when.refuse("is not a date that exists.")
	case w.year < firstYear || w.year > lastYear:
		return e.when.refuse("is not between %d and %d.", firstYear, lastYear)
	}
	e.date, e.instant = date, w.instant
	if e.sitting != nil && e.instant.IsZero() {
		e.instant = date.Time().Add(w.clock) // Poker Now's times are UTC, even once a spreadsheet has dropped the Z
	}
	// Midnight is how programs write a date that has no time.
	if !e.instant.IsZero() && (w.clock != 0 || e.sitting != nil && !w.instant.IsZero()) {
		e.date = calendar.DateOf(e.instant, r.zone)
	}
	return nil
}

// withinOneYear refuses dates without a year that go round the calendar, such as Nov, Dec, Jan.
func withinOneYear(entries []entry) error {
	var dates []calendar.Date
	for _, e := range entries {
		if slices.Contains(dates, e.date) {
			continue
		}
		dates = append(dates, e.date)
		if n := len(dates); n > 2 && dates[n-1].Year() == dates[n-3].Year() && (dates[n-1] > dates[n-2]) != (dates[n-2] > dates[n-3]) {
			return e.when.refuse("has no year and is out of order, so it may belong to another. Write the years in.")
		}
	}
	return nil
}
