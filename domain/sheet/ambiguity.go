package sheet

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/club"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
	"houserules/domain/words"
)

// Flag names something that a file may leave open. It is also the command line's flag.
type Flag string

// The flags.
const (
	Unit     Flag = "unit"
	Dates    Flag = "dates"
	Decimal  Flag = "decimal"
	Encoding Flag = "encoding"
	Year     Flag = "year"
	Date     Flag = "date"
	Rebuys   Flag = "rebuys"
	Trust    Flag = "trust"
	SameDate Flag = "same-date"
	BuyIn    Flag = "buy-in"
	Figures  Flag = "figures"
	Totals   Flag = "totals"
	// Unbalanced and OddDates let in what looks like a misreading and is not.
	Unbalanced Flag = "unbalanced"
	OddDates   Flag = "odd-dates"

	// These are answered once for each subject: see Flag.Of. So can the fileFlags be, for one file or sheet among several.
	Column  Flag = "column"
	Include Flag = "include"
	Name    Flag = "name"
)

// fileFlags are about one file or sheet. An answer with no subject is for all that leave it open.
var fileFlags = []Flag{Unit, Dates, Decimal, Encoding, Year, Date, Rebuys, Trust, BuyIn, Figures, Totals, Unbalanced}

// Of is the flag as it concerns one subject, such as a column's label.
func (f Flag) Of(subject string) Flag { return f + ":" + Flag(subject) }

// Split undoes Of. A flag as a whole has no subject.
func (f Flag) Split() (whole Flag, subject string) {
	name, subject, _ := strings.Cut(string(f), ":")
	return Flag(name), subject
}

// ForAll gives the flag that answers for every file what this one asks of one, if there is such a flag.
func (f Flag) ForAll() (Flag, bool) {
	whole, subject := f.Split()
	return whole, subject != "" && whole != Date && whole != Figures && slices.Contains(fileFlags, whole)
}

// Choice is one way to settle a Flag.
type Choice struct{ Value, Meaning string }

// Topic is how a flag is asked about.
type Topic struct {
	Ask     string
	Choices []Choice
	// Example is set where any value may be typed.
	Example string
}

var topics = map[Flag]Topic{
	Unit:     {Ask: "What are the amounts in?", Choices: []Choice{{"cents", "Cents: 2000 is 20.00"}, {"dollars", "Whole money: 20 is 20.00"}}},
	Dates:    {Ask: "Which comes first in a date?", Choices: []Choice{{"dmy", "The day: 03/04 is 3 April"}, {"mdy", "The month: 03/04 is March 4"}, {"ymd", "The year: 26/03/04 is 4 March 2026"}}},
	Decimal:  {Ask: "Which is the decimal mark?", Choices: []Choice{{"point", "A point: 1,234.50"}, {"comma", "A comma: 1.234,50"}}},
	Rebuys:   {Ask: "What is in the rebuys column?", Choices: []Choice{{"count", "How many, each the size of the buy-in"}, {"amount", "Money, on top of the buy-in"}}},
	Trust:    {Ask: "Which figures are right?", Choices: []Choice{{"net", "The net"}, {"cash-out", "The buy-in and the cash-out"}}},
	SameDate: {Ask: "Is it another game on the same date?", Choices: []Choice{{"skip", "No: keep what the ledger has"}, {"add", "Yes: add it as a night of its own"}}},
	Figures:  {Ask: "What are the figures?", Choices: []Choice{{"nightly", "What each won or lost that night"}, {"running", "Running totals: a night is the change since the last"}}},
	Totals:   {Ask: "Where do its running totals start?", Choices: []Choice{{"carried", "Where the earlier nights end"}, {"restarted", "At zero"}}},
	Encoding: {Ask: "How is the text encoded?", Example: "windows-1251"},
	Year:     {Ask: "Which year is it?", Example: "2026"},
	Date:     {Ask: "When was this night?", Example: "2026-01-31"},
	BuyIn:    {Ask: "What did one buy-in cost?", Example: "20"},

	Unbalanced: {Ask: "Are the columns read rightly all the same?", Choices: []Choice{{"keep", "Yes: bring the nights in as they are"}}},
	OddDates:   {Ask: "Is that date right?", Choices: []Choice{{"keep", "Yes: bring it in as it is"}}},
	Column:     {Ask: "What is in this column?", Choices: roles},
	Include:    {Ask: "Does it count as poker results?", Choices: []Choice{{"yes", "Yes: bring it in"}, {"no", "No: leave it out"}}},
	Name:       {Ask: "Which player is this?", Example: "Ann"},
}

// Flags lists every flag.
func Flags() []Flag { return slices.Sorted(maps.Keys(topics)) }

// Topic says how to ask about the flag.
func (f Flag) Topic() Topic {
	whole, subject := f.Split()
	topic := topics[whole]
	if subject != "" {
		topic.Ask = "“" + subject + "”: " + topic.Ask
	}
	return topic
}

// typed is an answer as it stands on the command line.
func (f Flag) typed(answer string) string {
	whole, subject := f.Split()
	if subject != "" {
		answer = strconv.Quote(subject + "=" + answer)
	}
	return "--" + string(whole) + " " + answer
}

func (f Flag) usage() string {
	switch whole, _ := f.Split(); {
	case whole == Column:
		return f.typed("ROLE") + ", where ROLE is " + words.Or(list.Map(roles, func(c Choice) string { return c.Value }))
	case whole == Unbalanced:
		return Column.Of("HEADING").typed("ROLE") + ", or if the columns are right, with " + f.typed("keep")
	case f.Topic().Example != "":
		return "--" + string(whole) + ", as in " + f.typed(f.Topic().Example)
	}
	return words.Or(list.Map(f.Topic().Choices, func(c Choice) string { return f.typed(c.Value) }))
}

// Answers settle what a file leaves open. An empty answer is none.
type Answers map[Flag]string

// by gives the answers about each subject of a flag, under the subject's NameKey.
func (a Answers) by(want Flag) map[string]string {
	found := map[string]string{}
	for flag, answer := range a {
		if whole, subject := flag.Split(); whole == want && subject != "" && answer != "" {
			found[club.NameKey(subject)] = answer
		}
	}
	return found
}

func (a Answers) check() error {
	for _, flag := range slices.Sorted(maps.Keys(a)) {
		answer, choices := a[flag], flag.Topic().Choices
		if answer != "" && choices != nil && !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == answer }) {
			return a.wrong(flag)
		}
	}
	return nil
}

func (a Answers) wrong(flag Flag) error {
	return &AmbiguityError{Flag: flag, Cause: fmt.Sprintf("%.40q is no answer to “%s”", a[flag], flag.Topic().Ask)}
}

// AmbiguityError is the refusal of a file that can be read in more than one way.
type AmbiguityError struct {
	Flag Flag
	// Cause says where the doubt comes from, with no word of flags.
	Cause string
	// likely is a pointer so that errors can be compared.
	likely *Answers
}

// Likely gives the roles that would probably settle a doubt about columns.
func (q *AmbiguityError) Likely() Answers {
	if q.likely == nil {
		return nil
	}
	return *q.likely
}

func (q *AmbiguityError) Error() string {
	text := q.Cause + " Settle it with " + q.Flag.usage() + "."
	if _, ok := q.Flag.ForAll(); ok {
		text += " Without the file's name, the answer is for every file that leaves it open."
	}
	if likely := q.Likely(); likely != nil {
		flags := list.Map(slices.Sorted(maps.Keys(likely)), func(f Flag) string { return f.typed(likely[f]) })
		text += " It is probably: " + strings.Join(flags, " ")
	}
	return text
}

// Unwrap makes it a refusal like any other.
func (q *AmbiguityError) Unwrap() error { return refusal.Invalidf("%s", q.Error()) }

func (c cell) ask(flag Flag, format string, args ...any) error {
	return &AmbiguityError{Flag: flag, Cause: c.says(format, args...)}
}
