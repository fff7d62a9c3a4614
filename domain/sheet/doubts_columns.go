package sheet

import (
	"fmt"
	"maps"
	"slices"

	"houserules/domain/club"
	"houserules/domain/internal/list"
)

// Other roles are tried on this many of a file's first cells, and for this many columns.
const trialCells, trialColumns = 10_000, 12

// doubtRoles reads the first rows again with one column taken otherwise, and asks if that makes more sense.
func (r *reader) doubtRoles(nights []Night) error {
	rows, cells := r.rows, 0
	if i := slices.IndexFunc(rows, func(row row) bool { cells += len(row.cells); return cells > trialCells }); i >= 0 {
		rows = rows[:i]
		nights, _ = r.again(rows, func(*reader) {})
	}
	before, tried := list.Map(nights, balanceOf), map[string]bool{}
	repeats := len(r.entries) > list.Sum(nights, func(n Night) int { return len(n.Results) })
	for _, t := range r.tables {
		for column, label := range t.labels {
			others := t.otherRoles(column, totalOff(before) != 0, repeats)
			if len(others) == 0 || tried[label] || len(tried) == trialColumns || t.roles[column] == rebuyRole && r.answers[Rebuys] != "" {
				continue
			}
			tried[label] = true
			for _, role := range others {
				after, ok := r.again(rows, func(other *reader) { other.columns[club.NameKey(label)] = string(role) })
				why := ""
				switch {
				case !ok:
				case role == nightRole && splits(nights, after) && (meaningOf(label).role != ignoreRole || !oneCompany(after)):
					why = "it tells apart several games on one date, which would be added up"
				case role == netRole && t.layout == listLayout && runsOn(nights, after):
					why = "what is read as won or lost is its running total"
				case role != nightRole && mends(before, list.Map(after, balanceOf)) > 0:
					why = fmt.Sprintf("the nights would balance if it were taken as “%s”", role)
				}
				if why != "" {
					return t.ask(column, map[int]Role{column: role}, "The column %s is taken as “%s”, but %s.", t.quoted(column), t.roles[column], why)
				}
			}
		}
	}
	return nil
}

// otherRoles lists what is worth trying for a column, given whether some night is off, or has a player twice.
func (t *table) otherRoles(column int, off, repeats bool) (others []Role) {
	role, s := t.roles[column], t.shapes[column]
	if t.chosen[column] != unknown || s.empty() || t.under.line != 0 || role != ignoreRole && !role.isMoney() {
		return nil
	}
	switch {
	case t.layout == listLayout && slices.Contains(t.beside, column):
		return nil
	case !s.figures():
	case t.layout == listLayout && off:
		others = []Role{rebuyCountRole, buyInCountRole, buyInRole, cashOutRole, netRole, ignoreRole}
	case role == ignoreRole && (t.layout == listLayout && s.losses > 0 || t.layout == playersAcross && off && !isSummary(t.labels[column])):
		others = []Role{netRole}
	}
	if t.layout == listLayout && role == ignoreRole && repeats {
		others = append(others, nightRole)
	}
	return slices.DeleteFunc(others, func(other Role) bool { return other == role })
}

// splits reports whether another reading cuts nights into games that share players, and that mostly balance.
func splits(before, after []Night) bool {
	results := func(n Night) int { return len(n.Results) }
	broken := func(n Night) int {
		if len(n.Results) < 2 || balanceOf(n).far() {
			return 1
		}
		return 0
	}
	more := len(after) - len(before)
	return more > 0 && list.Sum(after, results) > list.Sum(before, results) && (list.Sum(after, broken)-list.Sum(before, broken))*2 < more
}

// oneCompany reports whether the games of each date have mostly the same players, and none is a copy of another.
// Adding such games up, as for a column of stakes or times, gives everybody what he won.
func oneCompany(games []Night) bool {
	for i, game := range games {
		for _, earlier := range games[slices.IndexFunc(games, func(n Night) bool { return n.Date == game.Date }):i] {
			shared, copied := 0, 0
			for _, r := range game.Results {
				if same, played := list.Find(earlier.Results, func(other Result) bool { return other.Name == r.Name }); played {
					shared++
					if same.Net == r.Net {
						copied++
					}
				}
			}
			if shared*2 <= min(len(game.Results), len(earlier.Results)) || copied == shared {
				return false
			}
		}
	}
	return true
}

// runsOn reports whether the nets of one reading are, for most players, the running totals of those of another.
func runsOn(totals, nets []Night) bool {
	own, running, not := seriesOf(nets), 0, 0
	for name, s := range seriesOf(totals) {
		if moves, _, ok := s.totals(own[name]); ok && moves > 0 {
			running++
		} else if len(s) > 1 {
			not++
		}
	}
	return len(totals) == len(nets) && running > not
}

// doubtTwins asks about a column that has the heading of another, unless both are rebuys or it only repeats the names or dates.
func (t *table) doubtTwins() error {
	firsts := map[string]int{}
	for column, heading := range t.header.cells {
		first, twin := firsts[club.NameKey(heading)]
		if !twin {
			firsts[club.NameKey(heading)] = column
		}
		if !twin || heading == "" || t.bare || t.roles[first] == ignoreRole || t.roles[column] == rebuyRole || t.chosen[column] != unknown ||
			t.shapes[column].empty() || slices.Contains(t.beside, column) || t.layout == datesAcross && isDate(heading) {
			continue
		}
		if t.roles[column].isMoney() || slices.ContainsFunc(t.body, func(r row) bool { return r.at(column).text != r.at(first).text }) {
			return t.ask(column, nil, "Two columns are headed %.40q. The second is called %s here: say whether it counts too.", heading, t.quoted(column))
		}
	}
	return nil
}

// doubtNamesakes asks about a column such as Surname, which is left out though it tells two people of one name apart.
func (t *table) doubtNamesakes() error {
	if t.layout != listLayout {
		return nil
	}
	rows, who := t.sample(), t.columns(playerRole)
	for _, column := range t.columns(ignoreRole) {
		if t.chosen[column] != unknown || meaningOf(t.labels[column]).role == ignoreRole || slices.Contains(t.beside, column) ||
			len(t.shapes[column].words) < len(rows) {
			continue
		}
		// Such a column has about one value for each name, and keeps to it.
		values, times := map[string][]string{}, map[string]int{}
		for _, r := range rows {
			name, value := r.joined(who).text, club.NameKey(r.at(column).text)
			times[name]++
			if !slices.Contains(values[name], value) {
				values[name] = append(values[name], value)
			}
		}
		var steady, shared []string
		for _, name := range slices.Sorted(maps.Keys(values)) {
			if len(values[name]) > 1 {
				shared = append(shared, name)
			} else if times[name] > 1 || t.oneDate(rows) {
				steady = append(steady, name)
			}
		}
		if len(shared) > 0 && len(steady) >= len(shared) && t.shapes[column].distinct() > len(values) {
			likely := map[int]Role{who[0]: playerRole, column: playerRole}
			return t.ask(column, likely, "The column %s is left out, but it seems to tell apart two people called %.40q.", t.quoted(column), shared[0])
		}
	}
	return nil
}

func (t *table) oneDate(rows []row) bool {
	date := t.column(dateRole)
	return !slices.ContainsFunc(rows, func(r row) bool { return !r.at(date).blank() && r.at(date).text != rows[0].at(date).text })
}
