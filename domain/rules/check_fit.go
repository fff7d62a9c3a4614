package rules

import (
	"slices"

	"houserules/domain/words"
)

// This file checks that the triggers and the parts of the judging fit the steps and each other.

func (c *checker) checkFit(e extent) {
	if e.most == 0 {
		return // the steps have a problem, or never reach a judging
	}
	j, ending := c.Judging, c.ending()
	for i, t := range c.Triggers {
		c.in(InTriggers, i+1).need(e.hasUp, "No card is ever face up in a hand, so this could never fire.")
		c.need(ending != Claim, "A game of claims has no triggers.")
		c.need(ending != Again || effects[t.Effect].traits&folding == 0, "Nobody folds in a game that deals again.")
		c.need(ending == Showdown || t.Effect != EndDeal, "A card can end the deal only in a game that ends in a showdown.")
	}
	for i, w := range j.Wilds {
		c.in(InWilds, i+1).fitWild(w, e)
	}
	for i, h := range j.Halves {
		c.in(InHalves, i+1).fitHalf(h, e)
	}
	for i, s := range c.Steps {
		for _, h := range s.Halves {
			c.in(InSteps, i+1).fitHalf(h, e)
		}
	}

	c.in(InJudging, 0)
	split := len(j.Halves) == 2
	c.need(!j.Declare || split, "Declaring needs two halves to choose between.")
	c.need(!j.BothTiesLose || j.Declare, "The rule for tying after declaring both needs declaring.")
	c.need(!j.EqualShares || split, "Equal shares need two halves.")
	c.need(!j.WinBoth || split, "Having to win both halves needs two halves.")
	c.need(!j.WinBoth || !j.Declare && !j.EqualShares && !j.BoardPlays && len(j.Scoop.Ranks) == 0,
		"A pot that goes only to the winner of both halves has no declaring, equal shares, board that plays or hand that wins outright.")
	if slices.Contains(j.Signs, MakesFatal) {
		c.need(e.hasUp, "No card is ever face up in a hand, so a fatal rank could put nobody out.")
		c.need(ending == Showdown, "A fatal rank needs a game that ends in a showdown.")
	}
	c.need(len(j.Wilds)+j.Jokers == 0 || !c.all(func(h Half) bool { return h.Goal == Badugi }), "Nothing is wild in a badugi.")
	c.need(j.Showing.By != ByLow || slices.ContainsFunc(j.Halves, func(h Half) bool { return h.Goal == Low }),
		"The best low showing can open only in a game with a low.")
	c.need(len(j.Scoop.Ranks) <= e.most+j.Board.perPool(), "No pool has enough cards for the hand that wins outright.")
	if j.BoardPlays {
		c.need(j.Board.Shape == Groups, "The board can play only when it lies in groups.")
		c.need(c.all(func(h Half) bool { return h.Goal.Traits().Poker }), "The board can play only for high or low.")
		c.need(c.all(func(h Half) bool { return !h.OwnOnly }), "The board cannot play for a half that has only own cards.")
		c.need(e.fewest+j.Board.perPool() >= 5, "The board would always beat a hand of under five cards, so the game has no way to end.")
	}
	if forPoints := func(h Half) bool { return h.Goal == Points }; slices.ContainsFunc(c.AllHalves(), forPoints) {
		c.need(c.all(forPoints), "A game is played for points in both halves or in neither.")
		c.need(len(j.Wilds)+j.Jokers == 0 && j.DeadSuit == 0 && !j.FewestWilds && !j.hasSpecialHands(),
			"A game of points has no wild cards, dead cards or special hands.")
		c.need(j.Board == Board{}, "A game of points has no board.")
	}
	for _, h := range c.AllHalves() {
		c.need(!h.Goal.Traits().Wager || c.Has(Wagering), "%q is a goal only for betting against the pot.", h.Goal)
	}
	if ending == Again {
		c.need(!split, "A game of guts has one way to win, not two halves.")
		c.need(!j.BoardPlays && j.Scandal.First == 0 && len(j.Scoop.Ranks) == 0,
			"A game of guts cannot have a scandal, a hand that wins outright or a board that plays.")
	}
	if ending == Claim {
		h := j.Halves[0]
		c.need(!split && h.Goal == High && h.Colour == "" && h.AtLeast == "" && len(h.Beats.Ranks) == 0, "Claims are made in plain high hands.")
		c.need(j.Board == Board{} && !j.hasSpecialHands(), "A game of claims has no board and no special hands.")
	}
}

func (j Judging) hasSpecialHands() bool {
	return j.Scandal.First != 0 || j.Glut.Suit != 0 || len(j.Scoop.Ranks) > 0
}

func (c *checker) all(are func(Half) bool) bool {
	return !slices.ContainsFunc(c.AllHalves(), func(h Half) bool { return !are(h) })
}

func (c *checker) fitHalf(h Half, e extent) {
	board := c.Judging.Board
	c.need(!h.OwnOnly || board.perPool() > 0, "Playing only own cards needs a board to leave out.")
	c.need(h.Line <= len(board.Lines.Rows()), "It plays line %d, and the board has %s.", h.Line, words.Count(len(board.Lines.Rows()), "line"))
	pool := e.fewest
	if !h.OwnOnly {
		pool += board.perPool()
	}
	needed := h.MinCards
	if h.Qualifier != 0 || h.AtLeast != "" {
		needed = 5
	}
	c.need(needed <= pool, "It takes %s to claim this half, and a pool has only %s.", words.Count(needed, "card"), words.Number(pool))
	c.need(len(h.Beats.Ranks) <= e.most+c.Judging.Board.perPool(), "No pool has enough cards for the special hand.")
	inHole := h.Goal.Traits().InHole
	if inHole {
		c.need(e.hasDown, "Nobody has a down card left when hands are judged.")
		c.need(h.Suit != c.Judging.DeadSuit, "The hole card's suit is dead, so nobody could claim this half.")
	}
	c.need(c.ending() != Again || !inHole && h.Colour == "" && h.Qualifier == 0 && h.AtLeast == "",
		"Every stayer in a game of guts needs a hand, so it cannot ask for a hole card, a colour or a qualifier.")
	for _, w := range h.Wilds {
		c.fitWild(w, e)
	}
}

func (c *checker) fitWild(w Wild, e extent) {
	board := c.Judging.Board
	oneCentre := board.Shape == Cross || board.Shape == Row && board.Cards%2 == 1
	switch w.Kind {
	case WildRanks, WildCards, WildSuit, LoneOfSuit, LowestHeld, HighestHeld, Running, Elevens: // these fit any deal
	case CentreRank:
		c.need(oneCentre || board.Shape == Ring || board.Shape == Lines && board.perPool()%2 == 1,
			"The centre's rank needs a board with a centre: a cross, a ring, or a row or lines of odd length.")
	case PreviousCentre:
		c.need(oneCentre, "The previous centre needs a board with one centre: a cross or a row of odd length.")
		c.need(c.ending() == Again, "The previous centre needs a game that deals again.")
	case Follows:
		c.need(e.hasUp, "No card is ever face up in a hand, so there is nothing to follow.")
		first, _ := c.Judging.Wild(Follows)
		c.need(slices.Equal(first.Ranks, w.Ranks), "A game can follow only one set of ranks.")
	case LowestDown:
		c.need(e.hasDown, "Nobody has a down card left when hands are judged.")
	}
	personal := slices.Contains([]WildKind{LoneOfSuit, LowestHeld, HighestHeld, LowestDown}, w.Kind)
	c.need(!personal || c.ending() != Claim, "A claim is judged on everybody's cards together, so no wild can be one player's own.")
}
