package sheet

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"houserules/domain/money"
)

// Style is the separator and decimal mark that a spreadsheet program expects.
type Style int

// The styles.
const (
	Commas     Style = iota // 12.50 between commas
	Semicolons              // 12,50 between semicolons, as Excel wants where the decimal mark is a comma
)

// Writer writes CSV that Excel opens with its accents and runs no part of.
type Writer struct {
	out   *csv.Writer
	style Style
	row   []string
}

// NewWriter starts a file with its header.
func NewWriter(w io.Writer, style Style, headings ...string) *Writer {
	out := &Writer{out: csv.NewWriter(w), style: style, row: append([]string{"\ufeff" + headings[0]}, headings[1:]...)}
	out.out.UseCRLF = true
	if style == Semicolons {
		out.out.Comma = ';'
	}
	out.EndRow()
	return out
}

// Text adds a cell of people's own words, which stays text.
func (w *Writer) Text(text string) *Writer {
	if needsEscape(text) {
		text = "'" + text
	}
	return w.Plain(text)
}

// Plain adds a cell that the spreadsheet may interpret, such as a date.
func (w *Writer) Plain(text string) *Writer {
	w.row = append(w.row, text)
	return w
}

// Count adds a whole number.
func (w *Writer) Count(n int) *Writer { return w.Plain(strconv.Itoa(n)) }

// Money adds an amount with no currency sign: -12.50.
func (w *Writer) Money(c money.Cents) *Writer {
	if w.style == Semicolons {
		return w.Plain(strings.Replace(c.Decimal(), ".", ",", 1))
	}
	return w.Plain(c.Decimal())
}

// EndRow writes the cells added since the last one.
func (w *Writer) EndRow() {
	if w.out.Write(w.row) == nil { // a failure is kept, and Close returns it
		w.row = w.row[:0]
	}
}

// Close finishes the file, and returns the first failure to write it.
func (w *Writer) Close() error {
	w.out.Flush()
	return w.out.Error()
}

// needsEscape reports whether a spreadsheet would take text for a formula, a
// number or a date, or Read would take it for something other than a name.
func needsEscape(text string) bool {
	text = strings.TrimLeft(text, "'")
	if text == "" {
		return false
	}
	return strings.ContainsAny(plain(text + " ")[:1], "=+-@#") || isAmount(text) || isFullDate(text) || isSummary(text)
}

// unescape takes off the apostrophe that Text puts on.
func unescape(text string) string {
	if needsEscape(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
