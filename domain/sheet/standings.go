package sheet

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// repeatsTotals reports whether a sheet with no dates has what its players won on all the nights.
func (r *reader) repeatsTotals(all []Night) bool {
	own, ok := r.again(r.rows, func(other *reader) { other.answers[Date] = "2000-01-01" })
	totals := map[string]money.Cents{}
	for name, s := range seriesOf(all) {
		totals[club.NameKey(name)] += s.sum()
	}
	return ok && len(all) > 0 && !slices.ContainsFunc(own[0].Results, func(r Result) bool { return totals[club.NameKey(r.Name)] != r.Net })
}

// skipStandings looks for nights that are the totals of other files, sheets or tables.
// It leaves out a month that adds up its nights, and asks about the rest.
func (b *batch) skipStandings(all []Night) ([]Night, error) {
	if !slices.ContainsFunc(all, func(n Night) bool { return !n.beside(all[0]) }) {
		return all, nil
	}
	var kept []Night
	p := b.pool(all)
	for i, n := range all {
		if !n.monthly {
			kept = append(kept, n)
			continue
		}
		switch nights, equal := p.addUp(i, func(other *Night) bool { return !other.monthly && other.Date.Month() == n.Date.Month() }); {
		case nights == 0 || b.kept(n.Source):
			kept = append(kept, n)
		case equal:
			b.remarks.add("%s: a month's figures that add up its nights are left out.", n.Source)
		default:
			return nil, askIfStandings(n, fmt.Sprintf("for all of %s, in which its players have other nights", n.Date.Month()))
		}
	}
	p = b.pool(kept)
	for i, n := range slices.Backward(kept) {
		if b.kept(n.Source) || n.Results[0].Accounts != nil || balanceOf(n).moved == 0 {
			continue
		}
		day := n.Date
		if n.monthly {
			day = day.Month().Last()
		}
		spans := [][2]calendar.Date{{day.Month().First(), day}, {day.Year().First(), day}, {0, day}}
		// Standings that are kept up to date, under a date that is not, have later nights in them too.
		if !slices.ContainsFunc(kept[:i], n.beside) && !slices.ContainsFunc(kept[i+1:], n.beside) {
			spans = append(spans, [2]calendar.Date{day.Month().First(), day.Month().Last()},
				[2]calendar.Date{day.Year().First(), day.Year().Last()}, [2]calendar.Date{0, kept[len(kept)-1].Date})
		}
		for _, span := range spans {
			nights, equal := p.addUp(i, func(other *Night) bool { return span[0] <= other.Date && other.Date <= span[1] })
			if equal && (nights > 1 || len(n.Results) > 2) { // two players can well have one result twice
				return nil, askIfStandings(n, fmt.Sprintf("for %s that are its players' totals over other nights", n.Date.Short()))
			}
		}
	}
	return kept, nil
}

func askIfStandings(n Night, which string) error {
	return &AmbiguityError{Flag: Include.Of(n.Source), Cause: fmt.Sprintf(
		"%s has figures %s. If they are standings, delete them there, or leave all of it out.", cmp.Or(n.Source, "The file"), which)}
}

// beside reports whether two nights are in one file or sheet, under the same headings.
func (n Night) beside(other Night) bool { return n.Source == other.Source && n.table == other.table }

// pool is the nights of all the files, arranged for adding up.
type pool struct {
	*batch
	nights []Night
	people map[identity]series
	// first gives, for each night, the earliest with the same date and results.
	first []int
}

func (b *batch) pool(nights []Night) pool {
	p, firsts := pool{batch: b, nights: nights, people: map[identity]series{}}, map[string]int{}
	for i, n := range nights {
		results := list.Map(n.Results, func(r Result) string { return fmt.Sprint(b.whoIs(r.Name), r.Net) })
		slices.Sort(results)
		key := fmt.Sprint(n.Date, n.monthly, results)
		if _, seen := firsts[key]; !seen {
			firsts[key] = i
		}
		p.first = append(p.first, firsts[key])
		for _, r := range n.Results {
			p.people[b.whoIs(r.Name)] = append(p.people[b.whoIs(r.Name)], point{night: i, net: r.Net})
		}
	}
	return p
}

// addUp reports whether each result of a night is its player's total over some nights that stand elsewhere, and
// the most of those that one of them has, if any has. A night that is in two files counts once.
func (p pool) addUp(night int, within func(*Night) bool) (nights int, equal bool) {
	n, equal := p.nights[night], true
	for _, r := range n.Results {
		played, total := 0, money.Cents(0)
		for _, at := range p.people[p.whoIs(r.Name)] {
			other, first := &p.nights[at.night], p.first[at.night]
			if !within(other) {
				continue
			}
			copied := first == p.first[night] || !other.beside(p.nights[first]) && !n.beside(p.nights[first])
			if !copied && !n.beside(*other) {
				played, total = played+1, total+at.net
			}
		}
		nights, equal = max(nights, played), equal && total == r.Net
		if !equal && nights > 0 {
			break
		}
	}
	return nights, equal
}
