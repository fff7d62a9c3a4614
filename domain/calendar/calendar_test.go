package calendar_test

import (
	"testing"

	"houserules/domain/calendar"
)

func TestPeriodsKnowTheirEnds(t *testing.T) {
	for _, c := range []struct{ month, year, name, first, last string }{
		{"2024-02", "", "February 2024", "2024-02-01", "2024-02-29"},
		{"2026-12", "", "December 2026", "2026-12-01", "2026-12-31"},
		{"", "2026", "2026", "2026-01-01", "2026-12-31"},
		{"", "", "All time", "0001-01-01", "9999-12-31"},
	} {
		p, err := calendar.ParsePeriod(c.month, c.year)
		if err != nil || p.String() != c.name || p.First().String() != c.first || p.Last().String() != c.last ||
			!p.Holds(p.First()) || !p.Holds(p.Last()) || p.Key() != c.month+c.year {
			t.Errorf("%+v: got %v from %v to %v, %v", c, p, p.First(), p.Last(), err)
		}
	}
}

func TestBadPeriodsAreRefused(t *testing.T) {
	for _, c := range [][2]string{{"2026-13", ""}, {"January", ""}, {"", "26"}, {"", "0000"}, {"2026-01", "2026"}} {
		if p, err := calendar.ParsePeriod(c[0], c[1]); err == nil {
			t.Errorf("%q reads as %v", c, p)
		}
	}
}
