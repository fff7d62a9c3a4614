package rules

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/words"
)

// This file checks that the steps can be played in their order, and come to an end.

// Ends reports whether the action is one with which a game ends.
func (a Action) Ends() bool { return a == Showdown || a == Claim || a == Again }

// ending returns what the last step does.
func (r Rules) ending() Action {
	if len(r.Steps) == 0 {
		return ""
	}
	return r.Steps[len(r.Steps)-1].Do
}

func (c *checker) checkEnding() {
	last, ending := len(c.Steps), c.ending()
	c.in(InSteps, last).need(ending.Ends(), "The game has no way to end: the last step must be a showdown, a claim or dealing again.")
	for i, s := range c.Steps {
		c.in(InSteps, i+1).need(!s.Do.Ends() || i+1 == last, "This ends the game, so it must be the last step.")
		switch s.Do {
		case Stay:
			c.need(ending == Again, "A game with a round of guts must end by dealing again.")
			takesPot := s.Guts.Alone != GetsLeg || s.Guts.Several == MatchPot
			c.need(i+2 >= last || !takesPot && s.Guts.Draw == 0,
				"A round in which the pot can be taken or the stayers draw must be the last of the deal.")
		case Bet, Hit:
			c.need(ending != Again, "A game of guts has no betting.")
			c.need(ending != Claim, "A game of claims has no betting.")
		}
	}
	if ending == Again {
		c.in(InSteps, last).checkAgain(c.Steps[last-1])
	}
}

func (c *checker) checkAgain(again Step) {
	last := len(c.Steps) - 1
	if !c.need(last > 0 && c.Steps[last-1].Do == Stay, "Dealing again must come right after a round of guts.") {
		return
	}
	final := c.Steps[last-1].Guts
	givesLegs := slices.ContainsFunc(c.Steps, func(s Step) bool { return s.Guts.Alone == GetsLeg })
	c.need(again.Legs > 0 || !givesLegs, "Legs are given, so say how many win the pot; otherwise the game has no way to end.")
	c.need(again.Legs == 0 || givesLegs, "No round gives a leg, so nobody could win %s.", words.Count(again.Legs, "leg"))
	c.need(again.Legs == 0 || final.Several != MatchPot || final.Alone == GetsLeg,
		"A pot that is played for legs cannot also go to a lone stayer.")
}

// holding is a player's cards by the steps alone, without what triggers and choices add or take.
// Once cards of mixed facing have changed hands, down and up are each the most that he can have.
type holding struct {
	all, down, up int
	// dealt counts the cards that he was dealt, kept or not.
	dealt int
}

// extent is what followCards learns about the cards at the moments when hands are judged.
type extent struct {
	// fewest and most are the sizes of a hand, at any size of table.
	fewest, most int
	hasDown      bool
	// hasUp reports that a card can be dealt or turned face up in a hand.
	hasUp bool
}

// followCards plays the steps through at every size of table, counting cards.
func (c *checker) followCards() extent {
	e := extent{fewest: MaxHand}
	// A step that is wrong for the largest table is said to be so once, not again for each smaller one.
	before := len(c.problems)
	for players := c.Seats; players >= MinSeats && len(c.problems) == before; players-- {
		c.followTable(players, &e)
	}
	if len(c.problems) > before {
		e.fewest, e.most = 0, 0
	}
	return e
}

func (c *checker) followTable(players int, e *extent) {
	var h holding
	board := c.Judging.Board
	laid, turned := false, 0
	for i, s := range c.Steps {
		c.in(InSteps, i+1)
		if s.Do != Deal && s.Do != Lay && s.Do != Share && !c.need(h.all > 0, "Nobody has been dealt a card yet.") {
			return
		}
		switch s.Do {
		case Lay:
			c.need(board.Cards > 0, "The game has no board to lay.")
			c.need(!laid && turned == 0, "The board is already on the table.")
			laid = true
		case Share:
			turned += s.Cards
			if c.need(board.Cards > 0, "The game has no board: choose a shape for the shared cards.") {
				c.need(turned <= board.Cards, "It turns shared card %d, and the board has only %d.", turned, board.Cards)
				c.need(laid || board.Shape != Cross && board.Shape != Ring, "A %s must be laid before its cards are turned.", board.Shape)
			}
		case Stay, Showdown, Claim:
			c.need(turned >= board.Cards, "Hands are judged here with only %d of the board's %d cards turned.", turned, board.Cards)
			c.need(s.Guts.Draw <= h.all, "Nobody holds %s to throw.", words.Count(s.Guts.Draw, "card"))
			c.checkPool(s, h, players)
			e.fewest, e.most, e.hasDown = min(e.fewest, h.all), max(e.most, h.all), e.hasDown || h.down > 0
		default:
			h = c.move(s, h, players)
		}
		e.hasUp = e.hasUp || h.up > 0

		needed := h.dealt*players + turned
		if laid {
			needed = h.dealt*players + board.Cards
		}
		if !c.need(needed <= cards.DeckSize, "By here %d players need %d cards, and the deck has %d: deal fewer cards or seat fewer players.",
			players, needed, cards.DeckSize) ||
			!c.need(h.all <= MaxHand, "By here a player holds %d cards; the most is %d.", h.all, MaxHand) {
			return
		}
	}
}

// move returns a hand after a step that acts on the players' own cards.
func (c *checker) move(s Step, h holding, players int) holding {
	holds := func(have, n int, noun, verb string) bool {
		return c.need(n <= have, "Nobody holds %s to %s: a player has %s here.", words.Count(n, noun), verb, words.Count(have, noun))
	}
	switch s.Do {
	case Deal:
		down := s.DownFor(players)
		h.all, h.dealt, h.down, h.up = h.all+down+s.Up, h.dealt+down+s.Up, h.down+down, h.up+s.Up
		if s.UpChoice {
			h.up++
		}
	case Hit:
		c.need(!s.Roll || h.down > 0, "Rolling your own needs a down card to choose from.")
		h.up++
	case Draw:
		holds(h.all, s.Cards, "card", "throw")
	case Replace:
		holds(h.all, s.Cards, "card", "be replaced")
	case Pass:
		holds(h.all, s.Left+s.Right, "card", "pass")
	case Discard:
		if holds(h.all, s.Cards, "card", "throw") && c.need(s.Cards < h.all, "It leaves nobody any cards.") {
			h.all -= s.Cards
			h.down, h.up = min(h.down, h.all), min(h.up, h.all)
		}
	case Reveal:
		if holds(h.down, s.Cards, "down card", "turn up") {
			h.down, h.up = h.down-s.Cards, min(h.up+s.Cards, h.all)
		}
	case Trade:
		holds(h.up, s.Cards, "up card", "trade")
	case Give:
		c.need(h.up > 0, "Nobody has an up card, so there is no best hand showing to give.")
	}
	return h
}

func (c *checker) checkPool(s Step, h holding, players int) {
	board := c.Judging.Board
	pool := h.all + board.perPool()
	if s.Do == Claim {
		pool = h.all*players + board.Cards
	}
	c.need(pool <= MaxPool, "Up to %d cards would be judged together, which is too many to rule on quickly; the most is %d.", pool, MaxPool)
	c.need(h.all >= board.Own, "Exactly %s must play, and a player has %s here.", words.Count(board.Own, "own card"), words.Number(h.all))
	if board.Own > 0 {
		fives := choose(h.all, board.Own) * choose(board.Cards, 5-board.Own)
		c.need(fives <= MaxFives, "Each player could pick his five in %d ways, which is too many to rule on quickly; the most is %d.", fives, MaxFives)
		grows := slices.ContainsFunc(c.Triggers, func(t Trigger) bool { return t.Effect == Buy || t.Effect == DealAll || t.Effect == ToCentre })
		c.need(!grows && c.Count(Hit) == 0,
			"Where exactly %s must play, extra cards from hits or triggers would make too many hands to rule on quickly.", words.Count(board.Own, "own card"))
	}
}

// choose is the number of ways to pick k things out of n.
func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

// perPool is how many of the board's cards one pool can draw on.
func (b Board) perPool() int {
	switch b.Shape {
	case Cross, Ring:
		return 3
	case Groups:
		return b.Cards / b.Groups
	}
	return b.Cards
}
