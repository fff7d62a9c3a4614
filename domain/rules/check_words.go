package rules

import (
	"maps"
	"slices"

	"houserules/domain/cards"
)

// This file checks each part of the judging by itself.

func (c *checker) checkJudging() {
	j := c.Judging
	c.in(InBoard, 0).checkBoard(j.Board)
	c.checkSigns(j)

	if c.in(InHalves, 0).need(len(j.Halves) == 1 || len(j.Halves) == 2, "A game has one or two ways to win, not %d.", len(j.Halves)) {
		for i, h := range j.Halves {
			c.in(InHalves, i+1).checkHalf(h)
			c.need(i == 0 || h.Name != j.Halves[0].Name, "The two halves need different names.")
		}
	}
	c.in(InWilds, 0).needRange("The number of jokers", j.Jokers, 0, MaxJokers)
	c.need(!j.Bug || j.Jokers > 0, "The bug needs a joker in the deck.")
	if c.needFewWilds(j.Wilds) {
		for i, w := range j.Wilds {
			c.in(InWilds, i+1).checkWild(w)
		}
	}

	c.in(InJudging, 0).need(j.DeadSuit == 0 || isSuit(j.DeadSuit), "The dead suit is not in the deck.")
	if j.Scandal != (Scandal{}) {
		c.need(isRank(j.Scandal.First) && isRank(j.Scandal.Second) && j.Scandal.First != j.Scandal.Second,
			"A scandal needs two different ranks.")
	}
	if j.Glut != (Glut{}) {
		c.need(isSuit(j.Glut.Suit), "Name the suit that a hand can have too many of.")
		c.needRange("The cards of a suit that are too many", j.Glut.Cards, 1, MaxHand)
	}
	c.checkHolding(j.Scoop)
	if j.Showing.By != "" {
		needWord(c, "a ranking of up cards", j.Showing.By, ByLow, ByColour, ByTotal)
	}
}

func (c *checker) checkHolding(h Holding) {
	if h.Name == "" && len(h.Ranks) == 0 {
		return
	}
	c.needSlug("The name of a special hand", h.Name)
	c.needRanks("the special hand", h.Ranks)
	c.need(len(h.Ranks) <= 5, "A special hand has at most five cards.")
}

var wildReads = map[WildKind]string{
	WildRanks: "ranks", WildCards: "cards", WildSuit: "suit", LoneOfSuit: "suit",
	CentreRank: "", PreviousCentre: "ranks", LowestHeld: "", HighestHeld: "", LowestDown: "",
	Follows: "ranks", Running: "", Elevens: "",
}

// WildKinds lists every kind of wild, in alphabetical order.
func WildKinds() []WildKind { return slices.Sorted(maps.Keys(wildReads)) }

func (c *checker) needFewWilds(wilds []Wild) bool {
	return c.need(len(wilds) <= MaxWilds, "There can be at most %d rules for wilds; there are %d.", MaxWilds, len(wilds))
}

func (c *checker) checkWild(w Wild) {
	if !needReads(c, "a kind of wild", w.Kind, wildReads, "kind", w) {
		return
	}
	switch w.Kind {
	case WildRanks:
		c.needRanks("the wild cards", w.Ranks)
	case Follows:
		c.needRanks("the cards to follow", w.Ranks)
	case PreviousCentre:
		if len(w.Ranks) > 0 {
			c.needRanks("the first deal's wild cards", w.Ranks)
		}
	case WildCards:
		strange := slices.ContainsFunc(w.Cards, func(card cards.Card) bool { return !isRank(card.Rank()) || !isSuit(card.Suit()) })
		c.need(len(w.Cards) > 0 && !strange, "Name the wild cards, like Js Jh.")
		c.need(distinct(w.Cards), "A wild card is named twice.")
	case WildSuit, LoneOfSuit:
		c.need(isSuit(w.Suit), "Name the suit of the wild cards.")
	case CentreRank, LowestHeld, HighestHeld, LowestDown, Running, Elevens: // these read nothing
	}
}
