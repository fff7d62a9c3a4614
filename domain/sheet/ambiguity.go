package sheet

import (
	"fmt"
	"maps"
	"slices"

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
)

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
	Encoding: {Ask: "How is the text encoded?", Example: "windows-1251"},
	Year:     {Ask: "Which year is it?", Example: "2026"},
	Date:     {Ask: "When was this night?", Example: "2026-01-31"},
}

// Flags lists every flag.
func Flags() []Flag { return slices.Sorted(maps.Keys(topics)) }

// Topic says how to ask about the flag.
func (f Flag) Topic() Topic { return topics[f] }

func (f Flag) usage() string {
	topic := topics[f]
	if topic.Example != "" {
		return "--" + string(f) + ", as in --" + string(f) + " " + topic.Example
	}
	return words.Or(list.Map(topic.Choices, func(c Choice) string { return "--" + string(f) + " " + c.Value }))
}

// Answers settle what a file leaves open. An empty answer is none.
type Answers map[Flag]string

func (a Answers) check() error {
	for _, flag := range Flags() {
		answer, choices := a[flag], topics[flag].Choices
		if answer != "" && choices != nil && !slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == answer }) {
			return a.wrong(flag)
		}
	}
	return nil
}

func (a Answers) wrong(flag Flag) error {
	return &AmbiguityError{Flag: flag, Cause: fmt.Sprintf("%.40q is no answer to “%s”", a[flag], topics[flag].Ask)}
}

// AmbiguityError is the refusal of a file that can be read in more than one way.
type AmbiguityError struct {
	Flag Flag
	// Cause says where the doubt comes from, with no word of flags.
	Cause string
}

func (q *AmbiguityError) Error() string { return q.Cause + " Settle it with " + q.Flag.usage() + "." }

// Unwrap makes it a refusal like any other.
func (q *AmbiguityError) Unwrap() error { return refusal.Invalidf("%s", q.Error()) }

func (c cell) ask(flag Flag, format string, args ...any) error {
	return &AmbiguityError{Flag: flag, Cause: c.says(format, args...)}
}
