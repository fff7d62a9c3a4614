package sheet_test

import (
	"strings"
	"testing"
	"time"

	"houserules/domain/club"
	"houserules/domain/player"
	"houserules/domain/sheet"
)

func TestApostrophesOfAnyStyleAreOnePerson(t *testing.T) {
	got, err := sheet.Read([]byte("date,player,net\n2026-01-09,O'Neil,5\n2026-01-09,Bob,-5\n2026-01-16,O’Neil,-2\n2026-01-16,Bob,2\n"), nil, time.UTC)
	if err != nil || strings.Count(summary(got), "O'Neil") != 2 {
		t.Fatalf("got %v, %v", got, err)
	}
}

func TestAClubsOwnNamesAreReadAsItKnowsThem(t *testing.T) {
	c, file := club.New(), "date,player,net\n"
	names := []string{"O'Neil", "O’Neil", "\u3164", "The cash box", "\u202eboB", "Ann", "Ann\u2800"}
	for i, name := range names {
		c = c.After(club.PlayerAdded{Player: player.ID(i + 1), Name: name})
		file += "2026-01-09," + name + ",0\n"
	}
	got, err := sheet.ReadFor(c, []byte(file), nil)
	if err != nil || len(got.Nights[0].Results) != len(names) {
		t.Fatalf("got %v, %v", got, err)
	}
	for i, r := range got.Nights[0].Results {
		if p, _ := c.OnceNamed(r.Name); p.ID != player.ID(i+1) {
			t.Errorf("%+q is read as %+q, who is player %d", names[i], r.Name, p.ID)
		}
	}
	if _, err := sheet.Read([]byte(file), nil, time.UTC); err == nil || !strings.Contains(err.Error(), "Line 4") {
		t.Errorf("for a new club: %v", err)
	}
}

func TestAFileInSeveralCurrenciesMustHaveTheClubs(t *testing.T) {
	const file = "date,player,net,currency\n2026-01-09,Ann,5,$\n2026-01-09,Bob,-5,$\n"
	if _, err := sheet.Read([]byte(file), nil, time.UTC); err != nil {
		t.Error(err)
	}
	_, err := sheet.Read([]byte(strings.ReplaceAll(file, "$", "£")+"2026-01-16,Ann,0,€\n"), nil, time.UTC)
	if err == nil || !strings.Contains(err.Error(), `Line 4: "€" is another currency`) {
		t.Errorf("got %v", err)
	}
}
