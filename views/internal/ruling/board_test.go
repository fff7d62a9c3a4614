package ruling_test

import (
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/views/internal/ruling"
)

func TestTheBoardIsMarkedAsWinningAPotOfNothing(t *testing.T) {
	table := showdown.Table{
		Judging: rules.Judging{
			Board: rules.Board{Shape: rules.Groups, Cards: 6, Groups: 2}, BoardPlays: true,
			Halves: []rules.Half{{Name: "high", Goal: rules.High}},
		},
		Public:     showdown.Public{Board: cards.MustParse("As Ah 2d Ad Ac 7h")},
		Contenders: []showdown.Contender{{Name: "Ann", Down: cards.MustParse("Ks 9h 4d")}}, Chip: 5,
	}
	judged, err := showdown.Judge(table)
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := ruling.View(table, judged).Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(page.String(), "wins: its share carries") {
		t.Errorf("the board's win is drawn as %s", &page)
	}
}
