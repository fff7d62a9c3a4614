package ruling

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/question"
)

func answer(t *testing.T, line string) question.Answer {
	t.Helper()
	q, err := question.ReadLine([]byte(line))
	if err != nil {
		t.Fatal(err)
	}
	a, err := q.Answer()
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestWinnersComeFirstAndDeadHandsLast(t *testing.T) {
	a := answer(t, `{"game":"royal-scandal","twists":["elevens-wild"],"pot":300,"players":[
		{"name":"Ann","down":"Kh Qs Ah","up":"Ad Ac 4d 4h"},{"name":"Bob","down":"2c 2d 3h","up":"Kd Kc Jc 5s"},
		{"name":"Cy","down":"7c 7d 7h","up":"Ks Jd Jh 2s"},{"name":"Zoë","down":"Qc Qd 9h","up":"5c 6d Js Th"}]}`)
	var got []string
	for _, h := range halvesOf(a.Table, a.Ruling) {
		for _, w := range h.rows {
			got = append(got, fmt.Sprintf("%s|%s|%s|%s|%s", h.title, w.who, w.amount, cards.Format(w.spare), w.notes()))
		}
	}
	want := []string{
		"|Zoë|$3|Js|[Q♣ Q♦: queens are wild 6♦ 5♣: they add up to 11]",
		"|Cy|$0|Ks 2s|[]",
		"|Bob|$0|3h 5s|[]",
		"No claim on the pot|Ann|$0|Kh Qs Ah Ad Ac 4d 4h|[]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheNoteOnJokersNamesThemOnce(t *testing.T) {
	for joker, want := range map[string]string{"wild": "Jokers are wild", "bug": "The bug is an ace, or any card of a straight, a flush or a low"} {
		a := answer(t, `{"game":"five-card-draw","options":{"jokers":"2","joker":"`+joker+`"},"pot":100,"players":[
			{"down":"Jk Jr Ah 7d 2c"},{"down":"Ks Kd 9h 5c 3d"}]}`)
		if got := halvesOf(a.Table, a.Ruling)[0].rows[0].notes(); !slices.Equal(got, []string{want}) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	a := answer(t, `{"game":"two-card-guts","pot":100,"players":[{"name":"<b>Zoë</b>","down":"As Ad"},{"down":"Ks Kd"}]}`)
	var page strings.Builder
	if err := View(a.Table, a.Ruling).Render(t.Context(), &page); err != nil {
		t.Fatal(err)
	}
	if strings.Contains(page.String(), "<b>") || !strings.Contains(page.String(), "&lt;b&gt;Zoë&lt;/b&gt; takes $1.") {
		t.Errorf("got %s", page.String())
	}
}
