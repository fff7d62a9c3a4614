package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"houserules/domain/calendar"
	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/domain/sheet"
	"houserules/domain/words"
	"houserules/projections"
)

type standingsCommand struct {
	dataFlags
	Month  string `xor:"period" placeholder:"YYYY-MM" help:"Only this month."`
	Year   string `xor:"period" placeholder:"YYYY" help:"Only this year."`
	Season string `xor:"period" placeholder:"NAME" help:"Only this season: its name, or any date in it."`
	CSV    bool   `name:"csv" help:"Write CSV for a spreadsheet."`
	Nights bool   `help:"Write CSV with a row for each player and night, which import reads again."`
}

func (c *standingsCommand) Run(ctx context.Context, console *Console) error {
	// A month or a year that cannot be read is refused before a database is started for it.
	if _, err := calendar.ParsePeriod(c.Month, c.Year); err != nil {
		return err
	}
	return c.withStore(ctx, console, func(store *projections.Store) error {
		book, err := store.Book(ctx)
		if err != nil {
			return err
		}
		switch period, err := book.FindPeriod(c.Month, c.Year, c.Season); {
		case err != nil:
			return err
		case c.Nights:
			return book.WriteNights(console.Out, period, sheet.Commas)
		case c.CSV:
			return book.WriteStandings(console.Out, period, sheet.Commas)
		default:
			return printStandings(console.Out, book, period, book.Club.DateAt(store.Log.Now()))
		}
	})
}

func printStandings(w io.Writer, book *ledger.Book, period calendar.Period, today calendar.Date) error {
	all := book.StandingsByCurrency(period)
	if len(all) == 0 {
		all = []*ledger.Standings{book.Standings(period)}
	}
	for _, s := range all {
		if err := printRanking(w, book, s); err != nil {
			return err
		}
	}
	if !book.IsSeason(period) {
		return nil
	}
	for _, row := range book.Champions(period, today) {
		if _, err := fmt.Fprintln(w, "Champion:", book.Club.Name(row.Player)); err != nil {
			return err
		}
	}
	return nil
}

func printRanking(w io.Writer, book *ledger.Book, s *ledger.Standings) error {
	title := s.Period.String()
	if book.Mixed() {
		title += ", in " + strings.TrimSpace(string(s.Currency))
	}
	out := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(out, "%s: %s\n", title, words.Count(len(s.Nights), "night"))
	if len(s.Rows) > 0 {
		fmt.Fprintln(out, "\tnet\tcumulative\tnights\tbest\tworst\t  player")
	}
	for _, row := range s.Rows {
		fmt.Fprintf(out, "%d\t%s\t%s\t%d\t%s\t%s\t  %s\n", row.Place, row.Net.Decimal(), row.Total.Decimal(), len(row.Nights),
			row.Best.Net.Decimal(), row.Worst.Net.Decimal(), book.Club.Name(row.Player))
	}
	if s.OnTheBooks() != 0 {
		fmt.Fprintln(out, night.Unbalanced(s.Currency, s.OnTheBooks()))
	}
	return out.Flush()
}
