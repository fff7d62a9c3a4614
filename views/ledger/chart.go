package ledger

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/words"
)

// maxLines is as many lines as colours and labels can keep apart.
const maxLines = 8

// frame is a chart's size, in pixels at which its text is readable.
type frame struct {
	class         string
	width, height int
	// names is the room on the right for the players' names, and nameLength what fits in it.
	names, nameLength int
	dates             int
}

// Text cannot be left to shrink with the picture, so a phone gets a drawing of its own.
var frames = []frame{
	{class: "ledger-chart-wide", width: 880, height: 340, names: 200, nameLength: 11, dates: 6},
	{class: "ledger-chart-narrow", width: 350, height: 280, names: 92, nameLength: 7, dates: 3},
}

const (
	axisRoom  = 54
	topRoom   = 12
	dateRoom  = 26
	labelStep = 17
)

// plot is a curve laid out in a frame.
type plot struct {
	frame
	left, right int
	levels      []level
	ticks       []tick
	lines       []line
}

type level struct {
	amount money.Cents
	y      int
}

type tick struct {
	label string
	x     int
}

type line struct {
	class, points, name string
	total               money.Cents
	endY, labelY        int
}

func layOut(b *ledger.Book, c ledger.Curve, f frame) plot {
	p := plot{frame: f, left: axisRoom, right: f.width - f.names}
	low, high, step := scaleOf(c)
	y := func(amount money.Cents) int {
		return topRoom + int(math.Round(float64(high-amount)/float64(high-low)*float64(f.height-topRoom-dateRoom)))
	}
	x := func(i int) int { return p.left + i*(p.right-p.left)/len(c.Dates) }
	for amount := low; amount <= high; amount += step {
		p.levels = append(p.levels, level{amount, y(amount)})
	}
	layout := "Jan 2006"
	if c.Dates[len(c.Dates)-1].Time().Sub(c.Dates[0].Time()).Hours() < 24*300 {
		layout = "2 Jan"
	}
	for i, every := len(c.Dates), (len(c.Dates)+f.dates-1)/f.dates; i > 0; i -= every {
		p.ticks = append(p.ticks, tick{label: c.Dates[i-1].Time().Format(layout), x: x(i)})
	}
	names := shortNames(b, c.Lines, func(l ledger.Line) player.ID { return l.Player }, f.nameLength)
	for i, l := range c.Lines {
		var points []byte
		for j, total := range l.Totals {
			points = append(strconv.AppendInt(points, int64(x(j)), 10), ',')
			points = append(strconv.AppendInt(points, int64(y(total)), 10), ' ')
		}
		total := l.Totals[len(l.Totals)-1]
		p.lines = append(p.lines, line{
			class: "ledger-line-" + number(i), points: string(points), name: names[i], total: total, endY: y(total),
		})
	}
	spaceLabels(p.lines, f.height-dateRoom)
	return p
}

// scaleOf finds round bounds that hold zero and every total, about five steps apart.
func scaleOf(c ledger.Curve) (low, high, step money.Cents) {
	for _, l := range c.Lines {
		low, high = min(low, slices.Min(l.Totals)), max(high, slices.Max(l.Totals))
	}
	for power := money.Cents(100); step == 0; power *= 10 {
		for _, times := range []money.Cents{1, 2, 5} {
			if step == 0 && (high-low)/(power*times) < 6 {
				step = power * times
			}
		}
	}
	return -((step - 1 - low) / step) * step, max((high+step-1)/step, 1) * step, step
}

// spaceLabels puts each name by the end of its line, moving those that would overlap.
func spaceLabels(lines []line, bottom int) {
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.total, a.total) })
	next := topRoom
	for i := range lines {
		lines[i].labelY = max(lines[i].endY, next)
		next = lines[i].labelY + labelStep
	}
	for i := len(lines) - 1; i >= 0; i-- {
		lines[i].labelY = min(lines[i].labelY, bottom)
		bottom = lines[i].labelY - labelStep
	}
}

// shortNames cuts the names of players who are shown together, and keeps them apart from all the club's others.
func shortNames[T any](b *ledger.Book, shown []T, who func(T) player.ID, most int) []string {
	names := make([]string, len(shown))
	for i, one := range shown {
		names[i] = b.Club.Name(who(one))
	}
	for _, p := range b.Club.Players() {
		if slices.ContainsFunc(names[:len(shown)], func(name string) bool { return name[0] == p.Name[0] }) {
			names = append(names, p.Name)
		}
	}
	return words.Shorten(names, most)[:len(shown)]
}
