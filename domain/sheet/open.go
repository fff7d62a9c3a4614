package sheet

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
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

// ErrTooManyFiles refuses more files than MaxFiles.
var ErrTooManyFiles = refusal.New(refusal.TooLarge, "There are more than %d files. Import them in parts.", MaxFiles)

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
