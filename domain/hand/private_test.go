package hand_test

import (
	"encoding/json"
	"strings"
	"testing"

	"houserules/domain/hand"
)

const privateRound = `
game three-five-seven
seat A 20, seat B 20
stay A B
ask-referee
A shows Qc Qd Qh, B shows Kc Kd Js
correct Js Ks
`

// everything is all that a hand gives away: its fields, its events, and their telling.
func everything(t *testing.T, h *hand.Hand) string {
	t.Helper()
	all, err := json.Marshal([]any{h, h.Log(), h.Prompt()})
	if err != nil {
		t.Fatal(err)
	}
	then := &hand.Hand{}
	for _, e := range h.Log() {
		all = append(all, then.Tell(e)...)
		then.Apply(e)
	}
	return string(all)
}

func TestPrivateCardsStayPrivateUntilTheDealEnds(t *testing.T) {
	secrets := []string{`"Qc"`, `"Ks"`, `"Js"`, "Q♣", "K♠", "queens", "kings"}
	for _, more := range []string{"", "pay", "pay\nstay A", "overrule \"queens beat kings\"\nwinners A", "level showdown"} {
		h := read(t, privateRound+more+"\nunfinished")
		if !h.HasSecrets() || !strings.Contains(everything(t, h), `"Qc"`) {
			t.Fatalf("after %q the hand holds no secret", more)
		}
		public := everything(t, h.Public())
		for _, secret := range secrets {
			if strings.Contains(public, secret) {
				t.Errorf("after %q, anybody can see %s", more, secret)
			}
		}
	}
	h := read(t, privateRound+"pay\nstay A, stay B\nunfinished")
	if h.HasSecrets() || !strings.Contains(everything(t, h.Public()), `"Qc"`) {
		t.Error("the cards are still hidden after the deal")
	}
}

func TestAPrivateCardIsNotGivenAwayAsARepeat(t *testing.T) {
	h := read(t, privateRound+"pay\nstay A B\nask-referee\nB shows Qc\nunfinished")
	if got := h.Held(2)[0].Card.String(); got != "Qc" {
		t.Errorf("B's first card is %s", got)
	}
}
