package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"houserules/domain/internal/list"
	"houserules/domain/refusal"
)

// These bound the memory that a file within MaxSize can ask for.
const (
	maxLine  = 256 << 10
	maxCells = 2_000_000
)

// headerWithin is how many rows of titles may stand above the first header.
const headerWithin = 60

var errTooManyCells = refusal.New(refusal.TooLarge, "There are more than %d cells. Import them in parts.", maxCells)

var separators = []rune{',', ';', '\t', '|'}

// row is a line of the file that has something in it.
type row struct {
	line int
	// cells are trimmed, and end with the last that is not blank.
	cells []string
	// width counts blank cells at the end too.
	width int
	// afterGap is set when blank lines stand above the row.
	afterGap bool
}

// at gives a blank cell for a column that the row lacks, such as -1.
func (r row) at(column int) cell {
	if column < 0 || column >= len(r.cells) {
		return cell{line: r.line}
	}
	return cell{text: r.cells[column], line: r.line}
}

// joined is several columns as one value, such as a first and a last name.
func (r row) joined(columns []int) cell {
	texts := list.Map(columns, func(column int) string { return r.at(column).text })
	return cell{text: strings.TrimSpace(strings.Join(texts, " ")), line: r.line}
}

func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(text string) bool { return text == "" })
}

func (r row) hasWinAndLoss() bool {
	return slices.ContainsFunc(r.cells, isLoss) && slices.ContainsFunc(r.cells, func(text string) bool { return isAmount(text) && !isLoss(text) })
}

// whole is the row as one value, for messages and titles.
func (r row) whole() cell { return cell{text: strings.Join(r.filled(), ", "), line: r.line} }

// cutText decodes the file and cuts it at the separator that shows a header soonest.
func (r *reader) cutText(file []byte) ([]row, error) {
	text, err := r.decode(file)
	if err != nil {
		return nil, err
	}
	if pokerNowLog.MatchString(text) {
		return nil, errPokerNowLog
	}
	line := 0
	for text := range strings.Lines(text) {
		line++
		if len(text) > maxLine {
			return nil, refusal.New(refusal.TooLarge, "Line %d is too long for a row of results.", line)
		}
	}
	separator, soonest, surest := rune(0), 0, false
	for _, candidate := range separators {
		top, err := cut(text, candidate, true, headerWithin)
		if err != nil {
			return nil, err
		}
		if i, sure := firstHeader(top); i >= 0 && (separator == 0 || sure && !surest || sure == surest && top[i].line < soonest) {
			separator, soonest, surest = candidate, top[i].line, sure
		}
	}
	if separator == 0 {
		return nil, noHeader(text)
	}
	rows, err := cut(text, separator, false, maxCells)
	if _, strayQuote := errors.AsType[*csv.ParseError](err); !strayQuote {
		return rows, err
	}
	// A quote inside a name is harmless, but one that opens a cell and is never
	// closed would swallow the rows below it.
	rows, err = cut(text, separator, true, maxCells)
	if err != nil {
		return nil, err
	}
	for _, row := range rows {
		if i := slices.IndexFunc(row.cells, func(text string) bool { return strings.Contains(text, "\n") }); i >= 0 {
			return nil, row.at(i).refuse("starts with a quotation mark that is not closed on its line.")
		}
	}
	return rows, nil
}

func (r *reader) decode(file []byte) (string, error) {
	if bytes.HasPrefix(file, []byte("\xd0\xcf\x11\xe0")) {
		return "", refusal.Invalidf("This is an old Excel file, or one with a password. Save it as .xlsx or CSV without one, and import that.")
	}
	enc := unicode.UTF8
	// Text in another encoding is not valid UTF-8 by chance, unless it is made of zeros or escapes.
	shown := r.several && r.own[Encoding] == "" && utf8.Valid(file) && !bytes.ContainsAny(file, "\x00\x1b")
	if name := r.answers[Encoding]; name != "" && !shown {
		named, err := htmlindex.Get(name)
		if err != nil {
			return "", r.answers.wrong(Encoding)
		}
		enc = named
	} else if !utf8.Valid(file) {
		enc = charmap.Windows1252
		r.assumedWestern = !bytes.HasPrefix(file, []byte("\xff\xfe")) && !bytes.HasPrefix(file, []byte("\xfe\xff"))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(enc.NewDecoder()), file)
	if err != nil || bytes.Count(text, []byte{0}) > len(text)/8 {
		return "", &AmbiguityError{Flag: Encoding, Cause: "The file is not text, or is UTF-16 (utf-16le or utf-16be) without the usual mark."}
	}
	r.lossy = !bytes.Contains(file, []byte("\ufffd"))
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "").Replace(string(text)), nil
}

const whatIsNeeded = "It needs columns headed Date, Player and Net (or Buy-in and Cash-out), or a grid of players and dates, or a Poker Now ledger."

func noHeader(text string) error {
	first, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	if first == "" {
		return refusal.Invalidf("The file is empty.")
	}
	return refusal.Invalidf("There is no table of results in the file, which starts %.60q. %s", first, whatIsNeeded)
}

// rule matches what is drawn between the rows of a typed table, and the line that tells Excel the separator.
var rule = regexp.MustCompile("^([-=_:+]{3,}|```.*|sep=.?)$")

// cut reads at most limit rows.
func cut(text string, separator rune, anyQuotes bool, limit int) ([]row, error) {
	in := csv.NewReader(strings.NewReader(text))
	in.Comma, in.FieldsPerRecord, in.ReuseRecord = separator, -1, true
	in.LazyQuotes, in.TrimLeadingSpace = anyQuotes, separator != '\t'
	var rows []row
	for cells, lastLine := 0, 0; len(rows) < limit; {
		record, err := in.Read()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		kept := trimmed(record)
		if kept == nil {
			continue
		}
		cells += len(kept)
		if cells > maxCells {
			return nil, errTooManyCells
		}
		line, _ := in.FieldPos(0)
		rows = append(rows, row{line: line, cells: kept, width: len(record), afterGap: line > lastLine+1})
		lastLine, _ = in.FieldPos(len(record) - 1)
	}
	return rows, nil
}

// trimmed copies the cells of a row, or gives nil for one that says nothing.
func trimmed(record []string) []string {
	used := 0
	for i := range record {
		record[i] = strings.TrimSpace(record[i])
		if record[i] != "" {
			used = i + 1
		}
	}
	if !slices.ContainsFunc(record[:used], func(text string) bool { return text != "" && !rule.MatchString(text) }) {
		return nil
	}
	return slices.Clone(record[:used])
}
