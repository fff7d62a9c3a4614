package sheet

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// Known is what a club brings to the reading of its files.
type Known struct {
	Club *club.Club
	// Today is 0 if no date is to be doubted for lying in the future.
	Today calendar.Date
	// Readings are the Choices of earlier tables, by Key.
	Readings map[string]Answers
	// Names says whom the host has taken names for in earlier imports, by their NameKey.
	Names map[string]player.ID
}

// ReadAll reads several files as one. With an error it still gives a Sheet, which holds only the Tables that were found.
func ReadAll(files []File, answers Answers, known Known) (*Sheet, error) {
	return newBatch(answers, known, known.Club.Settings.Location()).read(files)
}

// batch is what the readers of one import share.
type batch struct {
	Known
	zone  *time.Location
	given Answers
	// included and joins are the answers to Include and Name.
	included, joins map[string]string
	readers         []*reader
	// meant and met cache whoIs and twoPlayers.
	meant map[string]identity
	met   map[[2]identity]bool
	// names has the players of all the tables and sources the files and sheets, by NameKey.
	names, sources map[string]bool
	// several is set if a message must say which file or sheet it is about.
	several bool
	remarks notes
	// These count towards the limits.
	cells, text, results int
}

func newBatch(answers Answers, known Known, zone *time.Location) *batch {
	return &batch{
		Known: known, zone: zone, given: answers, included: answers.by(Include), joins: answers.by(Name),
		meant: map[string]identity{}, met: map[[2]identity]bool{}, names: map[string]bool{}, sources: map[string]bool{},
	}
}

// newReader makes the reader of a file, or of its sheet with a title.
func (b *batch) newReader(file, title string) *reader {
	r := &reader{batch: b, name: file, title: title, answers: Answers{}, own: Answers{}, columns: b.given.by(Column)}
	if title != "" {
		r.name = strings.TrimPrefix(file+": "+title, ": ")
	}
	b.sources[club.NameKey(r.name)], b.sources[club.NameKey(title)] = true, true
	for _, flag := range fileFlags {
		by := b.given.by(flag)
		r.own[flag] = cmp.Or(by[club.NameKey(r.name)], by[club.NameKey(title)], by[club.NameKey(file)])
		r.answers[flag] = cmp.Or(r.own[flag], b.given[flag])
	}
	r.answers[SameDate] = b.given[SameDate]
	return r
}

func (b *batch) leftOut(label string) bool { return b.included[club.NameKey(label)] == "no" }
func (b *batch) kept(label string) bool    { return b.included[club.NameKey(label)] == "yes" }

func (b *batch) read(files []File) (*Sheet, error) {
	s := &Sheet{}
	var nights []Night
	err := b.open(files)
	if err = cmp.Or(err, b.given.check()); err == nil {
		b.findNames()
		s.Unmatched = b.unmatched()
		nights, err = b.readNights()
	}
	var layouts []string
	for _, r := range b.readers {
		for _, t := range r.tables {
			if i := slices.IndexFunc(s.Tables, func(shown Table) bool { return shown.Key == t.key }); i < 0 {
				s.Tables = append(s.Tables, r.show(t))
			} else if s.Tables[i].Choices[BuyIn] != r.answers[BuyIn] { // the next file could have either price
				delete(s.Tables[i].Choices, BuyIn)
			}
		}
		if l := string(r.tables[0].layout); !slices.Contains(layouts, l) {
			layouts = append(layouts, l)
		}
	}
	if err != nil {
		return s, err
	}
	s.Layout, s.Nights, s.Notes = layouts[0], nights, b.remarks.list()
	if len(layouts) > 1 {
		s.Layout = words.Count(len(layouts), "layout")
	}
	return s, nil
}

// readNights reads each file or sheet, and doubts them together.
func (b *batch) readNights() ([]Night, error) {
	var undated []*reader
	isPokerNow := func(r *reader) bool { return r.tables[0].layout == pokerNowLayout }
	hasPokerNow, dateTaken := slices.ContainsFunc(b.readers, isPokerNow), false
	for _, r := range b.readers {
		if hasPokerNow && !isPokerNow(r) { // the unit was given for the ledgers
			r.answers[Unit] = r.own[Unit]
		}
		// One date is not given to several files, nor to what may be a workbook's standings.
		if dateTaken || r.title != "" && b.several {
			r.answers[Date] = r.own[Date]
		}
		if err := r.preferWhatIsShown(); err != nil {
			return nil, b.blame(r.name, b.several, err)
		}
		nights, err := r.read()
		q, asks := errors.AsType[*AmbiguityError](err)
		switch {
		case asks && q.Flag == Date && r.title != "" && b.several && !b.kept(r.name):
			undated = append(undated, r)
			continue
		case errors.Is(err, errNoResults) && b.several:
			b.remarks.add("%s has no results, and is left out.", r.name)
			continue
		case err == nil:
			err = r.doubt(nights)
		}
		if err != nil {
			return nil, b.blame(r.name, b.several, err)
		}
		dateTaken = dateTaken || r.tookDate && r.own[Date] == ""
		b.results += len(r.entries)
		r.entries, r.found = nil, nights
		for _, note := range r.notes.list() {
			if b.several && strings.HasPrefix(note, "Line ") {
				note = r.name + ": " + note
			}
			b.remarks.add("%s", note)
		}
	}
	if err := b.carryTotals(); err != nil {
		return nil, err
	}
	all := slices.Concat(list.Map(b.readers, func(r *reader) []Night { return r.found })...)
	if len(all) > MaxNights {
		return nil, errTooManyNights
	}
	slices.SortStableFunc(all, func(a, b Night) int { return cmp.Or(cmp.Compare(a.Date, b.Date), a.Span.From.Compare(b.Span.From)) })
	all, err := b.skipStandings(all)
	if err != nil {
		return nil, err
	}
	for _, r := range undated {
		if !r.repeatsTotals(all) {
			return nil, &AmbiguityError{Flag: Include.Of(r.name), Cause: r.name + " has figures with no date. It could be a night, or standings."}
		}
		b.remarks.add("%s repeats the players' totals, and is left out.", r.name)
	}
	if len(all) == 0 {
		return nil, errNoResults
	}
	return all, cmp.Or(b.spellOnce(all), b.doubtBalance(), b.doubtDates(all))
}

func (r *reader) read() ([]Night, error) {
	if err := r.readTables(); err != nil {
		return nil, err
	}
	nights, err := r.nights()
	for i := range nights {
		nights[i].Source = r.name
	}
	if r.written = nights; r.isRunning() {
		nights = r.changes(nil)
		r.notes.add("The figures are running totals. Somebody whose total does not change is left out of that night.")
	}
	if err == nil && len(nights) == 0 {
		return nil, errNoResults
	}
	return nights, err
}

// again reads some of the rows afresh, with other answers, and reports false if they cannot be read so.
func (r *reader) again(rows []row, change func(*reader)) ([]Night, bool) {
	other := &reader{batch: r.batch, title: r.title, rows: rows, answers: maps.Clone(r.answers), columns: maps.Clone(r.columns)}
	change(other)
	other.findTables()
	if len(other.tables) == 0 {
		return nil, false
	}
	nights, err := other.read()
	return nights, err == nil
}

// spellOnce gives each person the spelling that he has in the first file, and says whom the host takes him for.
func (b *batch) spellOnce(nights []Night) error {
	people, seen := map[identity]string{}, map[string]Result{}
	for _, n := range nights {
		for i := range n.Results {
			r := &n.Results[i]
			if _, ok := seen[r.Name]; !ok {
				who := b.identify(r.Name)
				people[who] = cmp.Or(people[who], r.Name)
				seen[r.Name] = Result{Name: people[who], Is: b.joins[who.key]}
			}
			r.Name, r.Is = seen[r.Name].Name, seen[r.Name].Is
		}
		if len(people) > MaxPlayers {
			return refusal.New(refusal.TooLarge, "There are more than %d names. Import them in parts.", MaxPlayers)
		}
	}
	return nil
}
