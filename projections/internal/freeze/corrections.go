package main

import (
	"math/rand/v2"

	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/simulate"
)

// corrections discards one night, and on the next puts right each kind of entry of money.
func corrections(t *table) {
	const ann, bob, cy, dee player.ID = 1, 2, 3, 4
	t.begin()
	t.do(t.Discard())

	t.begin()
	game, err := catalogue.Build("holdem", nil, nil)
	t.do(nil, err)
	t.do(t.BuyIn(ann, 10_00, false))
	t.do(t.Deal(game, rules.DefaultStakes(), hand.Everything, nameOf))
	t.do(t.CashOut(cy, night.Count{Amount: t.Stack(cy)}, 3_25))
	t.do(t.Play((*hand.Hand).CallOff))
	if t.err != nil {
		return
	}
	bought := t.Purchases()
	t.do(t.CorrectBuyIn(bought[len(bought)-1].Entry, night.BoughtIn{Player: bob, Amount: 5_00, OnTab: true}))
	t.do(t.AddBuyIn(night.BoughtIn{Player: cy, Amount: 5_00}, false))
	t.do(t.CorrectLeaving(t.Leavings()[0].Entry, 24_75, 13_25))
	t.do(t.CashOut(bob, night.Count{Amount: 1_00}, 0))
	t.do(t.StrikeLeaving(t.Leavings()[1].Entry))

	t.do(t.Deal(game, rules.DefaultStakes(), hand.ResultOnly, nameOf))
	t.do(t.Recount(dee, 15_00))
	players := simulate.NewPlayers(rand.New(rand.NewPCG(1, 0)), simulate.Friendly)
	for t.err == nil && t.InPlay() {
		t.do(t.Answer(players.Answer(t.Hand)))
	}
	t.end()
}
