package hand_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"houserules/domain/event"
	"houserules/domain/hand"
)

func retoldFor(events []event.Event, players []hand.Entrant) []event.Event {
	began := events[0].(hand.Began)
	began.Players = players
	h := hand.Replay([]event.Event{began})
	for _, e := range events[1:] {
		h.Apply(h.Retell(e))
	}
	return h.Log()
}

// storedSentences is all that the referee put into stored sentences.
func storedSentences(events []event.Event) (sentences []string) {
	for _, e := range events {
		var verdicts []hand.Verdict
		switch e := e.(type) {
		case hand.Ruled:
			verdicts = e.Verdicts
		case hand.Overruled:
			verdicts = e.Verdicts
		case hand.Corrected:
			sentences = append(sentences, e.Flags...)
		}
		for _, v := range verdicts {
			sentences = append(sentences, v.Ruling.Why...)
		}
	}
	return sentences
}

func TestEveryWrittenHandIsRetoldInOtherNamesAndBack(t *testing.T) {
	for _, file := range written(t) {
		h := readFile(t, file)
		players := h.Log()[0].(hand.Began).Players
		others := slices.Clone(players)
		var back []string
		for i := range others {
			others[i].Name = fmt.Sprintf("<%d>", i)
			back = append(back, others[i].Name, players[i].Name)
		}
		renamed := retoldFor(h.Log(), others)
		if !reflect.DeepEqual(retoldFor(renamed, players), h.Log()) {
			t.Errorf("%s is not the same after a rename is taken back", file)
		}
		was := storedSentences(h.Log())
		for i, sentence := range storedSentences(renamed) {
			old := func(word string) bool {
				return slices.ContainsFunc(players, func(p hand.Entrant) bool { return p.Name == word })
			}
			words := strings.FieldsFunc(sentence, func(r rune) bool { return strings.ContainsRune(" ,.'", r) })
			if strings.NewReplacer(back...).Replace(sentence) != was[i] || slices.ContainsFunc(words, old) {
				t.Errorf("%s: %q became %q", file, was[i], sentence)
			}
		}
	}
}

func TestARulingThatWouldGoAnotherWayTodayKeepsItsWords(t *testing.T) {
	h := read(t, `game five-card-draw
		seat Ann 20, seat Bob 20
		record showdown; contenders Ann Bob; Ann puts-in 2, Bob puts-in 2
		Ann shows Qs Qh 7d 5c 3h, Bob shows Ks Kh 6c 4d 2d; pay`)
	v := h.Verdicts[0]
	v.Ruling.Shares[0].Contender = 1 - v.Ruling.Shares[0].Contender
	h.Players[1].Name = "Robert"
	if got := h.Renamed(v); !reflect.DeepEqual(got.Ruling, v.Ruling) || got.Table.Contenders[slices.Index(v.Seats, 2)].Name != "Robert" {
		t.Errorf("it became %+v", got)
	}
}
