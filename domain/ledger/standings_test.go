package ledger_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"houserules/domain/calendar"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/sheet"
)

func (s *scene) wantStandings(period calendar.Period, want string) {
	s.t.Helper()
	var rows []string
	for _, row := range s.book().Standings(period).Rows {
		rows = append(rows, fmt.Sprint(row.Place, " ", s.club.Name(row.Player), " ", row.Net, " ", row.Total, " in ", len(row.Nights)))
	}
	if got := strings.Join(rows, "; "); got != want {
		s.t.Errorf("%v\n got %s\nwant %s", period, got, want)
	}
}

func threeMonths(t *testing.T) *scene {
	s := newScene(t)
	s.now = time.Date(2025, 12, 9, 20, 0, 0, 0, time.UTC)
	s.play(1000, -400, -600)
	s.play(-300, 300)
	s.play(-200, 100, 100)
	return s
}

func TestStandingsByMonthYearAndAllTime(t *testing.T) {
	s := threeMonths(t)
	s.wantStandings(calendar.Period{Year: 2026, Month: time.January}, "1 Bob $3 −$1 in 1; 2 Ann −$3 $7 in 1")
	s.wantStandings(calendar.Period{Year: 2026, Month: time.February}, "1 Bob $1 $0 in 1; 1 Cy $1 −$5 in 1; 3 Ann −$2 $5 in 1")
	s.wantStandings(calendar.Period{Year: 2026}, "1 Bob $4 $0 in 2; 2 Cy $1 −$5 in 1; 3 Ann −$5 $5 in 2")
	s.wantStandings(calendar.Period{}, "1 Ann $5 $5 in 3; 2 Bob $0 $0 in 3; 3 Cy −$5 −$5 in 2")
	s.wantStandings(calendar.Period{Year: 2024}, "")

	b, year := s.book(), calendar.Period{Year: 2026}
	if row, _ := b.Standings(year).Of(cy); !slices.Equal(row.Parts, []ledger.Part{{Total: -600}, {Nights: 1, Net: 100, Total: -500}}) {
		t.Errorf("Cy's months: %+v", row.Parts)
	}
	if row, _ := b.Standings(calendar.Period{}).Of(ann); row.Best.Night != 1 || row.Worst.Night != 2 {
		t.Errorf("Ann: %+v", row)
	}
	if line := b.Curve(year, []player.ID{ann}).Lines[0]; !slices.Equal(line.Totals, []money.Cents{1000, 700, 500}) {
		t.Errorf("Ann's curve: %v", line)
	}
}

func TestAMergeAddsUpAndComesUndone(t *testing.T) {
	s := threeMonths(t)
	s.inClub(s.club.Merge(cy, bob))
	s.wantStandings(calendar.Period{}, "1 Ann $5 $5 in 3; 2 Bob −$5 −$5 in 3")
	s.wantDue(1, "Bob pays Ann $10")
	s.inClub(s.club.Unmerge(cy))
	s.wantStandings(calendar.Period{}, "1 Ann $5 $5 in 3; 2 Bob $0 $0 in 3; 3 Cy −$5 −$5 in 2")
}

func TestStandingsAsCSV(t *testing.T) {
	s := threeMonths(t)
	s.inClub(s.club.Rename(ann, "=1+1"))
	var got strings.Builder
	if err := s.book().WriteStandings(&got, calendar.Period{Year: 2026, Month: time.January}, sheet.Semicolons); err != nil {
		t.Fatal(err)
	}
	want := "\ufeffplace;player;net;cumulative;nights;best;worst;legs;matches\r\n1;Bob;3,00;-1,00;1;3,00;3,00;0;0\r\n2;'=1+1;-3,00;7,00;1;-3,00;-3,00;0;0\r\n"
	if got.String() != want {
		t.Errorf("got %q", got.String())
	}
}
