package ledger

import (
	"io"
	"strings"

	"houserules/domain/calendar"
	"houserules/domain/money"
	"houserules/domain/sheet"
)

// WriteStandings writes a period's standings as CSV, with a row for each player and currency and nothing else.
func (b *Book) WriteStandings(w io.Writer, period calendar.Period, style sheet.Style) error {
	out := b.newWriter(w, style, "place", "player", "net", "cumulative", "nights", "best", "worst", "legs", "matches")
	for _, s := range b.StandingsByCurrency(period) {
		for _, row := range s.Rows {
			out.Count(row.Place).Text(b.Club.Name(row.Player)).Money(row.Net).Money(row.Total).Count(len(row.Nights)).
				Money(row.Best.Net).Money(row.Worst.Net).Count(row.Legs).Count(row.Matches)
			b.endRow(out, s.Currency)
		}
	}
	return out.Close()
}

// WriteNights writes a row for each player and night, in a file that imports again to the same nets.
// The cash-out includes any amendment and any share of a discrepancy.
func (b *Book) WriteNights(w io.Writer, period calendar.Period, style sheet.Style) error {
	out := b.newWriter(w, style, "date", "night", "player", "buy-in", "cash-out", "net")
	for _, n := range b.In(period) {
		for _, p := range n.Players {
			out.Plain(n.Date.String()).Count(int(n.Number)).Text(b.Club.Name(p.Player))
			if cashOut := p.BuyIn + p.Net; p.BuyIn > 0 && cashOut >= 0 {
				out.Money(p.BuyIn).Money(cashOut)
			} else {
				out.Plain("").Plain("")
			}
			out.Money(p.Net)
			b.endRow(out, n.Currency)
		}
	}
	return out.Close()
}

// newWriter adds a last column for the currency if the club has had several, and endRow fills it.
func (b *Book) newWriter(w io.Writer, style sheet.Style, columns ...string) *sheet.Writer {
	if b.mixed {
		columns = append(columns, "currency")
	}
	return sheet.NewWriter(w, style, columns...)
}

func (b *Book) endRow(out *sheet.Writer, currency money.Currency) {
	if b.mixed {
		out.Plain(strings.TrimSpace(string(currency)))
	}
	out.EndRow()
}
