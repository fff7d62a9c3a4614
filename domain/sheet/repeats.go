package sheet

import (
	"fmt"
	"maps"
	"slices"

	"houserules/domain/calendar"
	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// copies marks the entries that repeat an earlier one, on dates where every entry is repeated.
// Two players can well have one result twice, so they count only beside a column that is left out.
func (r *reader) copies() []bool {
	t, copied := r.tables[0], make([]bool, len(r.entries))
	if t.layout == pokerNowLayout || t.column(nightRole) >= 0 {
		return copied
	}
	times := map[calendar.Date]map[string]int{}
	for i, e := range r.entries {
		if times[e.date] == nil {
			times[e.date] = map[string]int{}
		}
		key := fmt.Sprint(e.who.text, list.Map(e.figures.cells, func(f figure) string { return f.text }))
		times[e.date][key]++
		copied[i] = times[e.date][key] > 1
	}
	maps.DeleteFunc(times, func(date calendar.Date, rows map[string]int) bool {
		return date == 0 || slices.Min(slices.Collect(maps.Values(rows))) == 1 || len(rows) < 2 || len(rows) == 2 && t.column(ignoreRole) < 0
	})
	for i, e := range r.entries {
		copied[i] = copied[i] && times[e.date] != nil
	}
	return copied
}

// doubtCopies asks about a night that seems to be in the file twice.
func (r *reader) doubtCopies() error {
	i := slices.Index(r.copies(), true)
	if i < 0 || r.answers[SameDate] != "" {
		return nil
	}
	return r.entries[i].who.ask(SameDate, "has the same result twice on %s, and so has everybody else.", r.entries[i].date.Short())
}

// skipCopies keeps such a night once.
func (r *reader) skipCopies() {
	var kept []entry
	for i, copied := range r.copies() {
		if e := r.entries[i]; copied {
			r.notes.add("The results of %s are in the file more than once, and are read once.", e.date.Short())
		} else {
			kept = append(kept, e)
		}
	}
	r.entries = kept
}

// skipSubtotals leaves out a night such as "Jan 2026" if it is the sum of that month's other nights.
func (t *tally) skipSubtotals() {
	rest := map[calendar.Date]map[string]money.Cents{}
	for _, d := range t.drafts {
		month := d.Date.Month().First()
		if rest[month] == nil {
			rest[month] = map[string]money.Cents{}
		}
		for _, r := range d.Results {
			if d.monthly {
				r.Net = -r.Net
			}
			rest[month][r.Name] += r.Net
		}
	}
	t.drafts = slices.DeleteFunc(t.drafts, func(d *draft) bool {
		subtotal := d.monthly && balanceOf(d.Night).moved > 0 && list.Sum(slices.Collect(maps.Values(rest[d.Date])), size) == 0
		if subtotal {
			t.notes.add("A month's figures that add up its nights are left out.")
		}
		return subtotal
	})
}
