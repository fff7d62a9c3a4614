package question_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"slices"
	"testing"

	"houserules/domain/question"
)

func answer(line []byte) (question.Answer, error) {
	q, err := question.ReadLine(line)
	if err != nil {
		return question.Answer{}, err
	}
	return q.Answer()
}

// rule answers a line that must be good, as a program reading the judge command would see it.
func rule(t testing.TB, line []byte) (o outcome, why string) {
	t.Helper()
	a, err := answer(line)
	if err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	checkCards(t, a)
	text, err := json.Marshal(a.Reply())
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(text, &o); err != nil {
		t.Fatal(err)
	}
	return o, a.Reply().Why
}

// checkCards holds a ruling's cards against its codes: each is on the table, plays once, and has the rank written.
func checkCards(t testing.TB, a question.Answer) {
	t.Helper()
	for _, hand := range a.Ruling.Hands {
		available := slices.Concat(a.Table.Public.Board, a.Table.Public.Shared)
		if hand.Contender >= 0 {
			c := a.Table.Contenders[hand.Contender]
			available = slices.Concat(available, c.Down, c.Up)
		}
		var letters []byte
		for _, played := range hand.Cards {
			sum := 0
			for _, c := range played.Printed {
				i := slices.Index(available, c)
				if i < 0 {
					t.Fatalf("%s plays %s, which is not there or has been used: %+v", hand.Code, c, a.Table)
				}
				available, sum = slices.Delete(available, i, i+1), sum+c.Rank().AceLow()
			}
			if len(played.Printed) > 1 && sum != 11 || played.As.Seen() != (played.Wild != "") {
				t.Fatalf("%s plays %+v", hand.Code, played)
			}
			as := played.As
			if !as.Seen() {
				as = played.Printed[0]
			}
			letters = append(letters, as.Rank().String()...)
		}
		if _, want, ok := bytes.Cut([]byte(hand.Code), []byte(" ")); ok && !bytes.Equal(letters, want) {
			t.Fatalf("%s is laid out as %s: %+v", hand.Code, letters, a.Table)
		}
	}
}

type recorded struct {
	Case json.RawMessage `json:"case"`
	Want outcome         `json:"want"`
}

func recordedCases(t testing.TB) (cases []recorded) {
	t.Helper()
	var file []byte
	for _, name := range []string{"showdowns", "more-showdowns"} {
		lines, err := os.ReadFile("testdata/" + name + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		file = append(file, lines...)
	}
	for line := range bytes.Lines(file) {
		var c recorded
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

// The file leaves out a hand that could be written in two ways, such as a total of 22 or 32.
func TestRecordedShowdowns(t *testing.T) {
	for i, c := range recordedCases(t) {
		got, why := rule(t, c.Case)
		agrees := maps.Equal(got.Payouts, c.Want.Payouts) && got.Carry == c.Want.Carry && reflect.DeepEqual(got.Stands, c.Want.Stands)
		for name, hands := range c.Want.Hands {
			for half, code := range hands {
				agrees = agrees && got.Hands[name][half] == code
			}
		}
		if !agrees {
			t.Errorf("line %d: %s\n got %+v\nwant %+v\n%s", i+1, c.Case, got, c.Want, why)
		}
	}
}

func TestABetInBetweenWithAnAceIsRuledBothWays(t *testing.T) {
	_, why := rule(t, []byte(`{"game":"in-between","board":"5c","players":[{"name":"A","down":"Ac 9d"},{"name":"B","down":"2c 9h"}]}`))
	want := "A loses: 5♣ is outside 9♦ and A♣ (high). B wins: 5♣ is between 2♣ and 9♥. If the ace was called low, A wins: 5♣ is between A♣ (low) and 9♦."
	if why != want {
		t.Errorf("got %s", why)
	}
}
