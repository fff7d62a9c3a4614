package sheet

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// doubt looks for signs that a file which could be read was misread. A column whose role the host chose is not doubted.
func (r *reader) doubt(nights []Night) error {
	if r.tables[0].layout == pokerNowLayout {
		return nil
	}
	people, balances := seriesOf(nights), list.Map(nights, balanceOf)
	if err := r.doubtRunningTotals(people, balances); err != nil {
		return err
	}
	for _, t := range r.tables {
		if err := cmp.Or(t.doubtTwins(), t.doubtNamesakes()); err != nil {
			return err
		}
	}
	return cmp.Or(r.doubtRoles(nights), r.doubtCopies(), r.doubtPlayers(people, balances),
		r.doubtCuts(people, balances), r.doubtFigures(people, balances), r.doubtAmounts(balances))
}

// doubtAmounts asks about a column that is taken for the net only as there is no other, unless half the nights bear that out.
func (r *reader) doubtAmounts(balances []balance) error {
	t := r.tables[0]
	net := t.column(netRole)
	off := slices.DeleteFunc(slices.Clone(balances), func(b balance) bool { return size(b.surplus)*20 <= b.moved })
	if t.remark == "" || t.bare || net < 0 || t.chosen[net] != unknown || len(off)*2 <= len(balances) {
		return nil
	}
	return t.ask(net, nil, "Nothing says what is under %s, and most nights do not balance if it is what was won or lost.", t.quoted(net))
}

// columnOf finds the column that a name heads, in a grid. The table is nil for a name that stands in rows.
func (r *reader) columnOf(name string) (*table, int) {
	for _, t := range r.tables {
		column := slices.IndexFunc(t.labels, func(label string) bool { return strings.EqualFold(unescape(label), name) })
		if column >= 0 && t.layout != listLayout && t.roles[column] == netRole {
			return t, column
		}
	}
	return nil, 0
}

func (r *reader) vouchedFor(name string) bool {
	t, column := r.columnOf(name)
	return r.kept(name) || t != nil && t.chosen[column] != unknown
}

// askIfPlayers asks about some names that seem to be no players.
func (r *reader) askIfPlayers(names []string, why string) error {
	cause := words.And(list.Map(names, func(name string) string { return fmt.Sprintf("%q", name) })) + " " +
		words.Agree(len(names), "is read as a player", "are read as players") + ", but " + why
	t, first := r.columnOf(names[0])
	if t == nil {
		return &AmbiguityError{Flag: Include.Of(names[0]), Cause: cause}
	}
	likely := map[int]Role{}
	for _, name := range names {
		if same, column := r.columnOf(name); same == t {
			likely[column] = ignoreRole
		}
	}
	return t.ask(first, likely, "%s", cause)
}

// doubtRunningTotals finds players who are another's running total. A short match can be
// chance, so it counts only if the nights balance as well without all such players.
func (r *reader) doubtRunningTotals(people map[string]series, balances []balance) error {
	var sure, possible []string
	firm := map[string]bool{}
	of, names := map[string]string{}, slices.Sorted(maps.Keys(people))
	for _, name := range slices.DeleteFunc(slices.Clone(names), r.vouchedFor) {
		for _, other := range names {
			moves, fromZero, ok := people[name].totals(people[other])
			if !ok || name == other {
				continue
			}
			named, grid := strings.Contains(name, other), r.tables[0].layout != listLayout
			if grid && (moves >= 3 || named && fromZero && moves > 0) {
				sure, of[name] = append(sure, name), other
				break
			}
			if of[name] == "" && (grid && moves > 0 || named && (fromZero || moves > 0)) {
				possible, of[name], firm[name] = append(possible, name), other, named || fromZero || moves > 1
			}
		}
	}
	totalled := slices.Collect(maps.Values(of))
	possible = slices.DeleteFunc(possible, func(name string) bool { return slices.Contains(totalled, name) && !strings.Contains(name, of[name]) })
	gone := list.Map(possible, func(name string) series { return people[name] })
	if len(sure) == 0 && (len(possible) > 2 || len(possible) == 2 && firm[possible[0]] && firm[possible[1]]) && totalOff(takenFrom(balances, gone...)) <= totalOff(balances) {
		sure = possible
	}
	if len(sure) == 0 {
		return nil
	}
	return r.askIfPlayers(sure, fmt.Sprintf("%q is the running total of %q.", sure[0], of[sure[0]]))
}

// maxCosts is how many one-sided names are tried in twos and threes.
const maxCosts = 16

// doubtPlayers finds up to three names, such as Pizza, without which their nights would balance, or one that is their sum.
func (r *reader) doubtPlayers(people map[string]series, balances []balance) error {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(people)), r.vouchedFor)
	for _, name := range names {
		s := people[name]
		if len(s) > 1 && len(s) == len(balances) && len(people) > 2 && !slices.ContainsFunc(s, func(p point) bool { return p.net != 0 }) {
			return r.askIfPlayers([]string{name}, "it is 0 on every night, as a total would be.")
		}
	}
	off := totalOff(balances)
	if off == 0 {
		return nil
	}
	sets := list.Map(names, func(name string) []string { return []string{name} })
	costs := slices.DeleteFunc(names, func(name string) bool { return !people[name].oneSided() })
	slices.SortStableFunc(costs, func(a, b string) int { return cmp.Compare(len(people[b]), len(people[a])) })
	costs = costs[:min(len(costs), maxCosts)]
	var threes [][]string
	for i, a := range costs {
		for j, b := range costs[:i] {
			sets = append(sets, []string{b, a})
			threes = append(threes, list.Map(costs[:j], func(c string) []string { return []string{c, b, a} })...)
		}
	}
	for _, set := range append(sets, threes...) {
		without := takenFrom(balances, list.Map(set, func(name string) series { return people[name] })...)
		// A guest's one result can match a night's discrepancy by chance, so that must be most of all there is.
		switch mended := mends(balances, without); {
		case mended > 1, mended == 1 && r.tables[0].layout != listLayout && (totalOff(without)*2 < off || len(balances) == 2):
			return r.askIfPlayers(set, "the nights would balance without that.")
		}
	}
	return nil
}

// doubtCuts finds names that take a little out of most nights, among players who both win and lose. The nights balance with those.
func (r *reader) doubtCuts(people map[string]series, balances []balance) error {
	mixed := slices.DeleteFunc(slices.Collect(maps.Values(people)), func(s series) bool { return len(s) == 1 || s.oneSided() })
	cuts := slices.DeleteFunc(slices.Sorted(maps.Keys(people)), func(name string) bool { return !people[name].isCut(balances) || r.vouchedFor(name) })
	if len(cuts) == 0 || len(mixed) < 2 {
		return nil
	}
	return r.askIfPlayers(cuts, words.Agree(len(cuts), "it", "each")+" gains about the same on every night and never loses, as a cost that is paid from the pot would.")
}

// mostlyFar gives the first night that is far from balancing, if most are. Somebody's record of his own results cannot
// balance, so a night of one player counts only among many players. Nor does one win beside one loss cast doubt on a column.
func mostlyFar(nights []Night, alone bool) (Night, bool) {
	people := len(seriesOf(nights))
	alone = alone || people > 2 || people == 2 && len(nights) == 2
	far := slices.DeleteFunc(slices.Clone(nights), func(n Night) bool {
		b := balanceOf(n)
		return !b.far() || len(n.Results) == 1 && !alone || len(nights) == 1 && len(n.Results) == 2 && b.paidIn == 0 && b.moved > size(b.surplus)
	})
	if len(far)*2 <= len(nights) {
		return Night{}, false
	}
	return far[0], true
}

// doubtBalance asks if most nights under one set of headings are far from balancing.
func (b *batch) doubtBalance() error {
	groups := map[string][]Night{}
	for _, r := range b.readers {
		groups[r.tables[0].key] = append(groups[r.tables[0].key], r.found...)
	}
	for _, r := range b.readers {
		t, nights := r.tables[0], groups[r.tables[0].key]
		delete(groups, t.key)
		who, numbered := t.column(playerRole), t.numbered()
		far, doubtful := mostlyFar(nights, numbered)
		kept := func(source *reader) bool { return source.name == far.Source && source.answers[Unbalanced] != "" }
		if !doubtful || slices.ContainsFunc(b.readers, kept) || r.answers[Rebuys] != "" && t.column(rebuyRole) >= 0 && len(nights) == 1 {
			continue
		}
		first := balanceOf(far)
		cause := fmt.Sprintf("Most nights are far from balancing: on %s, %s is won and %s is lost.",
			far.Date.Short(), ((first.moved + first.surplus) / 2).Decimal(), ((first.moved - first.surplus) / 2).Decimal())
		money := t.moneyColumns(0, len(t.roles))
		var err error = &AmbiguityError{Flag: Unbalanced, Cause: cause + " The money is read from " + t.quoted(money[:min(len(money), 8)]...) + "."}
		if in := t.column(buyInRole); numbered {
			err = t.ask(who, nil, "%s The column %s is taken for the players' names, but it holds numbers.", cause, t.quoted(who))
		} else if in >= 0 && t.shapes[in].counts() && t.chosen[in] == unknown {
			err = t.ask(in, map[int]Role{in: buyInCountRole}, "%s The column %s is taken for money, but it looks like a count.", cause, t.quoted(in))
		}
		return b.blame(far.Source, b.several, err)
	}
	return nil
}

// strayDays is the least gap that sets a few nights apart from the rest.
const strayDays = 550

// doubtDates asks about a night in the future, or a few at either end that are years from the others.
func (b *batch) doubtDates(nights []Night) error {
	if b.given[OddDates] != "" {
		return nil
	}
	ask := func(n Night, why string) error {
		cause := fmt.Sprintf("A night is dated %s, which is %s. If that is a slip, correct the date in the file.", n.Date.Short(), why)
		return b.blame(n.Source, b.several, &AmbiguityError{Flag: OddDates, Cause: cause})
	}
	days := func(from, to int) int { return int(nights[to].Date.Time().Sub(nights[from].Date.Time()).Hours() / 24) }
	last := len(nights) - 1
	if b.Today != 0 && nights[last].Date.Time().After(b.Today.Time().AddDate(0, 0, 1)) {
		return ask(nights[last], "in the future")
	}
	for few := 1; few <= max(1, len(nights)/10) && few <= last; few++ {
		rest := max(last-few, 1)
		switch early, late := days(few-1, few), days(last-few, last-few+1); {
		case last == 1 && early < 3*strayDays: // with two nights, there is no usual gap to go by
		case early > strayDays && early > 4*days(few, last)/rest:
			return ask(nights[few-1], "years before the rest")
		case late > strayDays && late > 4*days(0, last-few)/rest:
			return ask(nights[last-few+1], "years after the rest")
		}
	}
	return nil
}
