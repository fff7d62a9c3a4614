package ledger

import (
	"houserules/domain/calendar"
	"houserules/domain/money"
	"houserules/domain/player"
)

// maxPoints is as many nights as a chart can tell apart.
const maxPoints = 48

// Curve is some players' winnings of all time, over a run of nights.
type Curve struct {
	// Dates has the date of each night that is shown.
	Dates []calendar.Date
	Lines []Line
}

// Line is one player's total before the first of a Curve's Dates, and then after each.
type Line struct {
	Player player.ID
	Totals []money.Cents
}

// Curve follows players through a period or, for a month, through the year
// that ends with it. Of many nights it shows some, evenly, and always the last.
func (b *Book) Curve(period calendar.Period, players []player.ID) Curve {
	from := period.First()
	if period.Month != 0 {
		start := from.Time().AddDate(0, -11, 0)
		from = calendar.DateOf(start, start.Location())
	}
	first, end := b.firstFrom(from), b.firstFrom(period.Last()+1)
	c := Curve{Lines: make([]Line, len(players))}
	totals := make([]money.Cents, len(players))
	mark := func() {
		for i, id := range players {
			c.Lines[i] = Line{id, append(c.Lines[i].Totals, totals[i])}
		}
	}
	step := (end-first)/maxPoints + 1
	for i := range end {
		n := &b.Nights[i]
		if i == first {
			mark()
		}
		for j := range n.Players {
			for k, id := range players {
				if n.Players[j].Player == id {
					totals[k] += n.Players[j].Net
				}
			}
		}
		if i >= first && (end-1-i)%step == 0 {
			c.Dates = append(c.Dates, n.Date)
			mark()
		}
	}
	return c
}
