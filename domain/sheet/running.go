package sheet

import (
	"cmp"
	"math"
	"reflect"
	"slices"

	"houserules/domain/calendar"
	"houserules/domain/money"
)

func (r *reader) isRunning() bool {
	return r.answers[Figures] == "running" && r.tables[0].layout != pokerNowLayout
}

// carryTotals starts running totals where the earlier files or sheets end, if the host says that they go on from there.
func (b *batch) carryTotals() error {
	readers := slices.DeleteFunc(slices.Clone(b.readers), func(r *reader) bool { return r.found == nil })
	slices.SortStableFunc(readers, func(a, b *reader) int { return cmp.Compare(a.written[0].Date, b.written[0].Date) })
	history, err := b.history(readers)
	if err != nil {
		return err
	}
	since := 0
	for i, r := range readers {
		if !r.isRunning() {
			continue
		}
		before := totalsOn(r.written[0].Date, readers[since:i], history)
		carried := r.changes(before)
		switch answer := r.answers[Totals]; {
		case reflect.DeepEqual(carried, r.found):
		case answer == "carried":
			r.found = carried
		case answer == "restarted":
			since = i
		default:
			return b.blame(r.name, true, &AmbiguityError{Flag: Totals, Cause: "Its running totals could go on from the earlier nights, or start again."})
		}
	}
	return nil
}

// history lists by date what running totals can go on from: each night once, and after it any totals of its day.
func (b *batch) history(readers []*reader) ([]Night, error) {
	var nightly, running, once []Night
	for _, r := range readers {
		if r.isRunning() {
			running = append(running, r.written...)
		} else {
			nightly = append(nightly, r.written...)
		}
	}
	if running == nil || len(nightly) > MaxNights {
		return nil, nil
	}
	byDate := func(a, b Night) int { return cmp.Compare(a.Date, b.Date) }
	nightly, err := b.skipStandings(slices.SortedStableFunc(slices.Values(nightly), byDate))
	for i, first := range b.pool(nightly).first {
		if nightly[i].Source == nightly[first].Source {
			once = append(once, nightly[i])
		}
	}
	return slices.SortedStableFunc(slices.Values(append(once, running...)), byDate), err
}

// totalsOn gives the players' totals on a day, by those of some files that start before it.
func totalsOn(day calendar.Date, readers []*reader, history []Night) map[identity]money.Cents {
	totals, byName := map[identity]money.Cents{}, map[string]*reader{}
	for _, r := range readers {
		byName[r.name] = r
	}
	for _, n := range history {
		r := byName[n.Source]
		if r == nil || n.Date > day || r.written[0].Date == day {
			continue
		}
		for _, result := range n.Results {
			who := r.whoIs(result.Name)
			if r.isRunning() {
				totals[who] = 0
			}
			totals[who] += result.Net
		}
	}
	return totals
}

// changes turns nights of running totals into what was won or lost on each.
func (r *reader) changes(start map[identity]money.Cents) (nights []Night) {
	before := map[string]money.Cents{}
	for _, n := range r.written {
		var results []Result
		for _, result := range n.Results {
			last, seen := before[result.Name]
			if !seen {
				last = start[r.whoIs(result.Name)]
			}
			result.Net, before[result.Name] = result.Net-last, result.Net
			if result.Net != 0 {
				results = append(results, result)
			}
		}
		if results != nil {
			n.Results = results
			nights = append(nights, n)
		}
	}
	return nights
}

// Running totals must explain the figures this many times better than nets do.
const runningOdds = 100

// drifts reports whether the figures look like running totals, which sum to zero as well as nets do.
// A net starts afresh each night, but a total stays near the one before, and goes both up and down from it.
func drifts(people map[string]series, nights int) bool {
	// These are sums of squares: of the figures, of the first ones, of the steps between them, and of their distances from a player's mean.
	var figures, firsts, steps, spread float64
	results, moves, turns := 0, 0, 0
	square := func(c money.Cents) float64 { return float64(c) * float64(c) }
	for _, s := range people {
		mean := s.sum() / money.Cents(len(s))
		var last money.Cents
		for i, p := range s {
			figures, spread = figures+square(p.net), spread+square(p.net-mean)
			step := p.net - s[max(i-1, 0)].net
			if step == 0 {
				continue
			}
			if last != 0 && step < 0 != (last < 0) {
				turns++
			}
			steps, moves, last = steps+square(step), moves+1, step
		}
		firsts, results = firsts+square(s[0].net), results+len(s)
	}
	// One result of each night follows from the others. For nets, steps come to twice the spread, however steadily somebody wins.
	logOdds := float64(results-nights) / 2 * math.Log(figures/(firsts+steps))
	return nights > 3 && logOdds > math.Log(runningOdds) && steps < 1.5*spread && turns*6 >= moves
}

// doubtFigures asks about a file that seems to have running totals and nothing else.
func (r *reader) doubtFigures(people map[string]series, balances []balance) error {
	bought := slices.ContainsFunc(balances, func(b balance) bool { return b.paidIn != 0 })
	if r.answers[Figures] != "" || bought || !drifts(people, len(balances)) {
		return nil
	}
	return &AmbiguityError{Flag: Figures, Cause: "Each player's figure stays near the one before it, as a running total does."}
}
