package table_test

import (
	"sync"
	"testing"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/role"
	"houserules/domain/simulate"
	"houserules/http/internal/browsertest"
	"houserules/http/internal/tabletest"
	"houserules/http/internal/webtest"
)

// The test knows no game: it answers whatever the screen asks. The screens share the games out,
// and play side by side, because a finger spends much of its time waiting out the guard against double taps.
func TestEveryGameIsPlayedToItsPayout(t *testing.T) {
	t.Parallel()
	calls := [][]string{
		{"game", "seven-twenty-seven", "option.auction", "on", "level", "everything"},
		{"game", string(club.AnotherGame), "name", "Bourré", "level", "chips"},
		{"game", "five-card-stud", "option.jokers", "2", "option.buy", "1", "level", "everything"},
		{"game", "in-between", "level", "everything"},
		{"game", "night-baseball", "level", "everything"},
	}
	// The levels take turns. Bullshit is played in full, because no other game asks for the name of a hand.
	turns := append(hand.Levels(), hand.Everything, hand.Everything, hand.Everything, hand.ChipsOnly)
	for i, g := range catalogue.Games() {
		level := turns[i%len(turns)]
		if g.ID == "bullshit" {
			level = hand.Everything
		}
		calls = append(calls, []string{"game", string(g.ID), "level", string(level)})
	}

	var asked sync.Map
	for first, size := range browsertest.Sizes {
		t.Run(size.String(), func(t *testing.T) {
			t.Parallel()
			site := webtest.Start(t)
			d := tabletest.Start(t, site, "Ann", "Bob", "Cat")
			for _, seat := range []string{"1", "2", "3"} {
				d.Tap("buy-in", "player", seat, "amount", "500").OK()
			}
			f := tabletest.Sit(t, site, browsertest.Open(t, site, role.Dealer, size))
			for i := first; i < len(calls); i += len(browsertest.Sizes) {
				d.Tap("deal", calls[i]...).OK()
				f.Reload()
				for kind := range playToPayout(t, d, f, uint64(i)) {
					asked.Store(kind, true)
				}
			}
		})
	}
	t.Cleanup(func() {
		for _, kind := range []hand.PromptKind{
			hand.EnterCard, hand.MakeBet, hand.PickPlayers, hand.PickCards, hand.PickOption, hand.EverybodyChooses, hand.NameAmount, hand.NameHand,
			hand.EnterRound, hand.MoveChips, hand.MakeWager,
		} {
			if _, ok := asked.Load(kind); !ok {
				t.Errorf("no game asked for %v", kind)
			}
		}
	})
}

// playToPayout plays the hand on the screen, audits the first prompt of each kind, and returns those kinds.
func playToPayout(t *testing.T, d *tabletest.Dealer, f *tabletest.Finger, seed uint64) map[hand.PromptKind]bool {
	t.Helper()
	scrolls, audited, number := f.Scrolls(), map[hand.PromptKind]bool{}, len(d.Night().Played)
	f.PlayUntil(players(seed, simulate.Style{Fold: 0.05, Raise: 0.05, InOneGo: 0.6}), func(p *hand.Prompt) bool {
		if !audited[p.Kind] {
			f.Audit()
		}
		audited[p.Kind] = true
		return false
	})
	f.WaitText("deals, and chooses the game.")
	played := d.Night().Played[number-1]
	var net money.Cents
	for _, o := range played.Players {
		net += o.Net
	}
	if !played.Over || played.Void || played.Pot == 0 && played.Level.HasAmounts() || net != 0 {
		t.Errorf("%s ended as %+v", played.Name, played)
	}
	if f.Scrolls() > scrolls {
		t.Errorf("%s needed scrolling to answer a prompt", played.Name)
	}
	return audited
}
