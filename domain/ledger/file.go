package ledger

import (
	"crypto/sha256"
	"encoding/hex"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/sheet"
	"houserules/domain/words"
)

// File is the past results in a file, or in several that have been read as one.
type File struct {
	*sheet.Sheet
	name, fingerprint string
	sameDate          string
}

// Name is what the import will be listed as.
func (f File) Name() string { return f.name }

// ReadFile reads a file of past results, with times in the club's zone.
func ReadFile(c *club.Club, name string, content []byte, answers sheet.Answers) (File, error) {
	return readFiles([]sheet.File{{Name: name, Content: content}}, answers, sheet.Known{Club: c})
}

// ReadFiles reads files as one import, with the columns that were chosen for their headings before.
// With an error the File has only its name and its Tables.
func (b *Book) ReadFiles(files []sheet.File, answers sheet.Answers, now time.Time) (File, error) {
	known := sheet.Known{Club: b.Club, Today: calendar.DateOf(now, b.Club.Settings.Location()), Readings: map[string]sheet.Answers{}, Names: b.Ledger.joined()}
	for _, in := range b.Ledger.standing() {
		maps.Copy(known.Readings, in.Readings)
	}
	return readFiles(files, answers, known)
}

func readFiles(files []sheet.File, answers sheet.Answers, known sheet.Known) (File, error) {
	files = list.Map(files, func(f sheet.File) sheet.File { return sheet.File{Name: printable(f.Name), Content: f.Content} })
	s, err := sheet.ReadAll(files, answers, known)
	f := File{Sheet: s, sameDate: answers[sheet.SameDate]}
	prints := list.Map(files, func(f sheet.File) string { return fingerprint(f.Content) })
	if len(files) > 0 {
		f.name, f.fingerprint = files[0].Name, prints[0]
	}
	if len(files) > 1 {
		slices.Sort(prints)
		f.name, f.fingerprint = f.name+" and "+words.Count(len(files)-1, "other file"), fingerprint([]byte(strings.Join(prints, "")))
	}
	return f, err
}

func fingerprint(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

const maxFileName = 80

func printable(name string) string {
	letters := slices.DeleteFunc([]rune(words.Visible(name)), unicode.IsControl)
	return string(letters[:min(len(letters), maxFileName)])
}
