package hand_test

import (
	"encoding/json"
	"reflect"
	"testing"

	"houserules/domain/hand"
	"houserules/domain/rules"
)

// wipe zeroes all that a caller can reach from a value, but for the game's rules.
func wipe(v reflect.Value) {
	switch {
	case !v.CanSet() || v.Type() == reflect.TypeFor[rules.Judging]():
		return
	case v.Kind() == reflect.Pointer:
		wipe(v.Elem())
	case v.Kind() == reflect.Slice:
		for i := range v.Len() {
			wipe(v.Index(i))
		}
	case v.Kind() == reflect.Struct:
		for _, field := range v.Fields() {
			wipe(field)
		}
	}
	v.SetZero()
}

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestAKeptPromptIsNeverStaleAndNoCallerCanChangeIt(t *testing.T) {
	for _, name := range written(t) {
		kept, plain := &hand.Hand{}, &hand.Hand{}
		for i, e := range readFile(t, name).Log() {
			kept.Apply(e)
			plain.Apply(e)
			want := asJSON(t, plain.Prompt())
			if got := asJSON(t, kept.Prompt()); got != want {
				t.Fatalf("%s: event %d left the prompt at %s, and it is %s", name, i, got, want)
			}
			kept.KeepPrompt()
			wipe(reflect.ValueOf(kept.Prompt()).Elem())
			if got := asJSON(t, kept.Prompt()); got != want {
				t.Fatalf("%s: after event %d a caller made the prompt %s, and it is %s", name, i, got, want)
			}
		}
	}
}

func TestACloneWorksItsPromptOutAfresh(t *testing.T) {
	h := read(t, "game five-card-draw\nseat A 20, seat B 20\nunfinished")
	h.KeepPrompt()
	renamed := h.Clone()
	renamed.Players[0].Name = "Ann"
	if was, now := h.Prompt().Say, renamed.Prompt().Say; was != "A opens the betting." || now != "Ann opens the betting." {
		t.Errorf("the hand says %q, and its clone %q", was, now)
	}
}

// The players are given each other's cards, which only a second judging would notice.
func TestAPayoutIsTheRulingThatWasKept(t *testing.T) {
	h := read(t, "game five-card-draw\nseat A 20, seat B 20\nall check\nA draws 0, B draws 0\nall check\n"+
		"A shows Ac Ad As 2c 3d, B shows Kc Kd Ks 4c 5d\nunfinished")
	h.KeepPrompt()
	for i := range h.Slots {
		h.Slots[i].Holder = 3 - h.Slots[i].Holder
	}
	events, err := h.Decide(hand.Answer{Option: hand.Pay})
	if err != nil || events[1] != (hand.Paid{Seat: 1, Amount: 50, Half: "high"}) {
		t.Errorf("got %+v, %v", events, err)
	}
}
