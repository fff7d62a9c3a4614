package sheet

import (
	"math"
	"slices"

	"houserules/domain/money"
)

// changes turns nights of running totals into what was won or lost on each.
func changes(totals []Night) (nights []Night) {
	before := map[string]money.Cents{}
	for _, n := range totals {
		var results []Result
		for _, r := range n.Results {
			r.Net, before[r.Name] = r.Net-before[r.Name], r.Net
			if r.Net != 0 {
				results = append(results, r)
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
