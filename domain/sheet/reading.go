package sheet

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// Role is what a column is taken for. The topic of Column lists the roles.
type Role string

const (
	dateRole       Role = "date"
	nightRole      Role = "night" // a night's number or name, which tells two on one date apart
	playerRole     Role = "player"
	netRole        Role = "net" // in a grid, of the player or the date that heads the column
	buyInRole      Role = "buy-in"
	cashOutRole    Role = "cash-out"
	buyInCountRole Role = "buy-in-count"
	rebuyCountRole Role = "rebuy-count"
	rebuyRole      Role = "rebuy" // money or a count, whichever balances
	lostRole       Role = "loss"
	currencyRole   Role = "currency"
	accountRole    Role = "id"
	ignoreRole     Role = "ignore"
)

var roles = []Choice{
	{string(dateRole), "Date"}, {string(nightRole), "Which game"}, {string(playerRole), "Player"},
	{string(netRole), "Won or lost"}, {string(buyInRole), "Paid in"}, {string(cashOutRole), "Cashed out"},
	{string(buyInCountRole), "Number of buy-ins"}, {string(rebuyCountRole), "Number of rebuys"}, {string(rebuyRole), "Rebuys"},
	{string(lostRole), "Losses only"}, {string(currencyRole), "Currency"}, {string(accountRole), "Poker Now id"},
	{string(ignoreRole), "Left out"},
}

// String is the role in the host's words: "Cashed out".
func (r Role) String() string {
	choice, _ := list.Find(roles, func(c Choice) bool { return c.Value == string(r) })
	return choice.Meaning
}

// LeftOut reports whether a column with the role is not read.
func (r Role) LeftOut() bool { return r == ignoreRole }

func (r Role) isMoney() bool {
	switch r {
	case netRole, buyInRole, cashOutRole, buyInCountRole, rebuyCountRole, rebuyRole, lostRole, totalBuyInRole, stackRole, wonRole, vagueNetRole:
		return true
	}
	return false
}

// layout is the shape of a table, in the words of Sheet.Layout.
type layout string

const (
	listLayout      layout = "a row per player and night"
	playersAcross   layout = "a grid with a row per night"
	datesAcross     layout = "a grid with a row per player"
	pokerNowLayout  layout = "a Poker Now ledger"
	splitwiseLayout layout = "a Splitwise export"
)

// reading is what a table is taken for. The zero value is none.
type reading struct {
	layout layout
	roles  []Role
	// unsure are the columns whose roles rest on their shape alone, and beside those of a table of totals beside this one.
	unsure, beside []int
	// remark owns up to an assumption.
	remark string
}

func newReading(l layout, width int) reading {
	return reading{layout: l, roles: slices.Repeat([]Role{ignoreRole}, width)}
}

// set does nothing for a column that there is not, such as -1.
func (rd reading) set(column int, role Role) {
	if column >= 0 && column < len(rd.roles) {
		rd.roles[column] = role
	}
}

func (rd reading) column(role Role) int { return slices.Index(rd.roles, role) }

func (rd reading) where(test func(column int) bool) (columns []int) {
	for column := range rd.roles {
		if test(column) {
			columns = append(columns, column)
		}
	}
	return columns
}

func (rd reading) columns(role Role) []int {
	return rd.where(func(column int) bool { return rd.roles[column] == role })
}

func (rd reading) moneyColumns(from, to int) []int {
	return rd.where(func(column int) bool { return from <= column && column < to && rd.roles[column].isMoney() })
}

// settle gives a table its reading: the roles that the host chose, now or for these headings before, and a guess at the rest.
func (r *reader) settle(t *table) {
	t.label()
	remembered := r.Readings[t.key]
	before := remembered.by(Column)
	t.chosen = list.Map(t.labels, func(label string) Role {
		return Role(cmp.Or(r.columns[club.NameKey(label)], before[club.NameKey(label)]))
	})
	if len(remembered) > 0 {
		r.answers[BuyIn] = cmp.Or(r.answers[BuyIn], remembered[BuyIn])
		r.notes.add("What was chosen for an earlier file with these headings is used again.")
	}
	t.guess()
	for column, role := range t.chosen {
		// A column that the host names takes the place of the one guessed, but buy-ins add up, and a grid has many results.
		if role == dateRole || role == playerRole || t.layout == listLayout && (role == netRole || role == cashOutRole) {
			for _, other := range t.columns(role) {
				t.set(other, cmp.Or(t.chosen[other], ignoreRole))
			}
		}
		t.set(column, cmp.Or(role, t.roles[column]))
	}
}

// label names the columns: "Net", "Mike (2)" for a second Mike, "#4" for one with no heading, "Ann In" under two rows.
func (t *table) label() {
	width := max(len(t.header.cells), len(t.under.cells))
	for _, r := range t.body {
		width = max(width, min(len(r.cells), max(t.header.width, t.under.width)))
	}
	t.labels = make([]string, width)
	times, hash, over := map[string]int{}, sha256.New(), ""
	for column := range width {
		text := t.header.at(column).text
		if key := club.NameKey(text); t.bare { // what the columns hold stands for their headings
			fmt.Fprintln(hash, isFullDate(text), isAmount(text))
		} else if key != "" {
			times[key]++
			if times[key] > 1 {
				text += fmt.Sprintf(" (%d)", times[key])
			}
			if !isFullDate(t.header.cells[column]) { // a grid gains dates, and is the same table
				fmt.Fprintln(hash, key)
			}
		}
		if t.under.line != 0 {
			over = cmp.Or(text, over)
			text = strings.TrimSpace(over + " " + t.under.at(column).text)
		}
		if text == "" || t.bare {
			text = fmt.Sprintf("#%d", column+1)
		}
		t.labels[column] = strings.Join(strings.Fields(text), " ")
	}
	t.key = hex.EncodeToString(hash.Sum(nil)[:8])
}

// ask doubts a column, and with it any others that have a likely role.
func (t *table) ask(column int, likely map[int]Role, format string, args ...any) error {
	q := &AmbiguityError{Flag: Column.Of(t.labels[column]), Cause: fmt.Sprintf(format, args...)}
	if len(likely) > 0 {
		q.likely = &Answers{}
		for column, role := range likely {
			(*q.likely)[Column.Of(t.labels[column])] = string(role)
		}
	}
	return q
}

// quoted lists the labels of some columns.
func (t *table) quoted(columns ...int) string {
	return words.And(list.Map(columns, func(column int) string { return fmt.Sprintf("%.40q", t.labels[column]) }))
}

// checkReading asks about a reading that is not enough to go on.
func (t *table) checkReading() error {
	if len(t.unsure) > 0 {
		likely := map[int]Role{}
		for _, column := range t.unsure {
			likely[column] = t.roles[column]
		}
		return t.ask(t.unsure[0], likely, "Nothing says for sure what is under %s.", t.quoted(t.unsure...))
	}
	side, needed := playerRole, "the players' names"
	if t.layout == playersAcross || t.layout == splitwiseLayout {
		side, needed = dateRole, "the dates"
	}
	switch {
	case t.column(side) < 0:
	case t.column(netRole) < 0 && t.column(cashOutRole) < 0:
		needed = "what was won or lost, or cashed out"
	default:
		return nil
	}
	return t.ask(append(t.columns(ignoreRole), len(t.roles)-1)[0], nil, "Line %d: no column is taken for %s.", t.header.line, needed)
}

// Table shows a reading: a table's first rows, under what each column is taken for.
type Table struct {
	// Source is the first file or sheet that has these headings.
	Source   string
	Headings []Heading
	Rows     [][]string
	// Key is the same for tables with the same headings, and Choices are the answers to keep for the next of them.
	Key     string
	Choices Answers
}

// Heading is one column of a Table.
type Heading struct {
	// Label is the column's subject for the flag Column.
	Label string
	Role  Role
}

const shownRows = 5

func (r *reader) show(t *table) Table {
	shown := Table{Source: r.name, Key: t.key, Choices: Answers{}}
	for column, label := range t.labels {
		shown.Headings = append(shown.Headings, Heading{label, t.roles[column]})
		if t.chosen[column] != unknown {
			shown.Choices[Column.Of(label)] = string(t.chosen[column])
		}
	}
	priced := t.column(cashOutRole) >= 0 && t.column(buyInRole) < 0 ||
		slices.ContainsFunc(t.roles, func(role Role) bool { return role == buyInCountRole || role == rebuyCountRole || role == rebuyRole })
	if price := r.answers[BuyIn]; price != "" && priced {
		shown.Choices[BuyIn] = price
	}
	for _, row := range t.body[:min(len(t.body), shownRows)] {
		cells := make([]string, len(t.labels))
		copy(cells, row.cells)
		shown.Rows = append(shown.Rows, cells)
	}
	return shown
}
