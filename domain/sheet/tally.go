package sheet

import (
	"cmp"
	"slices"

	"houserules/domain/calendar"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

// nights settles how the file writes things, and adds its entries up.
func (r *reader) nights() ([]Night, error) {
	if err := r.dateEntries(); err != nil {
		return nil, err
	}
	if err := r.keepOneCurrency(); err != nil {
		return nil, err
	}
	if r.answers[SameDate] == "skip" {
		r.skipCopies()
	}
	nicknames := r.nameSittings()
	people, err := r.people()
	if err != nil {
		return nil, err
	}
	manners, doubt, err := r.manners()
	if err != nil {
		return nil, err
	}
	// Where figures can be read in several ways, the books decide: a wrong way does not balance.
	var balanced []*tally
	var failures []error
	for _, m := range manners {
		t := &tally{manner: m, people: people, nicknames: nicknames, byKey: map[nightKey]*draft{}, totals: map[*person]money.Cents{}}
		if err := t.addAll(r.entries); err != nil {
			failures = append(failures, err)
		} else if len(manners) == 1 || !slices.ContainsFunc(t.drafts, func(d *draft) bool { return d.Surplus() != 0 }) {
			balanced = append(balanced, t)
		}
	}
	switch {
	case len(failures) == len(manners):
		return nil, failures[0]
	case len(balanced) != 1:
		return nil, doubt
	case doubt != nil:
		r.notes.add("%s It is read in the one way in which every night balances.", doubt.Cause)
	}
	for _, note := range balanced[0].notes.list() {
		r.notes.add("%s", note)
	}
	return balanced[0].finish(), nil
}

// manners lists the ways in which the figures can be read and, if there are several, what to ask.
func (r *reader) manners() (manners []manner, doubt *AmbiguityError, err error) {
	h, err := habitsOf(r.entries)
	if err != nil {
		return nil, nil, err
	}
	m := manner{rebuysAreCounts: r.answers[Rebuys] == "count", trust: r.answers[Trust]}
	if given := r.answers[BuyIn]; given != "" {
		m.price, err = notation{}.cents(cell{text: given})
		if err != nil || m.price <= 0 {
			return nil, nil, r.answers.wrong(BuyIn)
		}
	}
	m.inCents = r.answers[Unit] == "cents"
	m.decimal = cmp.Or(map[string]mark{"point": '.', "comma": ','}[r.answers[Decimal]], h.decimal)
	manners = []manner{m}
	switch {
	case m.decimal != 0 || h.doubtful.blank():
	case m.inCents: // which have no decimals
		manners[0].decimal = '.'
		if a, _ := scanAmount(h.doubtful.text); a.digits[len(a.digits)-4] == '.' {
			manners[0].decimal = ','
		}
	default:
		manners[0].decimal, m.decimal = '.', ','
		manners = append(manners, m)
		doubt = &AmbiguityError{Flag: Decimal, Cause: h.doubtful.says("could have a decimal mark or a thousands mark.")}
	}
	if r.answers[Rebuys] == "" && !h.rebuys.blank() {
		for _, m := range slices.Clone(manners) {
			m.rebuysAreCounts = true
			manners = append(manners, m)
		}
		doubt = cmp.Or(doubt, &AmbiguityError{Flag: Rebuys, Cause: h.rebuys.says("could be a number of rebuys or an amount.")})
	}
	return manners, doubt, nil
}

// tally adds entries up in one manner.
type tally struct {
	manner    manner
	people    map[string]*person
	nicknames map[seating][]string
	notes     notes

	drafts []*draft
	byKey  map[nightKey]*draft
	// totals and sum are what the file's own totals are told by.
	totals map[*person]money.Cents
	sum    outcome
}

type nightKey struct {
	date    calendar.Date
	label   string
	monthly bool
}

func (e entry) key() nightKey { return nightKey{e.date, e.night, e.monthly} }

// draft is a night that is being added up.
type draft struct {
	Night
	seats map[*person]seat
	sum   outcome
	// gap is the refusal for a blank figure, which stands unless the night balances without it.
	gap error
}

// seat is a person's place in a draft's results, and how he was first written there.
type seat struct {
	index int
	who   cell
}

// scored is an entry with its figures read.
type scored struct {
	entry
	outcome
}

func (t *tally) addAll(entries []entry) error {
	var sittings []scored
	var excuses []entry
	for _, e := range entries {
		if e.sitting == nil && e.figures.excused() {
			excuses = append(excuses, e)
			continue
		}
		m := t.manner
		m.inCents = m.inCents || e.inCents
		o, err := m.outcome(e.figures)
		switch {
		case err != nil:
		case e.sitting == nil:
			err = t.add(scored{e, o})
		case e.who.blank() && !e.figures.absent():
			err = e.figures.cells[0].refuse("has no nickname beside it.")
		case o.buyIn != 0 || o.net != 0: // otherwise he asked for a seat and never played
			sittings = append(sittings, scored{e, o})
		}
		if err != nil {
			return err
		}
		if len(t.drafts) > MaxNights {
			return errTooManyNights
		}
	}
	if err := t.addSittings(sittings); err != nil {
		return err
	}
	for _, d := range t.drafts {
		if d.gap != nil && d.Surplus() != 0 {
			return d.gap
		}
	}
	t.skipSubtotals()
	return t.checkExcuses(excuses)
}

// checkExcuses takes words in place of figures, such as "Didn't play", for an absence if the night
// balances without them, and it is not all that the file says of the person.
func (t *tally) checkExcuses(excuses []entry) error {
	times := map[*person]int{}
	for _, e := range excuses {
		times[t.people[e.who.text]]++
	}
	for _, e := range excuses {
		who, night, excuse := t.people[e.who.text], t.byKey[e.key()], e.figures.cells[0]
		if _, played := t.totals[who]; !played && times[who] == 1 || night == nil || night.sum.net != 0 {
			return excuse.refuse("is not an amount.")
		}
		t.notes.add("%.40q is taken to mean that the player was not there, as the night balances that way.", excuse.text)
	}
	return nil
}

var errNoResults = refusal.Invalidf("The file has a header but no results below it.")
var errTooManyNights = refusal.New(refusal.TooLarge, "There are more than %d nights. Import them in parts.", MaxNights)

func (t *tally) add(s scored) error {
	key := s.key()
	night, who := t.byKey[key], t.people[s.who.text]
	_, again := night.seat(who)
	switch {
	case who == nil:
		return t.skipTotal(s, night)
	case !s.when.blank() && (!s.apart || !again):
		return t.enter(t.open(key), s)
	case s.figures.absent():
		t.notes.add("%s", s.who.says("holds no result and is left out."))
		return nil
	}
	// Standings are often kept below the results, with no date.
	if total, known := t.totals[who]; known && total == s.net {
		t.notes.add("Rows with no date that repeat a player's total are left out.")
		return nil
	}
	switch {
	case s.who.line != s.figures.cells[0].line:
		return s.figures.cells[0].refuse("has no date beside it.")
	case len(t.drafts) == 0:
		return s.who.ask(Date, "has a result with no date.")
	}
	return s.who.refuse("has a result with no date.")
}

// skipTotal passes over figures with no name if they add up the night or the file.
func (t *tally) skipTotal(s scored, night *draft) error {
	matches := func(sum outcome) bool { return sum.net == s.net && (s.buyIn == 0 || sum.buyIn == s.buyIn) }
	if s.figures.absent() || matches(t.sum) || night != nil && matches(night.sum) {
		return nil
	}
	return s.figures.cells[0].refuse("has no name beside it.")
}

func (d *draft) seat(who *person) (seat, bool) {
	if d == nil {
		return seat{}, false
	}
	s, ok := d.seats[who]
	return s, ok
}

func (t *tally) open(key nightKey) *draft {
	if t.byKey[key] == nil {
		t.byKey[key] = &draft{Night: Night{Date: key.date, monthly: key.monthly}, seats: map[*person]seat{}}
		t.drafts = append(t.drafts, t.byKey[key])
	}
	return t.byKey[key]
}

func (t *tally) enter(night *draft, s scored) error {
	if s.gap != "" && night.gap == nil && (s.figures.first(netRole).blank() || !s.figures.absent()) {
		night.gap = s.who.refuse("has no %s, and the night does not balance without it. Write it in, even if it is 0.", s.gap)
	}
	if s.figures.absent() {
		t.notes.add("%s", s.who.says("has no figures and is left out of that night."))
		return nil
	}
	night.table = s.table
	who := t.people[s.who.text]
	at, again := night.seat(who)
	switch {
	case !again:
		at = seat{len(night.Results), s.who}
		night.seats[who], night.Results = at, append(night.Results, Result{Name: who.name})
	case s.sitting != nil:
	case spacedKey(unescape(at.who.text)) != spacedKey(unescape(s.who.text)):
		return s.who.refuse("and %q on line %d played on one night, but differ only in spaces. Tell them apart.", at.who.text, at.who.line)
	default:
		t.notes.add("%s has several results on %s, which are added up.", who.name, night.Date.Short())
	}
	result := &night.Results[at.index]
	result.BuyIn += s.buyIn
	result.Net += s.net
	if max(result.BuyIn, size(result.Net)) > money.Max {
		return s.who.refuse("has too large a result: the most is %s.", money.Max.Decimal())
	}
	if s.sitting != nil && s.sitting.account != "" && !slices.Contains(result.Accounts, s.sitting.account) {
		result.Accounts = append(result.Accounts, s.sitting.account)
		for _, nickname := range t.nicknames[seating{s.sitting.account, s.who.text}] {
			result.Nicknames = append(result.Nicknames, nickname)
			t.notes.add("%.40q is the same player as %s, by the id.", nickname, who.name)
		}
	}
	t.totals[who] += s.net
	for _, sum := range []*outcome{&t.sum, &night.sum} {
		sum.buyIn += s.buyIn
		sum.net += s.net
	}
	return nil
}

func (t *tally) finish() (nights []Night) {
	for _, d := range t.drafts {
		if len(d.Results) > 0 {
			nights = append(nights, d.Night)
		}
	}
	slices.SortStableFunc(nights, func(a, b Night) int { return cmp.Compare(a.Date, b.Date) })
	return nights
}
