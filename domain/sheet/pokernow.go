package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"houserules/domain/club"
	"houserules/domain/refusal"
)

// pokerNowLog matches the start of the other file that Poker Now offers, which tells each hand.
var pokerNowLog = regexp.MustCompile(`^\W*entry\W+at\W+order\b`)

var errPokerNowLog = refusal.Invalidf("This is Poker Now's log of the hands. Download the game's ledger from Poker Now instead, and import that.")

// sitting is what a row of a Poker Now ledger, one stay at the table, has beyond a name and figures.
type sitting struct {
	account string
	// until is zero for somebody who had not stood up.
	until time.Time
}

func (r *reader) readPokerNow(t *table) error {
	if r.answers[Unit] == "" {
		return &AmbiguityError{Flag: Unit, Cause: "A Poker Now ledger does not say whether its amounts are cents or whole money."}
	}
	times, money := append(t.columns(dateRole), -1, -1), t.moneyColumns(0, len(t.roles))
	if !slices.ContainsFunc(t.body, func(r row) bool { return !r.joined(times).blank() }) {
		if err := r.takeGivenDate(t); err != nil {
			return err
		}
	}
	for _, row := range t.body {
		if err := fits(row, t.header.width); err != nil {
			return err
		}
		e := entry{who: row.at(t.column(playerRole)), when: row.at(times[0]), figures: t.figures(row, money)}
		end, _ := scanDate(row.at(times[1]).text)
		e.sitting = &sitting{row.at(t.column(accountRole)).text, end.utc()}
		if e.when.blank() {
			e.when = row.at(times[1])
		}
		// A nickname can be anything, so only a row with no id and no time can be a total.
		var err error
		switch nobody := e.when.blank() && (e.sitting.account == "" || e.who.blank()); {
		case nobody && (e.who.blank() || isSummary(e.who.text)):
		case nobody && e.figures.absent():
			err = r.aside(row)
		case r.tookDate:
			e.when.text = r.answers[Date]
			fallthrough
		default:
			err = r.add(row, e)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// utc is the time in a Poker Now ledger, which is UTC even once a spreadsheet has dropped the Z. It is zero if the date is unclear.
func (w written) utc() time.Time {
	if !w.instant.IsZero() || w.year == 0 || w.unordered {
		return w.instant
	}
	return time.Date(w.year, time.Month(w.month), w.day, 0, 0, 0, 0, time.UTC).Add(w.clock)
}

// seating is a nickname on an id.
type seating struct{ account, name string }

// stay is the time that a seating covers in a file, and the key of its nickname.
type stay struct {
	Span
	who cell
	key string
}

// nameSittings calls the sittings of one id by the nickname that it had last, and returns the others of each such
// seating. But an id is a device, which can be lent: nicknames that are two people stay apart.
func (r *reader) nameSittings() map[seating][]string {
	stays, byAccount, byName := map[seating]*stay{}, map[string][]seating{}, map[string][]seating{}
	sittings := slices.DeleteFunc(count(0, len(r.entries)), func(i int) bool { return r.entries[i].sitting == nil || r.entries[i].sitting.account == "" })
	slices.SortStableFunc(sittings, func(a, b int) int { return r.entries[b].instant.Compare(r.entries[a].instant) })
	for _, i := range sittings { // from the latest
		e := r.entries[i]
		s := seating{e.sitting.account, e.who.text}
		if stays[s] == nil && !e.who.blank() && len(stays) <= 2*MaxPlayers {
			stays[s] = &stay{Span{To: cmp.Or(e.sitting.until, e.instant.Add(breakBetweenNights))}, e.who, club.NameKey(s.name)}
			byAccount[s.account], byName[stays[s].key] = append(byAccount[s.account], s), append(byName[stays[s].key], s)
		}
		if stays[s] != nil {
			stays[s].From = e.instant
		}
	}
	// lent reports whether a nickname is also on another id, in a way that shows it is not the other's.
	lent := func(s, other seating) bool {
		a, b := stays[s], stays[other]
		unlike := !strings.Contains(a.key, b.key) && !strings.Contains(b.key, a.key)
		otherNight := a.From.Sub(b.To) > breakBetweenNights || b.From.Sub(a.To) > breakBetweenNights
		return slices.ContainsFunc(byName[a.key], func(own seating) bool {
			return own.account != s.account && (!stays[own].Apart(b.Span) || unlike && otherNight)
		})
	}
	others, called := map[seating][]string{}, map[seating]cell{}
	for account, seatings := range byAccount {
		called[seating{account, ""}] = stays[seatings[0]].who
		var people []seating
		for _, s := range seatings {
			i := slices.IndexFunc(people, func(p seating) bool {
				return stays[s].key == stays[p].key || !lent(s, p) && !lent(p, s) && r.joins[stays[s].key] == "" &&
					!slices.ContainsFunc(append([]string{p.name}, others[p]...), func(name string) bool { return r.twoPlayers(name, s.name) })
			})
			if i < 0 {
				people = append(people, s)
				continue
			}
			called[s], others[people[i]] = stays[people[i]].who, append(others[people[i]], s.name)
		}
	}
	for _, i := range sittings {
		e := &r.entries[i]
		e.who = cmp.Or(called[seating{e.sitting.account, e.who.text}], e.who)
	}
	return others
}

// twoPlayers reports whether two names are known for different players, or have played side by side in any of the files.
func (b *batch) twoPlayers(name, other string) bool {
	first, second := b.whoIs(name), b.whoIs(other)
	if first == second || first.player != 0 && second.player != 0 {
		return first != second
	}
	pair := [2]identity{first, second}
	if _, cached := b.met[pair]; !cached {
		b.met[pair] = slices.ContainsFunc(b.readers, func(r *reader) bool { return sideBySide(r.seats[first], r.seats[second]) })
	}
	return b.met[pair]
}

// sideBySide reports whether two people are on different ids at one time.
func sideBySide(first, second map[string]Span) bool {
	for account, span := range first {
		for other, otherSpan := range second {
			if account != other && !span.Apart(otherSpan) {
				return true
			}
		}
	}
	return false
}

// findSeats notes who sits when in a Poker Now ledger, so that the reading of every file can go by it.
func (r *reader) findSeats() {
	r.seats = map[identity]map[string]Span{}
	for _, t := range r.tables {
		if t.layout != pokerNowLayout {
			continue
		}
		times := append(t.columns(dateRole), -1, -1)
		for _, row := range t.body {
			name, account := row.at(t.column(playerRole)).text, row.at(t.column(accountRole)).text
			if name == "" || account == "" || len(r.seats) > 2*MaxPlayers {
				continue
			}
			start, _ := scanDate(row.at(times[0]).text)
			end, _ := scanDate(row.at(times[1]).text)
			who, span := r.whoIs(name), Span{start.utc(), cmp.Or(end.utc(), start.utc().Add(breakBetweenNights))}
			if r.seats[who] == nil {
				r.seats[who] = map[string]Span{}
			}
			if other, again := r.seats[who][account]; again {
				span = Span{slices.MinFunc([]time.Time{span.From, other.From}, time.Time.Compare), slices.MaxFunc([]time.Time{span.To, other.To}, time.Time.Compare)}
			}
			r.seats[who][account] = span
		}
	}
}

// breakBetweenNights is how long nobody must have sat down for a ledger to hold two nights.
const breakBetweenNights = 12 * time.Hour

// addSittings puts sittings into nights. A night runs past midnight, and ends only
// at a long break at which its money balances.
func (t *tally) addSittings(sittings []scored) error {
	slices.SortStableFunc(sittings, func(a, b scored) int { return a.instant.Compare(b.instant) })
	timed := slices.IndexFunc(sittings, func(s scored) bool { return !s.instant.IsZero() })
	if timed < 0 && len(sittings) > 0 {
		return sittings[0].who.ask(Date, "has no time in session_start_at, and neither has anybody else.")
	}
	var night *draft
	var last time.Time
	for _, s := range sittings {
		at := sittings[timed]
		if !s.instant.IsZero() {
			at = s
		}
		if night == nil || at.instant.Sub(last) > breakBetweenNights && night.sum.net == 0 {
			night = t.open(nightKey{date: at.date, label: at.instant.String()})
		}
		last = at.instant
		if w, _ := scanDate(at.when.text); w.clock != 0 || !w.instant.IsZero() {
			night.Span = Span{cmp.Or(night.Span.From, last), slices.MaxFunc([]time.Time{night.Span.To, last, s.sitting.until}, time.Time.Compare)}
		}
		if err := t.enter(night, s); err != nil {
			return err
		}
	}
	return nil
}
