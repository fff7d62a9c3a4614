package sheet

import (
	"slices"
	"time"
)

// pokerNow is the ledger that Poker Now exports: a row for each time that somebody sat down.
type pokerNow struct {
	rowList
	account, start, end int
}

// sitting is what such a row has beyond a name and figures.
type sitting struct {
	account string
}

func (pokerNow) layout() string { return "a Poker Now ledger" }

func (t pokerNow) read(r *reader, body []row) error {
	if r.answers[Unit] == "" {
		return &AmbiguityError{Flag: Unit, Cause: "A Poker Now ledger does not say whether its amounts are cents or whole money."}
	}
	for _, row := range body {
		if err := fits(row, t.header); err != nil {
			return err
		}
		e := entry{who: row.at(t.who), when: row.at(t.start), figures: t.result.read(row), sitting: &sitting{row.at(t.account).text}}
		if e.when.blank() {
			e.when = row.at(t.end)
		}
		// A nickname can be anything, so only a row with no id and no time can be a total.
		switch nobody := e.when.blank() && (e.sitting.account == "" || e.who.blank()); {
		case nobody && (e.who.blank() || isSummary(e.who.text)):
		case nobody && e.figures.absent():
			if err := r.aside(row); err != nil {
				return err
			}
		default:
			r.add(e)
		}
	}
	return nil
}

// nameSittings calls every sitting of one id by the nickname that it had last, and
// returns the others by id.
func nameSittings(entries []entry) map[string][]string {
	latest := map[string]entry{}
	for _, e := range entries {
		if e.sitting == nil || e.sitting.account == "" || e.who.blank() {
			continue
		}
		if last, seen := latest[e.sitting.account]; !seen || e.instant.After(last.instant) {
			latest[e.sitting.account] = e
		}
	}
	others := map[string][]string{}
	for i, e := range entries {
		if e.sitting == nil {
			continue
		}
		if last, ok := latest[e.sitting.account]; ok && last.who.text != e.who.text {
			if !e.who.blank() && !slices.Contains(others[e.sitting.account], e.who.text) {
				others[e.sitting.account] = append(others[e.sitting.account], e.who.text)
			}
			entries[i].who = last.who
		}
	}
	return others
}

// breakBetweenNights is how long nobody must have sat down for a ledger to hold two nights.
const breakBetweenNights = 12 * time.Hour

// addSittings puts sittings into nights. A night runs past midnight, and ends only
// at a long break at which its money balances.
func (t *tally) addSittings(sittings []scored) error {
	slices.SortStableFunc(sittings, func(a, b scored) int { return a.instant.Compare(b.instant) })
	timed := slices.IndexFunc(sittings, func(s scored) bool { return !s.instant.IsZero() })
	if timed < 0 && len(sittings) > 0 {
		return sittings[0].who.refuse("has no time in session_start_at, and neither has anybody else.")
	}
	var night *draft
	var last time.Time
	for _, s := range sittings {
		at := sittings[timed]
		if !s.instant.IsZero() {
			at = s
		}
		if night == nil || at.instant.Sub(last) > breakBetweenNights && night.Surplus() == 0 {
			night = t.open(nightKey{date: at.date, label: at.instant.String()})
		}
		last = at.instant
		if err := t.enter(night, s); err != nil {
			return err
		}
	}
	return nil
}
