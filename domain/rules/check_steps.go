package rules

import (
	"reflect"
	"slices"
	"strings"

	"houserules/domain/cards"
)

// This file checks each step and trigger by itself.

func (c *checker) checkStep(s Step) {
	if !needWord(c, "an action", s.Do, Actions()...) {
		return
	}
	a := actions[s.Do]
	c.needOnly(string(s.Do), "do "+a.reads, s)
	if slices.Contains(strings.Fields(a.reads), "cards") {
		c.needRange("The number of cards", s.Cards, 1, cards.DeckSize)
	}
	if a.fields != nil {
		a.fields(c, s)
	}
	eachAmount(reflect.ValueOf(s), c.needAmount)
}

func (c *checker) checkPass(s Step) {
	c.needRange("The cards passed left", s.Left, 0, cards.DeckSize)
	c.needRange("The cards passed right", s.Right, 0, cards.DeckSize)
	c.need(s.Left != 0 || s.Right != 0, "A pass needs at least one card.")
}

func (c *checker) checkDeal(s Step) {
	for _, n := range []int{s.Down, s.Up} {
		c.need(n >= 0, "A number of cards cannot be negative.")
		c.need(n <= cards.DeckSize, "It deals %d cards each, and the deck has %d.", n, cards.DeckSize)
	}
	c.need(s.Down != 0 || s.Up != 0, "A deal needs at least one card.")
	c.need(!s.Roll || s.Up > 0, "Rolling your own needs an up card to roll.")
	c.need(!s.UpChoice || s.Down == 1 && s.Up == 0 && len(s.FewSeats) == 0,
		"A choice of up or down needs a deal of exactly one down card.")
	c.need(s.UpChoice || s.UpPrice == 0, "A price for taking the card up needs the choice of up or down.")

	var tables []int
	for _, few := range s.FewSeats {
		c.needRange("The players at a small table", few.Seats, MinSeats, MaxSeats)
		c.needRange("The down cards at a small table", few.Down, 1, MaxHand)
		tables = append(tables, few.Seats)
	}
	c.need(distinct(tables), "One size of table is named twice.")
}

func (c *checker) checkStay(s Step) {
	g := s.Guts
	needWord(c, "a fate for a lone stayer", g.Alone, GetsLeg, MeetsDummy, TakesPot)
	needWord(c, "a way for losers to pay", g.Several, PayWinner, MatchPot)
	c.needRange("The stayers' draw", g.Draw, 0, MaxHand)
	c.need(g.DummyCap == 0 || g.Alone == MeetsDummy, "A cap on losing to the dummy needs a dummy.")
	c.need(!g.Private || g.Draw == 0, "Stayers who draw turn their cards up, so they cannot compare in private.")
	c.need(!g.Private || g.Alone != MeetsDummy, "A stayer shows his cards to meet the dummy, so the round cannot be private.")
	if c.need(len(s.Halves) <= 1, "A round of guts has only one way to win.") && len(s.Halves) == 1 {
		c.checkHalf(s.Halves[0])
	}
}

func (c *checker) checkTrigger(t Trigger) {
	if needWord(c, "an effect", t.Effect, Effects()...) {
		c.needOnly(string(t.Effect), "effect rank suit after passed lowest-first "+effects[t.Effect].reads, t)
	}
	c.need((t.Rank == 0 || isRank(t.Rank)) && (t.After == 0 || isRank(t.After)) && (t.Suit == 0 || isSuit(t.Suit)),
		"It names a card that is not in the deck.")
	c.need(t.Effect != EndDeal || t.Rank != 0, "A card that ends the deal needs a rank, or hardly any deal would finish.")
	c.need(t.Effect != PayOrFold || t.Price > 0, "Paying or folding needs a price.")
	eachAmount(reflect.ValueOf(t), c.needAmount)
}
