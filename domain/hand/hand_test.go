package hand_test

import (
	"reflect"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/refusal"
)

func TestDecidingChangesNothing(t *testing.T) {
	const text = "game baseball\nseat A 20, seat B 20\nA 3c\nunfinished"
	h := read(t, text)
	if _, err := h.Decide(hand.Answer{Card: cards.MustParse("4d")[0]}); err != nil {
		t.Fatal(err)
	}
	if _, err := h.Misdeal(); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(h, read(t, text)) {
		t.Error("the hand has changed")
	}
}

func TestAnswersOfTheWrongShapeAreRefused(t *testing.T) {
	const seats = "\nseat A 20, seat B 20\n"
	card := cards.MustParse("9d")[0]
	for _, c := range []struct {
		lines  string
		answer hand.Answer
	}{
		{"game holdem" + seats, hand.Answer{Card: card}},
		{"game holdem" + seats, hand.Answer{Amount: -25}},
		{"game holdem" + seats, hand.Answer{Option: hand.Pay}},
		{"game baseball" + seats, hand.Answer{Card: card, Slot: 1}},
		{"game baseball" + seats, hand.Answer{Option: hand.Scoop, Seat: 1}},
		{"game three-five-seven" + seats, hand.Answer{Seats: []hand.Seat{1, 1}}},
		{"game three-five-seven" + seats, hand.Answer{Seats: []hand.Seat{3}}},
		{"game five-card-draw" + seats + "all check", hand.Answer{Choices: map[hand.Seat]hand.OptionID{1: "1"}}},
		{"game five-card-draw" + seats + "all check", hand.Answer{Choices: map[hand.Seat]hand.OptionID{1: "1", 2: "1", 9: "1"}}},
		{"game hi-jack" + seats + "A Jc, B 2d", hand.Answer{Slots: []hand.SlotID{1}}},
		{"game hi-jack" + seats + "A Jc, B 2d", hand.Answer{Slots: []hand.SlotID{4, 4}}},
		{"game bullshit" + seats, hand.Answer{}},
		{"game holdem\nrecord result" + seats, hand.Answer{Amounts: map[hand.Seat]money.Cents{1: -5}}},
	} {
		events, err := read(t, c.lines+"\nunfinished").Decide(c.answer)
		if refusal.CodeOf(err) != refusal.Invalid || events != nil {
			t.Errorf("%q, answered %+v: %v, %v", c.lines, c.answer, events, err)
		}
	}
}

// A change of rules or of code must never move money that has been paid.
func TestApplyingAPayoutNeverJudgesAgain(t *testing.T) {
	h := readFile(t, "testdata/games/iron-cross.hand")
	var events []event.Event
	for _, e := range h.Log() {
		if began, ok := e.(hand.Began); ok {
			began.Rules.Judging.Wilds, began.Rules.Steps = nil, nil
			e = began
		}
		events = append(events, e)
	}
	for i, p := range hand.Replay(events).Players {
		if p.Stack != h.Players[i].Stack {
			t.Errorf("%s has %s, and was paid up to %s", p.Name, p.Stack, h.Players[i].Stack)
		}
	}
}

func TestASeriesStopsDealingBeforeItHasTooManyEvents(t *testing.T) {
	h := read(t, "game two-card-guts\nseat A 100000, seat B 100000\nunfinished")
	for !h.Over {
		answer := hand.Answer{} // nobody stays
		if p := h.Prompt(); p.Topic == hand.AboutAgain {
			answer.Option = p.Options[0].ID
		}
		events, err := h.Decide(answer)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			h.Apply(e)
		}
	}
	if n := len(h.Log()); n < hand.MaxEvents/2 || n > hand.MaxEvents || h.Verdicts[0].Basis != hand.Chopped {
		t.Errorf("it ended after %d events, with %+v", n, h.Verdicts)
	}
}

func TestAHandRefusesEventsPastItsLimit(t *testing.T) {
	h := read(t, "game holdem\nseat A 20, seat B 20\nunfinished")
	for len(h.Log()) < hand.MaxEvents {
		h.Apply(hand.Restacked{Seat: 1, By: 5})
	}
	if _, err := h.Decide(hand.Answer{Option: hand.Check}); refusal.CodeOf(err) != refusal.TooLarge || !strings.Contains(err.Error(), "void") {
		t.Errorf("got %v", err)
	}
	if _, err := h.CallOff(); err != nil {
		t.Errorf("it cannot be voided: %v", err)
	}
}
