package games_test

import (
	"net/url"
	"slices"
	"testing"

	"houserules/domain/role"
	"houserules/http/internal/tabletest"
)

func TestTypedWildsAreShownAsButtonsAndDealtAlike(t *testing.T) {
	site := seated(t, "Ann", "Bob")
	dealer, table := site.Pair(role.Dealer), tabletest.NewDealer(t, site)
	for typed, want := range map[string]struct {
		sent  []string
		dealt string
	}{
		"":            {[]string{"none"}, ""},
		"2, js jh kh": {[]string{"2", "Jh Js", "Kh", "none"}, "2 Jh Kh Js"},
		"10 js kd":    {[]string{"T", "Kd", "Js", "none"}, "T Kd Js"},
	} {
		page := dealer.Get("/games/five-card-draw?option.wild="+url.QueryEscape(typed)).OK().Says("One-eyed jacks", "Suicide king")
		if got := page.Form("/table/deal")["option.wild"]; !slices.Equal(got, want.sent) {
			t.Errorf("%q is sent as %q, want %q", typed, got, want.sent)
		}
		page.Submit("/table/deal", nil).OK()
		if got := table.Night().Hand.Rules.Options["wild"]; got != want.dealt {
			t.Errorf("%q is dealt as %q, want %q", typed, got, want.dealt)
		}
		table.Tap("void").OK()
	}
}
