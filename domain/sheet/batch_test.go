package sheet_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"houserules/domain/club"
	"houserules/domain/refusal"
	"houserules/domain/sheet"
)

type page struct {
	title string
	rows  [][]any
}

// workbook makes an .xlsx file. Its fractions are displayed as whole numbers, and text that starts with = is a formula with no value.
func workbook(t *testing.T, from1904 bool, pages ...page) sheet.File {
	t.Helper()
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	book := excelize.NewFile()
	must(book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
	rounded, err := book.NewStyle(&excelize.Style{NumFmt: 1})
	must(err)
	for _, p := range pages {
		_, err := book.NewSheet(p.title)
		must(err)
		for y, row := range p.rows {
			for x, value := range row {
				at := fmt.Sprintf("%c%d", 'A'+x, y+1)
				if text, _ := value.(string); strings.HasPrefix(text, "=") {
					must(book.SetCellFormula(p.title, at, text[1:]))
					continue
				}
				must(book.SetCellValue(p.title, at, value))
				if _, fraction := value.(float64); fraction {
					must(book.SetCellStyle(p.title, at, at, rounded))
				}
			}
		}
	}
	content, err := book.WriteToBuffer()
	must(err)
	return sheet.File{Name: "poker.xlsx", Content: content.Bytes()}
}

func text(name, content string) sheet.File { return sheet.File{Name: name, Content: []byte(content)} }

func TestWorkbooksAndSeveralFiles(t *testing.T) {
	april := time.Date(2026, time.April, 3, 0, 0, 0, 0, time.UTC)
	grid := page{"2026", [][]any{{"Date", "Ann", "Bob"}, {april, 5.4, -5.4}}}
	const inApril = "2026-04-03 Ann 5.40 Bob -5.40"
	const ledger = "player_nickname,player_id,session_start_at,net\nAnn,a,2026-01-09T20:00:00Z,500\nBob,b,2026-01-09T20:00:00Z,-500"
	const lent = "player_nickname,player_id,session_start_at,net\nAnn,a,2026-01-16T19:00:00Z,5000\nCy,c,2026-01-16T19:00:00Z,-3000\nBob,a,2026-01-16T21:00:00Z,-2000"
	const undated = "Player,Net\nAnn,1\nBob,-1"
	xmas := page{"Xmas", [][]any{{"Player", "Net"}, {"Ann", 1}, {"Bob", -1}}}
	one := func(pages ...page) []sheet.File { return []sheet.File{workbook(t, false, pages...)} }
	for name, c := range map[string]struct {
		files       []sheet.File
		flags, want string
	}{
		"true dates and values": {one(grid), "", inApril},
		"dates from 1904":       {[]sheet.File{workbook(t, true, grid)}, "", inApril},
		"dates across":          {one(page{"All", [][]any{{"Player", april}, {"Ann", 5.4}, {"Bob", -5.4}}}), "", inApril},
		"notes and standings": {
			one(page{"Rules", [][]any{{"No check-raising"}}}, page{"Standings", [][]any{{"Player", "Total"}, {"Ann", 5.4}, {"Bob", -5.4}}}, grid), "", inApril,
		},
		"a sheet named for its night":     {one(grid, page{"9 Jan 2026", xmas.rows}), "", "2026-01-09 Ann 1.00 Bob -1.00 | " + inApril},
		"a sheet with no date":            {one(grid, xmas), "", `! --include "poker.xlsx: Xmas=no"`},
		"which is left out":               {one(grid, xmas), "include:Xmas=no", inApril},
		"or is dated":                     {one(grid, xmas), "date:poker.xlsx:+Xmas=2025-12-24", "2025-12-24 Ann 1.00 Bob -1.00 | " + inApril},
		"a formula with no value":         {one(page{"All", [][]any{{"Date", "Ann", "Bob", "Cy"}, {april, 50, -49, "=-B2-C2"}}}), "", "! NOT CALCULATED"},
		"a sheet that has lost its dates": {one(grid, page{"2025", [][]any{{"Ann", "Bob"}, {1, -1}, {-2, 2}}}), "", "! 2025: It has wins and losses"},
		"a broken workbook":               {[]sheet.File{text("a.xlsx", "PK\x03\x04 and no more")}, "", "! cannot be read as an .xlsx"},
		"cents are for the ledgers alone": {
			append(one(grid), text("a.csv", ledger), text("copy.csv", ledger), text("log.csv", "entry,at,order\n")), "unit=cents", "2026-01-09 Ann 5.00 Bob -5.00 | " + inApril,
		},
		"one spelling": {append(one(grid), text("a.csv", "Date,ANN,bob\n2026-05-01,1,-1")), "", inApril + " | 2026-05-01 Ann 1.00 Bob -1.00"},
		"a fault names its file": {
			append(one(grid), text("a.csv", "Date,Player,Net\n2026-05-01,Ann,5k")), "", `! a.csv: Line 2: "5k" is not an amount`,
		},
		"one date is for one file": {[]sheet.File{text("a.csv", undated), text("b.csv", undated+"\nCy,0")}, "date=2026-01-09", `! --date "b.csv=2026-01-31"`},
		"running totals in one file of two": {
			append(one(grid), text("a.csv", "Date,Ann,Bob\n2026-05-01,1,-1\n2026-05-08,3,-3")), "figures:a.csv=running totals=restarted",
			inApril + " | 2026-05-01 Ann 1.00 Bob -1.00 | 2026-05-08 Ann 2.00 Bob -2.00",
		},
		"dates that repeat, around a gap": {
			one(page{"All", [][]any{{"Date", "Player", "Net"}, {april, "Ann", 5.4}, {april, "Bob", -5.4}, {}, {april.AddDate(0, 0, 7), "Ann", 20000}, {nil, "Bob", -20000}}}), "",
			inApril + " | 2026-04-10 Ann 20000.00 Bob -20000.00",
		},
		"a number has no thousands mark": {
			one(page{"All", [][]any{{"Date", "Ann", "Bob"}, {april, 12.375, -12.375}}}), "decimal=comma", `! "12.3750" is not a whole number of cents`,
		},
		"but text can": {one(page{"All", [][]any{{"Date", "Ann", "Bob"}, {april, "1.250", "-1.250"}}}), "decimal=comma", "2026-04-03 Ann 1250.00 Bob -1250.00"},
		"two who sat side by side share an id": {
			[]sheet.File{text("a.csv", lent), text("b.csv", ledger)}, "unit=cents", "2026-01-09 Ann 5.00 Bob -5.00 | 2026-01-16 Ann 50.00 Cy -30.00 Bob -20.00",
		},
		"the future": {[]sheet.File{text("a.csv", "Date,Ann,Bob\n2026-06-03,1,-1")}, "", "! 3 Jun 2026, which is in the future"},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := sheet.ReadAll(c.files, answersOf(c.flags), sheet.Known{Club: club.New(), Today: 2026_06_01})
			check(t, c.flags, got, err, c.want)
		})
	}
}

func TestAWorkbookMayUnpackOnlySoFar(t *testing.T) {
	var rows [][]any
	for i := range 550 {
		rows = append(rows, []any{fmt.Sprint(i, strings.Repeat("x", 32_000))})
	}
	_, err := sheet.Read(workbook(t, false, page{"All", rows}).Content, nil, time.UTC)
	if err == nil || !strings.Contains(err.Error(), "at most 16 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestAFullGridIsRefusedForItsResults(t *testing.T) {
	file := "Date"
	for i := range 400 {
		file += fmt.Sprintf(",Player%c%c", 'a'+i/20, 'a'+i%20)
	}
	file += strings.Repeat("\n2026-01-09"+strings.Repeat(",1,-1", 200), 251)
	if _, err := sheet.Read([]byte(file), nil, time.UTC); refusal.CodeOf(err) != refusal.TooLarge || !strings.Contains(err.Error(), "100000 results") {
		t.Errorf("got %v", err)
	}
}

func TestAnAnswerIsForTheFilesThatLeaveItOpen(t *testing.T) {
	const rebuys, nets = "Date,Player,Buy-in,Rebuys,Cash-out\n", "Date;Player;Net\n"
	const counted = "Date,Player,Buy-ins,Cash-out\n2026-01-16,Ann,1,50\n,Bob,2,10"
	for _, c := range []struct{ a, b, flags, want string }{
		{
			rebuys + "2026-01-09,Ann,10,5,0\n,Bob,10,10,35", rebuys + "2026-01-16,Ann,10,1,0\n,Bob,10,0,29", "rebuys=count",
			"2026-01-09 Ann -15.00 Bob 15.00 | 2026-01-16 Ann -20.00 Bob 19.00",
		},
		{
			rebuys + "2026-01-09,Ann,10,0,30\n,Bob,10,1,0", counted, "column:Buy-ins=buy-in-count buy-in=20 rebuys=count",
			"2026-01-09 Ann 20.00 Bob -20.00 | 2026-01-16 Ann 30.00 Bob -30.00",
		},
		{
			rebuys + "2026-01-09,Ann,10,0,40\n,Bob,10,1,0", counted, "column:Buy-ins=buy-in-count buy-in=20 rebuys=count",
			"2026-01-09 Ann 30.00 Bob -30.00 | 2026-01-16 Ann 30.00 Bob -30.00",
		},
		{rebuys + "2026-01-09,Ann,10,0,35\n,Bob,10,1,0", counted, "column:Buy-ins=buy-in-count buy-in=20 rebuys=count", `! --buy-in "a.csv=20"`},
		{"Poker 2026\n" + nets + "9 Jan;Ann;0", nets + "5 Dec;Bob;0", "year=2025", "2025-12-05 Bob 0.00 | 2026-01-09 Ann 0.00"},
		{nets + "9 Jan;Ann;0", nets + "5 Dec;Bob;0", "year:a.csv=2026", `! --year "b.csv=2026"`},
		{"Poker 2026\n" + nets + "9 Jan;Ann;0", nets + "2025-12-05;Bob;0", "year:a.csv=2025", "2025-01-09 Ann 0.00 | 2025-12-05 Bob 0.00"},
		{nets + "13/01/2026;Ann;0", nets + "02/03/2026;Bob;0", "dates=mdy", "2026-01-13 Ann 0.00 | 2026-02-03 Bob 0.00"},
		{nets + "13/01/2026;Ann;0", nets + "26/02/03;Bob;0", "dates=ymd", "2026-01-13 Ann 0.00 | 2026-02-03 Bob 0.00"},
		{
			nets + "2026-01-09;Ann;1,250\n;Bob;-1250.00", nets + "2026-01-16;Ann;1.250\n;Bob;-1.250", "decimal=comma",
			"2026-01-09 Ann 1250.00 Bob -1250.00 | 2026-01-16 Ann 1250.00 Bob -1250.00",
		},
		{nets + "2026-01-09;José;0", nets + "2026-01-16;Jos\x8e;0", "encoding=macintosh", "2026-01-09 José 0.00 | 2026-01-16 José 0.00"},
		{nets + "2026-01-09;Ann;5\n;Bob;9\n;Cy;7", "Date,Name,Profit\n2026-01-16,Ann,5\n,Bob,9\n,Cy,8", "unbalanced:a.csv=keep", `! --unbalanced "b.csv=keep"`},
	} {
		got, err := sheet.ReadAll([]sheet.File{text("a.csv", c.a), text("b.csv", c.b)}, answersOf(c.flags), sheet.Known{Club: club.New()})
		check(t, c.flags, got, err, c.want)
	}
}

func TestStandingsAreNoNight(t *testing.T) {
	names := []any{"Date", "Ann", "Bob", "Cy"}
	results := page{"Results", [][]any{names, {"2026-01-09", 10, -4, -6}, {"2026-01-16", 20, -25, 5}}}
	totals := [][]any{{"Player", "Total"}, {"Ann", 30}, {"Bob", -29}, {"Cy", -1}}
	february := page{"Later", [][]any{names, {"2026-02-06", 1, -1}}}
	const both = "2026-01-09 Ann 10.00 Bob -4.00 Cy -6.00 | 2026-01-16 Ann 20.00 Bob -25.00 Cy 5.00"
	for _, c := range []struct {
		pages       []page
		flags, want string
	}{
		{[]page{results, {"31 Jan 2026", totals}}, "", `! --include "poker.xlsx: 31 Jan 2026=no"`},
		{[]page{results, {"31 Jan 2026", totals}}, "include:31+Jan+2026=no", both},
		{[]page{results, {"31 Jan 2026", totals}}, "include:poker.xlsx:+31+Jan+2026=yes", both + " | 2026-01-31 Ann 30.00 Bob -29.00 Cy -1.00"},
		{[]page{results, {"31 Jan 2026", totals}, february, {"Copy", results.rows}}, "", "! totals over other nights"},
		{[]page{results, {"1 Jan 2026", totals}}, "", "! totals over other nights"},
		{[]page{results, {"Feb 2026", totals}}, "", "! totals over other nights"},
		{[]page{results, {"Jan 2026", totals}, {"All time", totals}}, "", both},
		{[]page{results, february, {"Months", [][]any{names, {"Jan 2026", 30, -29, -1}, {"Feb 2026", 1, -1}}}}, "", both + " | 2026-02-06 Ann 1.00 Bob -1.00"},
		{[]page{results, {"Months", [][]any{names, {"Jan 2026", 10, -4, -6}}}}, "", "! Months has figures for all of January 2026"},
		{[]page{results, {"Months", [][]any{names, {"Dec 2025", 1, -1}}}}, "", "2025-12-01 Ann 1.00 Bob -1.00 | " + both},
		{[]page{results, {"Running", [][]any{names, results.rows[1], {"2026-01-16", 30, -29, -1}}}}, "", `! --include "poker.xlsx: Running=no"`},
		{[]page{{"All", slices.Concat(results.rows, [][]any{{}, {"Date", "Player", "Net"}, {"2026-01-31", "Ann", 30}, {nil, "Bob", -29}, {nil, "Cy", -1}})}}, "", "! totals over other nights"},
	} {
		got, err := sheet.ReadAll([]sheet.File{workbook(t, false, c.pages...)}, answersOf(c.flags), sheet.Known{Club: club.New()})
		check(t, c.flags, got, err, c.want)
	}
}

func TestRunningTotalsOverSeveralSheets(t *testing.T) {
	names := []any{"Date", "Ann", "Bob"}
	file := workbook(t, false, page{"2026", [][]any{names, {"2026-01-09", 105, -105}, {"2026-01-16", 120, -120}}},
		page{"2025", [][]any{names, {"2025-12-05", 100, -100}, {"2025-12-12", 110, -110}}})
	const before = "2025-12-05 Ann 100.00 Bob -100.00 | 2025-12-12 Ann 10.00 Bob -10.00 | "
	const after = " | 2026-01-16 Ann 15.00 Bob -15.00"
	for flags, want := range map[string]string{
		"figures=running": `! --totals "poker.xlsx: 2026=carried"`,
		"figures:poker.xlsx=running totals=carried": before + "2026-01-09 Ann -5.00 Bob 5.00" + after,
		"figures=running totals:2026=restarted":     before + "2026-01-09 Ann 105.00 Bob -105.00" + after,
	} {
		got, err := sheet.ReadAll([]sheet.File{file}, answersOf(flags), sheet.Known{Club: club.New()})
		check(t, flags, got, err, want)
	}
}

func TestRunningTotalsGoOnFromEachNightOnce(t *testing.T) {
	names := []any{"Date", "Ann", "Bob"}
	first := []any{"2026-01-09", 5, -5}
	for title, rows := range map[string][][]any{
		"Copy":    {names, first},
		"Months":  {names, {"Jan 2026", 12, -12}},
		"Running": {names, first, {"2026-01-16", 12, -12}},
	} {
		file := workbook(t, false, page{title, rows}, page{"Results", [][]any{names, first, {"2026-01-16", 7, -7}}},
			page{"Later", [][]any{names, {"2026-02-06", 20, -20}}})
		got, err := sheet.ReadAll([]sheet.File{file}, answersOf("figures:Running=running figures:Later=running totals=carried"), sheet.Known{Club: club.New()})
		if err != nil {
			t.Fatalf("%s: %v", title, err)
		}
		got.Nights = got.Nights[len(got.Nights)-1:]
		check(t, title, got, nil, "2026-02-06 Ann 8.00 Bob -8.00")
	}
}
