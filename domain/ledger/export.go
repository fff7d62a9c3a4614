package ledger

import (
	"io"

	"houserules/domain/calendar"
	"houserules/domain/sheet"
)

// WriteStandings writes a period's standings as CSV, with a row for each player and nothing else.
func (b *Book) WriteStandings(w io.Writer, period calendar.Period, style sheet.Style) error {
	out := sheet.NewWriter(w, style, "place", "player", "net", "cumulative", "nights", "best", "worst", "legs", "matches")
	for _, row := range b.Standings(period).Rows {
		out.Count(row.Place).Text(b.Club.Name(row.Player)).Money(row.Net).Money(row.Total).Count(len(row.Nights)).
			Money(row.Best.Net).Money(row.Worst.Net).Count(row.Legs).Count(row.Matches).EndRow()
	}
	return out.Close()
}

// WriteNights writes a row for each player and night, in a file that imports again to the same nets.
// The cash-out includes any amendment and any share of a discrepancy.
func (b *Book) WriteNights(w io.Writer, period calendar.Period, style sheet.Style) error {
	out := sheet.NewWriter(w, style, "date", "night", "player", "buy-in", "cash-out", "net")
	for _, n := range b.In(period) {
		for _, p := range n.Players {
			out.Plain(n.Date.String()).Count(int(n.Number)).Text(b.Club.Name(p.Player))
			if cashOut := p.BuyIn + p.Net; p.BuyIn > 0 && cashOut >= 0 {
				out.Money(p.BuyIn).Money(cashOut)
			} else {
				out.Plain("").Plain("")
			}
			out.Money(p.Net).EndRow()
		}
	}
	return out.Close()
}
