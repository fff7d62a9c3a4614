package cards_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/refusal"
)

func TestEveryCardReadsBackFromEachSpelling(t *testing.T) {
	deck := cards.Deck()
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(deck)))); distinct != cards.DeckSize {
		t.Fatalf("the deck has %d different cards", distinct)
	}
	for _, want := range append(deck, cards.Unseen, cards.Joker) {
		for _, text := range []string{want.String(), want.Label(), strings.ToLower(want.String()), strings.ToUpper(want.String())} {
			if got, err := cards.Parse(text); got != want || err != nil {
				t.Errorf("Parse(%q) = %s, %v", text, got, err)
			}
		}
	}
}

func TestParseListTakesCardsAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{"Ts Ah 2c", "10s,ah, 2C", "10sAh2c", "T♠ A♥ 2♣", "10♠\ufe0fA❤\ufe0f2♧", " ts\u00a0AH\t2c\n"} {
		if got, err := cards.ParseList(text); cards.Format(got) != "Ts Ah 2c" || err != nil {
			t.Errorf("ParseList(%q) = %v, %v", text, got, err)
		}
	}
}

func TestBadCardsAreNamed(t *testing.T) {
	for text, named := range map[string]string{"As 1s": "1s", "0s": "0s", "11s": "11s", "Ax": "Ax", "A s": "A", "AsK": "K", "?s": "?s", "sA": "sA"} {
		_, err := cards.ParseList(text)
		if refusal.CodeOf(err) != refusal.Invalid || !strings.Contains(err.Error(), `"`+named+`"`) {
			t.Errorf("ParseList(%q): %v", text, err)
		}
	}
	for _, text := range []string{"", "As Kd", "A"} {
		if c, err := cards.Parse(text); err == nil {
			t.Errorf("Parse(%q) = %s", text, c)
		}
	}
}

func TestAJokerHasNoRankOrSuitAndIsToldFromTheOther(t *testing.T) {
	both := cards.MustParse("JkJr")
	for _, c := range both {
		if !c.IsJoker() || !c.Seen() || c.Rank() != 0 || c.Suit() != 0 || c.Name() != "joker" {
			t.Errorf("%s is the %s, of rank %d and suit %d", c, c.Name(), c.Rank(), c.Suit())
		}
	}
	for taken, want := range []cards.Card{cards.Joker, cards.SecondJoker, cards.Joker} {
		if got := cards.Joker.Among(func(c cards.Card) bool { return slices.Contains(both[:taken], c) }); got != want {
			t.Errorf("with %d taken, Jk means %s", taken, got)
		}
	}
}

func TestNames(t *testing.T) {
	c := cards.New(cards.Ten, cards.Diamonds)
	got := []string{c.String(), c.Label(), c.Name(), string(c.Suit().Colour()), cards.Six.Plural(), cards.Ace.Plural(), cards.Unseen.Name()}
	if want := []string{"Td", "10♦", "ten of diamonds", "red", "sixes", "aces", "unseen card"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJSON(t *testing.T) {
	type stored struct {
		Cards [2]cards.Card
		Ranks [2]cards.Rank
		Suits [2]cards.Suit
	}
	const text = `{"Cards":["Ts","??"],"Ranks":["T",""],"Suits":["hearts",""]}`
	want := stored{[2]cards.Card{cards.New(cards.Ten, cards.Spades)}, [2]cards.Rank{cards.Ten}, [2]cards.Suit{cards.Hearts}}
	if got, err := json.Marshal(want); string(got) != text || err != nil {
		t.Errorf("wrote %s, %v", got, err)
	}
	var got stored
	if err := json.Unmarshal([]byte(text), &got); got != want || err != nil {
		t.Errorf("read %v, %v", got, err)
	}
}

func FuzzParseList(f *testing.F) {
	for _, seed := range []string{"As Td ??", "10s10h", "T♠,a♡", "1", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		list, err := cards.ParseList(text)
		if err != nil {
			return
		}
		for _, c := range list {
			if c.Seen() && !slices.Contains(cards.Deck(), c) {
				t.Fatalf("%q holds card %d, which is not in the deck", text, c)
			}
		}
		if again, err := cards.ParseList(cards.Labels(list)); !slices.Equal(again, list) || err != nil {
			t.Fatalf("%q read as %v, and then as %v, %v", text, list, again, err)
		}
	})
}
