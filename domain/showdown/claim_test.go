package showdown_test

import (
	"encoding/json"
	"strings"
	"testing"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

func claim(t *testing.T, text string) showdown.Claim {
	t.Helper()
	c, err := showdown.ParseClaim(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestClaimsAreReadAndSaid(t *testing.T) {
	for text, want := range map[string][2]string{
		"three-of-a-kind":    {"three-of-a-kind", "any three of a kind"},
		"Three of a kind j":  {"three-of-a-kind J", "three jacks"},
		"high-card K":        {"high-card K", "king high"},
		"two-pair 9":         {"two-pair 9", "two pair, nines"},
		"two pair, 94":       {"two-pair 9 4", "two pair, nines and fours"},
		"pair 10 A":          {"pair T A", "a pair of tens with A"},
		"straight flush 9":   {"straight-flush 9", "a straight flush, nine high"},
		"full-house 6 A":     {"full-house 6 A", "a full house, sixes over aces"},
		"heart-flush":        {"heart-flush", "any heart flush"},
		"":                   {"", "no claim"},
		"flush A 10 9 4 2  ": {"flush A T 9 4 2", "a flush, ace high with 10-9-4-2"},
	} {
		c := claim(t, text)
		if got := [2]string{c.String(), c.Name()}; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
		var back showdown.Claim
		stored, err := json.Marshal(c)
		if err != nil || json.Unmarshal(stored, &back) != nil || back != c {
			t.Errorf("%q was stored as %s and came back as %q, %v", text, stored, back, err)
		}
	}
	for _, text := range []string{"trips", "flushy", "pair X", "straight 9 8", "K", "-"} {
		if c, err := showdown.ParseClaim(text); err == nil {
			t.Errorf("%q was read as %q", text, c)
		}
	}
}

func TestImpossibleClaimsAreRefused(t *testing.T) {
	for _, text := range []string{
		"", "high-card 6", "flush 6", "high-card 7 6 5 4 3", "high-card A 5", "straight 4", "two-pair 2", "two-pair 4 9",
		"full-house K K", "pair 9 3", "pair 9 9", "five-of-a-kind", "heart-flush",
	} {
		if showdown.CheckClaim(forHigh(), claim(t, text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestClaimsAscendAndCoverEveryHand(t *testing.T) {
	twisted := forHigh(rules.Wild{Kind: rules.Elevens})
	twisted.DeadSuit = cards.Hearts
	// Beside the 7,462 ordinary hands there are 13 fives of a kind and 1,277 heart flushes.
	for want, j := range map[int]rules.Judging{7462: forHigh(), 7462 + 13 + 1277: twisted} {
		var last showdown.Claim
		whole := 0
		for _, c := range showdown.Claims(j) {
			if !c.Beats(last) || last.Beats(c) || c.Beats(c) || showdown.CheckClaim(j, c) != nil {
				t.Fatalf("%q follows %q", c, last)
			}
			if _, err := showdown.ParseClaim(c.String() + " 2"); err != nil {
				whole++
			}
			last = c
		}
		if whole != want {
			t.Errorf("%d claims name every rank, want %d", whole, want)
		}
	}
}

func TestAClaimStandsOnAnyHandAsGood(t *testing.T) {
	pool := cards.MustParse("9c 9d 4h 4s Kc 2d 7h")
	for text, want := range map[string]bool{
		"pair A": true, "two-pair": true, "two-pair 8 7": true, "two-pair 9 4": true, "two-pair 9 4 K": true,
		"two-pair 9 4 A": false, "two-pair 9 5": false, "two-pair T": false, "three-of-a-kind": false,
	} {
		stands, ruling := showdown.JudgeClaim(forHigh(), claim(t, text), pool)
		if stands != want || ruling.Hands[0].Code != "two-pair 9944K" || strings.HasSuffix(ruling.Why[1], "stands.") != want {
			t.Errorf("%s: %v, %+v", text, stands, ruling)
		}
	}
}

func TestAClaimOnThirtyNineCards(t *testing.T) {
	noSpades := (ranking.SetOf(cards.Deck()...) &^ ranking.OfSuit(cards.Spades)).Cards()
	stands, ruling := showdown.JudgeClaim(forHigh(rules.Wild{Kind: rules.Elevens}), claim(t, "five-of-a-kind A"), noSpades)
	if !stands || ruling.Hands[0].Code != "five-of-a-kind AAAAA" {
		t.Errorf("%v, %+v", stands, ruling)
	}
}
