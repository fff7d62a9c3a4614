package ruling_test

import (
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/views/internal/ruling"
)

func TestOnlyTheBestHandIsMarkedAsFined(t *testing.T) {
	table := showdown.Table{
		Judging: rules.Judging{Halves: []rules.Half{{Name: "high", Goal: rules.High}}}, Chip: 5,
		Contenders: []showdown.Contender{{Name: "Ann", Down: cards.MustParse("Ks Kh 4d")}, {Name: "Bob", Down: cards.MustParse("Qs Jh 9c")}},
	}
	judged, err := showdown.Judge(table)
	if err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	if err := ruling.Fine(table, judged).Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	if ann, bob, _ := strings.Cut(page.String(), "<strong>Bob"); !strings.Contains(ann, "is fined") || strings.Contains(bob, "is fined") {
		t.Errorf("the fine is drawn as %s", &page)
	}
}
