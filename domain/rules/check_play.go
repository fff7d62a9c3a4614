package rules

import (
	"reflect"
	"slices"

	"houserules/domain/words"
)

// This file checks that the steps can be played in their order, and come to an end.

// ending returns what the last step does.
func (r Rules) ending() Action {
	if len(r.Steps) == 0 {
		return ""
	}
	return r.Steps[len(r.Steps)-1].Do
}

func (c *checker) checkEnding() {
	last, end := len(c.Steps), c.ending()
	c.in(InSteps, last).need(end.Ends(), "The game has no way to end: the last step must be a showdown, a claim or dealing again.")
	for i, s := range c.Steps {
		if !c.in(InSteps, i+1).need(!s.Do.Ends() || i+1 == last, "This ends the game, so it must be the last step.") {
			continue
		}
		c.need(!s.Do.Has(Betting) || end != Again, "A game that deals again has no rounds of betting.")
		c.need(!s.Do.Has(Betting) || end != Claim, "A game of claims has no betting.")
		if place := actions[s.Do].place; place != nil {
			place(c, s)
		}
	}
}

func (c *checker) placeStay(s Step) {
	c.need(c.ending() == Again, "A game with a round of guts must end by dealing again.")
	takesPot := s.Guts.Alone != GetsLeg || s.Guts.Several == MatchPot
	c.need(c.place.Number+1 >= len(c.Steps) || !takesPot && s.Guts.Draw == 0,
		"A round in which the pot can be taken or the stayers draw must be the last of the deal.")
}

func (c *checker) placeBeforeAgain(Step) {
	c.need(c.ending() == Again && c.place.Number+1 == len(c.Steps), "This must be followed by dealing again, and nothing else.")
	c.need(c.Count(Stay) == 0, "A game with one ante has no rounds of guts.")
}

func (c *checker) placeWager(s Step) {
	if s.Do == BetBetween {
		c.need(len(c.Steps) == 1 && len(c.Triggers) == 0, "This deals its own cards, so it must be the only step, with no triggers.")
	} else {
		c.placeBeforeAgain(s)
	}
	c.need(c.Count(Lay)+c.Count(Share) == 0, "A bet against the pot turns its own card, so no other step can.")
	want, got := s.Do.Wager(), c.Judging
	got.Wilds, got.Signs, got.Scoop.Ranks = nil, nil, nil // empty ones are as good as none
	c.need(len(c.Judging.Wilds)+len(c.Judging.Signs) == 0 && len(got.Halves) == 1 && got.Halves[0].Goal == want.Halves[0].Goal &&
		reflect.DeepEqual(got, Judging{Board: want.Board, Halves: got.Halves}),
		"This is judged by the goal %q on a row of one card, and by nothing else.", want.Halves[0].Goal)
}

func (c *checker) placeAgain(again Step) {
	last := len(c.Steps) - 1
	if !c.need(last > 0 && slices.Contains([]Action{Stay, BetHigher, LoseLife}, c.Steps[last-1].Do),
		"Dealing again must come right after a round of guts, bets against the pot or the loss of a life.") {
		return
	}
	final := c.Steps[last-1].Guts
	givesLegs := slices.ContainsFunc(c.Steps, func(s Step) bool { return s.Guts.Alone == GetsLeg })
	c.need(again.Legs > 0 || !givesLegs, "Legs are given, so say how many win the pot; otherwise the game has no way to end.")
	c.need(again.Legs == 0 || givesLegs, "No round gives a leg, so nobody could win %s.", words.Count(again.Legs, "leg"))
	c.need(again.Legs == 0 || final.Several != MatchPot || final.Alone == GetsLeg,
		"A pot that is played for legs cannot also go to a lone stayer.")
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
		return extent{}
	}
	return e
}

func (c *checker) followTable(players int, e *extent) {
	t := Tally{players: players}
	for i, s := range c.Steps {
		if !c.in(InSteps, i+1).need(t.Held() > 0 || s.Do.Has(preparing), "Nobody has been dealt a card yet.") {
			return
		}
		if needs := actions[s.Do].needs; needs != nil {
			needs(c, s, t)
		}
		t.add(s)
		if s.Do.Has(Comparing) {
			c.checkPool(s, t)
			e.fewest, e.most, e.hasDown = min(e.fewest, t.Held()), max(e.most, t.Held()), e.hasDown || t.mostDown > 0
		}
		e.hasUp = e.hasUp || t.mostUp > 0

		needed := t.Dealt*players + t.Shared
		if t.laid {
			needed = t.Dealt*players + c.Judging.Board.Cards
		}
		if deck := c.Judging.DeckSize(); !c.need(needed <= deck || c.sharesLastCard(t), "By here %d players need %d cards, and the deck has %d: deal fewer cards or seat fewer players.",
			players, needed, deck) ||
			!c.need(t.Held() <= MaxHand, "By here a player holds %d cards; the most is %d.", t.Held(), MaxHand) {
			return
		}
	}
}

// sharesLastCard reports whether the deck fails only a last street of one card, and has one left to serve everybody.
func (c *checker) sharesLastCard(t Tally) bool {
	whole := c.CardsAfter(len(c.Steps)-1, t.players)
	return t.lastStreet == 1 && t.Dealt == whole.Dealt && t.Dealt > 1 && (t.Dealt-1)*t.players+c.Judging.Board.Cards < c.Judging.DeckSize()
}

func (c *checker) needHeld(have, n int, noun, verb string) {
	c.need(n <= have, "Nobody holds %s to %s: a player has %s here.", words.Count(n, noun), verb, words.Count(have, noun))
}

func (c *checker) needUnlaidBoard(_ Step, t Tally) {
	c.need(c.Judging.Board.Cards > 0, "The game has no board to lay.")
	c.need(!t.laid && t.Shared == 0, "The board is already on the table.")
}

func (c *checker) needBoardToTurn(s Step, t Tally) {
	board, turned := c.Judging.Board, t.Shared+s.Cards
	if c.need(board.Cards > 0, "The game has no board: choose a shape for the shared cards.") {
		c.need(turned <= board.Cards, "It turns shared card %d, and the board has only %d.", turned, board.Cards)
		c.need(t.laid || board.Shape != Cross && board.Shape != Ring, "A %s must be laid before its cards are turned.", board.Shape)
	}
}

func (c *checker) checkPool(s Step, t Tally) {
	board, held := c.Judging.Board, t.Held()
	c.need(t.Shared >= board.Cards, "Hands are judged here with only %d of the board's %d cards turned.", t.Shared, board.Cards)
	pool := held + board.perPool()
	if s.Do == Claim {
		pool = held*t.players + board.Cards
	}
	c.need(pool <= MaxPool, "Up to %d cards would be judged together, which is too many to rule on quickly; the most is %d.", pool, MaxPool)
	c.need(held >= board.Own, "Exactly %s must play, and a player has %s here.", words.Count(board.Own, "own card"), words.Number(held))
	if board.Own > 0 {
		fives := choose(held, board.Own) * choose(board.perPool(), 5-board.Own) * max(len(board.Lines.Rows()), 1)
		c.need(fives <= MaxFives, "Each player could pick his five in %d ways, which is too many to rule on quickly; the most is %d.", fives, MaxFives)
		c.need(!c.Has(growing),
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
