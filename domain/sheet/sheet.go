// Package sheet reads past results from the spreadsheets that hosts keep, and
// writes spreadsheets that it can read again.
//
// A file is cut into rows of cells (rows.go, workbook.go), and each header among
// them starts a table (table.go). A table's reading is a role for each of its
// columns (reading.go), which is guessed (guess.go) wherever the host has not said.
// The rows are added up by night under that reading (tally.go), and then the reading is
// doubted, chiefly by the rule that a night sums to zero (doubts.go).
//
// Nothing is guessed in silence: what had to be assumed is in the notes, and
// what the file cannot settle is an AmbiguityError, which asks for a Flag.
package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

// Limits on all the files of one import together.
const (
	MaxSize    = 20 << 20
	MaxFiles   = 500
	MaxNights  = 5000
	MaxPlayers = 1000
	maxResults = 100_000
)

// ErrTooLarge refuses a file over MaxSize.
var ErrTooLarge = refusal.New(refusal.TooLarge, "The file is over 20 MiB, which is more than any ledger needs.")

// Sheet is what a file says.
type Sheet struct {
	// Layout describes the file's shape: "a row per player and night".
	Layout string
	// Nights run from the earliest.
	Nights []Night
	// Notes say what was assumed or left out.
	Notes []string
	// Tables show how the columns were read, once for each set of headings.
	Tables []Table
	// Unmatched is the refusal of an answer about something that is not in what was read, or nil. It is for callers whose
	// answers are typed: on a page, changing one answer can leave another with nothing to be about.
	Unmatched error
}

// Night is one night's results.
type Night struct {
	Date    calendar.Date
	Results []Result
	// Source is the file, or the sheet of a workbook, that has the night.
	Source string
	// Span is zero unless the file has the times of play.
	Span Span

	// table is the key of the headings that the night is under, and monthly is set if it has no day.
	table   string
	monthly bool
}

// Span runs from the first time that a file records in a night to the last.
type Span struct {
	From time.Time `json:"from"`
	To   time.Time `json:"to"`
}

// Apart reports whether both spans are known, and one ends before the other begins.
func (s Span) Apart(other Span) bool {
	return !s.From.IsZero() && !other.From.IsZero() && (s.To.Before(other.From) || other.To.Before(s.From))
}

// Result is how one person did on one night. Each person has one spelling throughout a Sheet.
type Result struct {
	Name string
	// Is names the person whom the host says this is, if he has said.
	Is string
	// Accounts are the person's ids on Poker Now, and Nicknames his other names there.
	Accounts, Nicknames []string
	// BuyIn is 0 where the file gives only the net.
	BuyIn money.Cents
	Net   money.Cents
}

// Surplus is how much more was won than lost; a shortfall is negative.
func (n Night) Surplus() money.Cents {
	return list.Sum(n.Results, func(r Result) money.Cents { return r.Net })
}

// Read reads a file, or refuses the whole of it, naming the line and the value
// at fault. Times that name their zone are dated by the clocks of zone.
func Read(file []byte, answers Answers, zone *time.Location) (*Sheet, error) {
	return readOne(file, answers, Known{Club: club.New()}, zone)
}

// ReadFor is Read for a club, in its zone. A name that the club knows is read even
// if no new player could have it, and names that are two players there are two people in the file.
func ReadFor(c *club.Club, file []byte, answers Answers) (*Sheet, error) {
	return readOne(file, answers, Known{Club: c}, c.Settings.Location())
}

func readOne(file []byte, answers Answers, known Known, zone *time.Location) (*Sheet, error) {
	s, err := newBatch(answers, known, zone).read([]File{{Content: file}})
	if err := cmp.Or(s.Unmatched, err); err != nil {
		return nil, err
	}
	return s, nil
}

// reader reads one text file, or one sheet of a workbook.
type reader struct {
	*batch
	name string
	// title is a sheet's own name, which may give its date or its year.
	title  string
	rows   []row
	tables []*table
	// answers are the batch's, less those that are not meant for this file. own has those that were given for it by name.
	answers, own Answers
	// columns has the roles that the host gave, by the NameKey of their labels.
	columns map[string]string
	notes   notes
	// assumedWestern is set when the bytes did not say how they were encoded.
	assumedWestern bool
	// lossy is set when a replacement character in the text can only have come from decoding it.
	lossy   bool
	entries []entry
	// found are the nights, and written the same before running totals are turned into changes.
	found, written []Night
	// seats has the times for which each person is on each Poker Now id.
	seats map[identity]map[string]Span
	// heading is the date that the latest row of its own gave, for the rows below it.
	heading cell
	// tookDate is set once the answer to Date has been used.
	tookDate bool
	// titleYear is a year that stands in the text above the entries being read.
	titleYear int
}

// notes gathers remarks, each once.
type notes struct {
	said []string
	more int
}

const maxNotes = 30

func (n *notes) add(format string, args ...any) {
	switch note := fmt.Sprintf(format, args...); {
	case slices.Contains(n.said, note):
	case len(n.said) == maxNotes:
		n.more++
	default:
		n.said = append(n.said, note)
	}
}

func (n *notes) list() []string {
	if n.more > 0 {
		return append(n.said, fmt.Sprintf("There are %d more remarks like these.", n.more))
	}
	return n.said
}

// cell is one value and where it stands.
type cell struct {
	text string
	line int
}

func (c cell) blank() bool { return c.text == "" }

// says starts a sentence about the cell with its line and value.
func (c cell) says(format string, args ...any) string {
	return fmt.Sprintf("Line %d: %.60q %s", c.line, c.text, fmt.Sprintf(format, args...))
}

func (c cell) refuse(format string, args ...any) error {
	return refusal.Invalidf("%s", c.says(format, args...))
}
