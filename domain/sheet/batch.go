package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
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

// File is a CSV or an .xlsx file.
type File struct {
	Name    string
	Content []byte
}

// Wanted reports whether a file that is found in a folder is one to read.
func Wanted(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".xlsx"}, strings.ToLower(path.Ext(name))) &&
		!strings.HasPrefix(name, ".") && !strings.HasPrefix(name, "~$")
}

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

// ErrTooManyFiles refuses more files than MaxFiles.
var ErrTooManyFiles = refusal.New(refusal.TooLarge, "There are more than %d files. Import them in parts.", MaxFiles)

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

// spend counts a row towards the limits.
func (b *batch) spend(cells []string) error {
	b.cells += len(cells)
	b.text += list.Sum(cells, func(text string) int { return len(text) })
	switch {
	case b.cells > maxCells:
		return errTooManyCells
	case b.text > 3*MaxSize: // which no encoding of text files within MaxSize reaches
		return ErrTooLarge
	}
	return nil
}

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

// open cuts the files into rows, and keeps a reader for each file or sheet that has a table.
func (b *batch) open(files []File) error {
	switch {
	case len(files) > MaxFiles:
		return ErrTooManyFiles
	case list.Sum(files, func(f File) int { return len(f.Content) }) > MaxSize:
		return ErrTooLarge
	}
	b.several = len(files) > 1
	for i, file := range files {
		b.sources[club.NameKey(file.Name)] = true
		if slices.ContainsFunc(files[:i], func(f File) bool { return bytes.Equal(f.Content, file.Content) }) {
			b.remarks.add("%s is a copy of another file, and is left out.", file.Name)
			continue
		}
		if slices.ContainsFunc(files[:i], func(f File) bool { return f.Name == file.Name }) {
			file.Name = fmt.Sprintf("%s (%d)", file.Name, i+1)
			b.sources[club.NameKey(file.Name)] = true
		}
		if b.leftOut(file.Name) {
			b.remarks.add("%s is left out.", file.Name)
			continue
		}
		readers, err := b.cutFile(file)
		if errors.Is(err, errPokerNowLog) && b.several {
			b.remarks.add("Poker Now's logs of the hands are left out: only its ledgers are read.")
			continue
		} else if err != nil {
			return b.blame(file.Name, len(files) > 1, err)
		}
		for _, r := range readers {
			r.findTables()
			r.findSeats()
			switch {
			case len(r.tables) > 0:
				b.readers = append(b.readers, r)
			case len(slices.DeleteFunc(slices.Clone(r.rows), func(row row) bool { return !row.hasWinAndLoss() })) > 1:
				return b.blame(r.name, true, refusal.Invalidf("It has wins and losses, but not in a table that can be read. %s", whatIsNeeded))
			case len(r.rows) > 0:
				b.remarks.add("%s has no table of results, and is left out.", r.name)
			}
		}
	}
	if len(b.readers) == 0 {
		return refusal.Invalidf("There is no table of results to read. %s", whatIsNeeded)
	}
	b.several = b.several || len(b.readers) > 1
	return nil
}

func (b *batch) cutFile(file File) ([]*reader, error) {
	if isWorkbook(file.Content) {
		return b.openWorkbook(file)
	}
	r := b.newReader(file.Name, "")
	rows, err := r.cutText(file.Content)
	for _, row := range rows {
		err = cmp.Or(err, b.spend(row.cells))
	}
	r.rows = rows
	return []*reader{r}, err
}

// blame says which of several files or sheets an error is about. One that cannot be read can be left out.
func (b *batch) blame(name string, several bool, err error) error {
	q, asks := errors.AsType[*AmbiguityError](err)
	switch {
	case !several || refusal.CodeOf(err) != refusal.Invalid:
		return err
	case asks && q.Flag != Unit && slices.Contains(fileFlags, q.Flag): // a club's ledgers are many, and in one unit
		return &AmbiguityError{Flag: q.Flag.Of(name), Cause: name + ": " + q.Cause}
	case asks:
		return &AmbiguityError{Flag: q.Flag, Cause: name + ": " + q.Cause, likely: q.likely}
	}
	return &AmbiguityError{Flag: Include.Of(name), Cause: name + ": " + err.Error() + " Correct it, or leave all of it out."}
}

func (b *batch) findNames() {
	if len(b.included)+len(b.joins) == 0 {
		return
	}
	for _, r := range b.readers {
		for _, t := range r.tables {
			for _, name := range t.names() {
				b.names[writtenKey(name)] = true
			}
		}
	}
}

// unmatched refuses an answer about a column, a name, a text or a file that there is not.
func (b *batch) unmatched() error {
	labels := map[string]bool{}
	for _, r := range b.readers {
		for _, t := range r.tables {
			for _, label := range t.labels {
				labels[club.NameKey(label)] = true
			}
		}
	}
	for _, flag := range slices.Sorted(maps.Keys(b.given)) {
		whole, subject := flag.Split()
		switch key := club.NameKey(subject); {
		case subject == "" || b.given[flag] == "":
		case whole == Column && !labels[key]:
			t := b.readers[0].tables[0]
			return refusal.Invalidf("There is no column %.40q. The first are %s.", subject, t.quoted(count(0, min(len(t.labels), 12))...))
		case whole == Name && !b.names[key]:
			return refusal.Invalidf("Nobody in what is read is called %.40q. Correct or drop %s.", subject, flag.typed(b.given[flag]))
		case whole == Include && !b.sources[key] && !b.names[key] && !b.hasCell(key):
			return refusal.Invalidf("There is no file, sheet, name or cell %.40q. Correct or drop %s.", subject, flag.typed(b.given[flag]))
		case slices.Contains(fileFlags, whole) && !b.sources[key]:
			return refusal.Invalidf("There is no file or sheet %.40q. Correct or drop %s.", subject, flag.typed(b.given[flag]))
		}
	}
	return nil
}

// hasCell reports whether a cell below any header has a NameKey.
func (b *batch) hasCell(key string) bool {
	for _, r := range b.readers {
		for _, t := range r.tables {
			for _, row := range t.body {
				if slices.ContainsFunc(row.cells, func(text string) bool { return club.NameKey(text) == key }) {
					return true
				}
			}
		}
	}
	return false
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

// preferWhatIsShown sets aside an answer that was given for all the files, if this one shows otherwise.
func (r *reader) preferWhatIsShown() error {
	for _, flag := range []Flag{Dates, Year, Decimal, Rebuys, BuyIn} {
		if !r.several || r.given[flag] == "" || r.own[flag] != "" {
			continue
		}
		var without *reader
		shown, shows := r.again(r.rows, func(other *reader) { other.answers[flag], without = "", other })
		if !shows {
			continue
		}
		told, fits := r.again(r.rows, func(*reader) {})
		before, after := list.Map(shown, balanceOf), list.Map(told, balanceOf)
		// An order of dates and a price that fit the file replace only what is assumed without them.
		switch {
		case fits && (flag == Dates || reflect.DeepEqual(shown, told) || mends(before, after) > 0):
		case fits && flag == BuyIn && mends(after, before) == 0:
			return &AmbiguityError{Flag: BuyIn, Cause: fmt.Sprintf("It has a price of its own, and its nights do not show whether %.20q is for it too.", r.given[flag])}
		default:
			r.answers = without.answers
			r.remarks.add("%s shows its own answer to “%s”, and is read by that.", r.name, flag.Topic().Ask)
		}
	}
	return nil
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
