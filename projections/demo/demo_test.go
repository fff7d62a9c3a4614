package demo_test

import (
	"strings"
	"testing"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/domain/sheet"
	"houserules/projections"
	"houserules/projections/demo"
	"houserules/projections/projectionstest"
)

var until = time.Date(2026, time.December, 20, 12, 0, 0, 0, time.UTC)

func filled(t *testing.T, o demo.Options) (*projections.Store, string) {
	t.Helper()
	store := projectionstest.Open(t)
	if err := demo.Fill(t.Context(), store, o); err != nil {
		t.Fatal(err)
	}
	book, err := store.Book(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var nights strings.Builder
	if err := book.WriteNights(&nights, calendar.Period{}, sheet.Commas); err != nil {
		t.Fatal(err)
	}
	return store, nights.String()
}

func TestASeedPlaysTheSameSoundNights(t *testing.T) {
	o := demo.Options{Nights: 3, Hands: 8, Seed: 7, Until: until}
	store, nights := filled(t, o)
	if _, again := filled(t, o); again != nights {
		t.Errorf("the same seed gave\n%s\nand\n%s", nights, again)
	}
	book, err := store.Book(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for i, date := range []calendar.Date{2026_10_02, 2026_11_06, 2026_12_04} {
		if n := book.Nights[i]; n.Date != date || n.State != night.Finished || n.Hands() < 6 || len(n.Players) < 4 {
			t.Errorf("night %d is %+v", i+1, n)
		}
	}
	if unsettled := book.Unsettled(); len(unsettled) != 1 || unsettled[0].Night != 3 {
		t.Errorf("unsettled: %+v", unsettled)
	}
	if report, err := store.Verify(t.Context()); err != nil || !report.OK() {
		t.Errorf("%+v, %v", report, err)
	}
	if err := demo.Fill(t.Context(), store, o); refusal.CodeOf(err) != refusal.Conflict {
		t.Errorf("a second demo: %v", err)
	}
}
