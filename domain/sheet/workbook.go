package sheet

import (
	"bytes"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/xuri/excelize/v2"

	"houserules/domain/refusal"
)

// maxUnpacked bounds what one workbook unpacks to. All of it is kept in memory.
const maxUnpacked = 16 << 20

func isWorkbook(file []byte) bool { return bytes.HasPrefix(file, []byte("PK\x03\x04")) }

// openWorkbook gives a reader for each sheet of an .xlsx file.
func (b *batch) openWorkbook(file File) (readers []*reader, err error) {
	book, err := excelize.OpenReader(bytes.NewReader(file.Content), excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
	if err != nil {
		return nil, unreadable(err)
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	props, err := book.GetWorkbookProps()
	if err != nil || book.SheetCount == 0 {
		return nil, unreadable(errors.Join(err, errors.New("it has no sheets")))
	}
	book.Pkg.Range(func(name, part any) bool {
		if content, ok := part.([]byte); ok {
			book.Pkg.Store(name, markDecimals(markUncalculated(content)))
		}
		return true
	})
	for _, title := range book.GetSheetList() {
		r := b.newReader(file.Name, title)
		if b.leftOut(r.name) || b.leftOut(title) {
			continue
		}
		r.rows, err = b.sheetRows(book, title, props.Date1904 != nil && *props.Date1904)
		if refusal.CodeOf(err) == refusal.TooLarge {
			return nil, err
		} else if err != nil {
			return nil, unreadable(err)
		}
		readers = append(readers, r)
	}
	return readers, nil
}

func unreadable(cause error) error {
	return refusal.Invalidf("This cannot be read as an .xlsx workbook that unpacks to at most %d MiB (%.100v). Save it as CSV, and import that.", maxUnpacked>>20, cause)
}

// uncalculated matches the end of a formula whose value was never saved, which the library would give as a blank.
var uncalculated = regexp.MustCompile(`<c [^>]*><f[^>]*>(?:[^<]*</f>)?(?:<v ?/>|<v></v>)?</c>`)

// markUncalculated gives such formulas a value that is refused wherever a figure is needed.
func markUncalculated(part []byte) []byte {
	if !bytes.Contains(part, []byte("<f")) {
		return part
	}
	return uncalculated.ReplaceAllFunc(part, func(c []byte) []byte {
		if bytes.Contains(c, []byte(`t="str"`)) && bytes.Contains(c, []byte("<v")) { // its value is the empty text
			return c
		}
		start, _, _ := bytes.Cut(c, []byte("<f"))
		return []byte(string(start) + "<v>#FORMULA NOT CALCULATED</v></c>")
	})
}

// threeDecimals matches a value such as 12.375, and cellOfThreeDecimals, more slowly, its cell up to there.
var (
	threeDecimals       = regexp.MustCompile(`v>-?[0-9]{1,3}\.[0-9]{3}<`)
	cellOfThreeDecimals = regexp.MustCompile(`<(?:\w+:)?c\b[^>]*>\s*(?:<(?:\w+:)?f\b[^>]*>(?:[^<]*</[^>]*>)?\s*)?<(?:\w+:)?` + threeDecimals.String())
)

// markDecimals gives such numbers a fourth decimal. The library gives numbers and text alike, and only text can have a thousands mark.
func markDecimals(part []byte) []byte {
	if !threeDecimals.Match(part) {
		return part
	}
	return cellOfThreeDecimals.ReplaceAllFunc(part, func(c []byte) []byte {
		if bytes.Contains(c, []byte(`t="str"`)) {
			return c
		}
		return []byte(string(c[:len(c)-1]) + "0<")
	})
}

// sheetRows reads each cell's value. What a cell displays is rounded, and only tells a date from a number.
func (b *batch) sheetRows(book *excelize.File, title string, from1904 bool) ([]row, error) {
	values, err := book.Rows(title)
	if err != nil {
		return nil, err
	}
	displays, err := book.Rows(title)
	if err != nil {
		return nil, err
	}
	var rows []row
	width, dates := 0, dayCounts{from1904, map[dayCount]string{}}
	for line := 1; values.Next() && displays.Next(); line++ {
		record, err := values.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		if err := b.spend(record); err != nil {
			return nil, err
		}
		if err := dates.spell(record, displays); err != nil {
			return nil, err
		}
		if cells := trimmed(record); cells != nil {
			rows = append(rows, row{line: line, cells: cells, afterGap: len(rows) > 0 && rows[len(rows)-1].line < line-1})
			width = max(width, len(cells))
		}
	}
	for i := range rows {
		rows[i].width = width
	}
	return rows, errors.Join(values.Close(), displays.Close())
}

// Any date from firstYear to lastYear is a count of days within these.
const leastDays, mostDays = 16_000, 75_000

// dayCounts remembers which numbers in a sheet's columns are dates, since the library is slow to display a row.
type dayCounts struct {
	from1904 bool
	spelled  map[dayCount]string
}

type dayCount struct {
	column int
	value  string
}

// spell writes out the counts of days in a row that are displayed as dates.
func (d dayCounts) spell(record []string, displays *excelize.Rows) error {
	display := sync.OnceValues(func() ([]string, error) { return displays.Columns() })
	for column, value := range record {
		days, err := strconv.ParseFloat(value, 64)
		if err != nil || days < leastDays || days > mostDays {
			continue
		}
		key := dayCount{column, value}
		if d.spelled[key] == "" {
			cells, err := display()
			if err != nil {
				return err
			}
			d.spelled[key] = value
			when, err := excelize.ExcelDateToTime(days, d.from1904)
			if shown := (row{cells: cells}).at(column).text; err == nil && !isAmount(shown) && isDate(shown) {
				d.spelled[key] = strings.TrimSuffix(when.Round(time.Second).Format(time.DateTime), " 00:00:00")
			}
		}
		record[column] = d.spelled[key]
	}
	return nil
}
