package question_test

import (
	"fmt"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/question"
	"houserules/domain/rules"
)

// picture writes a sheet's places in order, with an arrow at the one that is next.
func picture(s *question.Sheet) string {
	var places []string
	for i, p := range s.Places {
		text := cards.Format(p.Cards)
		if i == s.At {
			text = strings.TrimSpace(text + " <")
		}
		places = append(places, fmt.Sprintf("[%s]", text))
	}
	return strings.Join(places, "")
}

func TestEnteringASheet(t *testing.T) {
	for _, tc := range []struct {
		game       rules.GameID
		taps, want string
	}{
		{"holdem", "2c 3c 4c 5c 6c As Ad Ks", "[2c 3c 4c 5c 6c][As Ad][Ks <]"},
		{"holdem", "2c 3c 4c 5c 6c -3c", "[2c ?? 4c 5c 6c <][][]"},
		{"holdem", "2c 3c 4c 5c 6c As -3c 9h", "[2c 9h 4c 5c 6c][As <][]"},
		{"two-card-guts", "As Ad Ks Kd", "[As Ad][Ks Kd]"},
		{"two-card-guts", "As Ad undo undo undo", "[<][]"},
		{"two-card-guts", "As Ad Ks Kd add Qs drop", "[Ks Kd][Qs <]"},
		{"two-card-guts", "As Ad drop clear", "[<][]"},
		{"two-card-guts", "As next Ks next next", "[As][Ks]"},
		{"seven-twenty-seven", "As 2s 3s next 4s", "[As 2s 3s][4s <]"},
		{"chicago", "As 2s 3s 4s", "[][As 2s 3s][4s <][][]"},
		{"bullshit", "add As 2s 3s", "[As 2s 3s <]"},
	} {
		s := question.NewSheet(build(t, tc.game, nil, nil), 0, 0)
		buttons := map[string]func(){"undo": s.Undo, "next": s.NoMore, "add": s.Add, "clear": s.Clear, "drop": func() { s.Drop(0) }}
		for tap := range strings.FieldsSeq(tc.taps) {
			if press := buttons[tap]; press != nil {
				press()
			} else if c, ok := strings.CutPrefix(tap, "-"); ok {
				s.Remove(cards.MustParse(c)[0])
			} else if err := s.Put(cards.MustParse(tap)[0]); err != nil {
				t.Fatal(err)
			}
		}
		if got := picture(s); got != tc.want {
			t.Errorf("%s, %s: got %s, want %s", tc.game, tc.taps, got, tc.want)
		}
	}
}

func TestASheetTakesEachCardOnceAndOnlyWhereItFits(t *testing.T) {
	s := question.NewSheet(build(t, "two-card-guts", nil, nil), 2, 0)
	s.Restore(0, cards.MustParse("As Ad Ac"))
	s.Restore(1, cards.MustParse("As Kd"))
	s.Resume()
	if err := s.Put(cards.MustParse("Ad")[0]); err == nil || !strings.Contains(err.Error(), "Player 1 has A♦") {
		t.Errorf("a repeated card: %v", err)
	}
	if s.MoveTo(0); s.Put(cards.MustParse("2c")[0]) == nil || picture(s) != "[As Ad][Kd]" {
		t.Errorf("a full hand took another card: %s", picture(s))
	}
}

func TestOnlyOptionsThatBearOnAShowdownAreAsked(t *testing.T) {
	for id, want := range map[rules.GameID]string{
		"baseball":         "home-run wild-ties",
		"five-card-draw":   "goal wild low qualifier declare both-ties jokers joker wild-ties",
		"three-five-seven": "low-rounds low wild-ties",
		"two-solitudes":    "colour-hand cards wild-ties",
		"royal-scandal":    "wild-ties",
	} {
		game, err := catalogue.Find(id)
		if err != nil {
			t.Fatal(err)
		}
		var names []string
		for _, o := range question.Bearing(game) {
			names = append(names, o.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s, want %s", id, got, want)
		}
	}
}
