// Package sheet reads past results from the spreadsheets that hosts keep, and
// writes spreadsheets that it can read again.
//
// Reading has three steps. The file is cut into rows of cells (rows.go). Each
// header found among them starts a table, which turns its rows into entries
// (table.go). Then the way that the whole file writes dates and amounts is
// settled, and the entries are added up by night (tally.go).
//
// Nothing is guessed in silence: what had to be assumed is in the notes, and
// what the file cannot settle is an AmbiguityError, which asks for a Flag.
package sheet

import (
	"fmt"
	"slices"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

// Limits on one file.
const (
	MaxSize    = 20 << 20
	MaxNights  = 5000
	MaxPlayers = 1000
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
}

// Night is one night's results.
type Night struct {
	Date    calendar.Date
	Results []Result
}

// Result is how one person did on one night. Each person has one spelling throughout a Sheet.
type Result struct {
	Name string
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
	return (&reader{answers: answers, zone: zone, club: club.New()}).read(file)
}

// ReadFor is Read for a club, in its zone. A name that the club knows is read even
// if no new player could have it, and names that are two players there are two people in the file.
func ReadFor(c *club.Club, file []byte, answers Answers) (*Sheet, error) {
	return (&reader{answers: answers, zone: c.Settings.Location(), club: c}).read(file)
}

func (r *reader) read(file []byte) (*Sheet, error) {
	if len(file) > MaxSize {
		return nil, ErrTooLarge
	}
	if err := r.answers.check(); err != nil {
		return nil, err
	}
	rows, err := r.rows(file)
	if err != nil {
		return nil, err
	}
	if err := r.readTables(rows); err != nil {
		return nil, err
	}
	nights, err := r.nights()
	if err != nil {
		return nil, err
	}
	return &Sheet{Layout: r.layout, Nights: nights, Notes: r.notes.list()}, nil
}

// reader is the state of one Read.
type reader struct {
	answers Answers
	zone    *time.Location
	club    *club.Club
	notes   notes
	// assumedWestern is set when the bytes did not say how they were encoded.
	assumedWestern bool
	// lossy is set when a replacement character in the text can only have come from decoding it.
	lossy   bool
	layout  string
	entries []entry
	// heading is the date that the latest row of its own gave, for the rows below it.
	heading cell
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
