package table_test

import (
	"slices"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// The test knows no game: it answers whatever the screen asks. It turns the tablet, or picks up a phone, between games.
func TestEveryGameIsPlayedToItsPayout(t *testing.T) {
	site := webtest.Start(t)
	d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
	for _, seat := range []string{"1", "2", "3"} {
		d.Tap("buy-in", "player", seat, "amount", "500").OK()
	}
	f := tablet(t, site)
	var calls [][]string
	for _, g := range catalogue.Games() {
		calls = append(calls, []string{"game", string(g.ID)})
	}
	calls = append(calls, []string{"game", "seven-twenty-seven", "option.auction", "on"})

	asked := map[hand.PromptKind]bool{}
	for i, call := range calls {
		f.Resize(browsertest.Sizes[i%len(browsertest.Sizes)])
		d.Tap("deal", call...).OK()
		f.Reload()
		scrolls, audited := f.Scrolls(), map[hand.PromptKind]bool{}
		f.PlayUntil(players(uint64(i), simulate.Style{Fold: 0.05, Raise: 0.05}), func(p *hand.Prompt) bool {
			if !audited[p.Kind] {
				f.Audit()
			}
			asked[p.Kind], audited[p.Kind] = true, true
			return false
		})
		f.WaitText("deals, and chooses the game.")
		played := d.Night().Played[i]
		var net money.Cents
		for _, o := range played.Players {
			net += o.Net
		}
		if !played.Over || played.Void || played.Pot == 0 || net != 0 {
			t.Errorf("%s ended as %+v", played.Name, played)
		}
		if f.Scrolls() > scrolls {
			t.Errorf("%s needed scrolling to answer a prompt", played.Name)
		}
	}
	kinds := []hand.PromptKind{
		hand.EnterCard, hand.MakeBet, hand.PickPlayers, hand.PickCards, hand.PickOption, hand.EverybodyChooses, hand.NameAmount, hand.NameHand,
	}
	if missed := slices.DeleteFunc(kinds, func(k hand.PromptKind) bool { return asked[k] }); len(missed) > 0 {
		t.Errorf("no game asked for %v", missed)
	}
}
