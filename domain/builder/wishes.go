package builder

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/rules"
)

var (
	fiveDown = rules.Step{Do: rules.Deal, Down: 5}
	bet      = rules.Step{Do: rules.Bet}
	again    = rules.Step{Do: rules.Again}
	lay      = rules.Step{Do: rules.Lay}

	high = rules.Half{Name: "high", Goal: rules.High}
	low  = rules.Half{Name: "low", Goal: rules.Low, Lowball: rules.AceToFive}
)

// changed is a wish that can be granted in only one way.
func changed(change func(*rules.Rules)) wish {
	return func(r rules.Rules) []rules.Rules {
		change(&r)
		return []rules.Rules{r}
	}
}

// judged is a wish about how hands are judged.
func judged(change func(*rules.Judging)) wish {
	return changed(func(r *rules.Rules) { change(&r.Judging) })
}

func withStep(s rules.Step) wish {
	switch {
	case judges(s):
		return func(r rules.Rules) []rules.Rules { return decidedBy(r, s) }
	case bringsBoard(s):
		return func(r rules.Rules) []rules.Rules { return sharing(r, s) }
	}
	return func(r rules.Rules) []rules.Rules {
		s := s
		if first, ok := list.Find(r.Steps, func(other rules.Step) bool { return other.Do == s.Do }); ok {
			s.Prices = first.Prices // a game has one row of cards for sale
		}
		fewer := s
		fewer.Cards = min(s.Cards, 1)
		end := playEnds(r)
		return []rules.Rules{inserted(r, end, s), inserted(r, end, fewer), inserted(r, min(1, end), fewer)}
	}
}

// decidedBy makes a step the way in which a game is decided, in place of the way that it had.
func decidedBy(r rules.Rules, s rules.Step) []rules.Rules {
	if s.Do == rules.Showdown {
		endInShowdown(&r)
		return []rules.Rules{r}
	}
	var ways []rules.Rules
	if s.Do == rules.Stay && r.Count(rules.Stay) > 0 {
		// Only the last round of a deal can take the pot, so a further one comes first.
		early := s
		early.Guts.Alone, early.Guts.Several = rules.GetsLeg, rules.PayWinner
		more := inserted(r, playEnds(r), early)
		ways = append(ways, more, forLegs(more))
	}
	r = undecided(r)
	r.Steps = without(r.Steps, func(s rules.Step) bool { return s.Do.Has(rules.Betting) })
	switch {
	case s.Do == rules.Claim:
		r.Steps = []rules.Step{{Do: rules.Deal, Down: 2}} // everybody's cards are judged together, so each gets few
	case s.Do == rules.Again:
		r = inserted(r, len(r.Steps), rules.Step{Do: rules.Stay, Guts: rules.Guts{Alone: rules.TakesPot, Several: rules.MatchPot}})
	case s.Do == rules.LoseLife && slices.ContainsFunc(r.Judging.Halves, func(h rules.Half) bool { return h.Goal == rules.High }):
		setHalves(&r.Judging, low) // it is the worst hand that a table expects to lose a life
	case s.Do.Has(rules.Wagering):
		clearBoard(&r)
		r.Judging = s.Do.Wager()
		if s.Do.Ends() {
			r.Steps = nil
		}
	}
	r = inserted(r, len(r.Steps), s)
	if !s.Do.Ends() {
		r = inserted(r, len(r.Steps), again)
	}
	return append(ways, r)
}

// forLegs makes every round of guts give a leg, and three of them win.
func forLegs(r rules.Rules) rules.Rules {
	r.Steps = slices.Clone(r.Steps)
	for i, s := range r.Steps {
		if s.Do == rules.Stay {
			r.Steps[i].Guts.Alone, r.Steps[i].Guts.DummyCap = rules.GetsLeg, 0
		}
		if s.Do == rules.Again {
			r.Steps[i].Legs = 3
		}
	}
	return r
}

// sharing adds a step that lays or turns the board, and the shared card that it may need.
func sharing(r rules.Rules, s rules.Step) []rules.Rules {
	first := slices.IndexFunc(r.Steps, bringsBoard)
	if s.Do == rules.Lay && first >= 0 {
		return []rules.Rules{inserted(r, first, s)}
	}
	steps := []rules.Step{s}
	if s.Do == rules.Lay {
		steps = append(steps, rules.Step{Do: rules.Share, Cards: 1})
	}
	r = inserted(r, playEnds(r), steps...)
	longer := r
	if board := &longer.Judging.Board; board.Shape == "" || board.Shape == rules.Row {
		board.Shape, board.Cards, longer.Judging.Signs = rules.Row, board.Cards+1, nil
	}
	return []rules.Rules{r, longer}
}

// withBoard replaces the shared cards. They are turned so many at a time, with a bet after each if the game has bets.
func withBoard(r *rules.Rules, board rules.Board, signs []rules.Sign, turns ...int) {
	if board.Shape == rules.Row || board.Shape == rules.Lines {
		board.Own = r.Judging.Board.Own
	}
	clearBoard(r)
	r.Judging.Board, r.Judging.Signs = board, signs
	var steps []rules.Step
	if board.Shape != "" && board.Shape != rules.Row {
		steps = append(steps, lay)
	}
	for _, n := range turns {
		steps = append(steps, rules.Step{Do: rules.Share, Cards: n})
		if r.Has(rules.Betting) {
			steps = append(steps, bet)
		}
	}
	*r = inserted(*r, playEnds(*r), steps...)
}

// asItIs is the wish for a game that has problems. It keeps the board, and the least usual way of deciding.
func asItIs(r rules.Rules) []rules.Rules {
	ways := []rules.Rules{r}
	if board := r.Judging.Board; !r.Has(rules.Wagering) {
		turned := r
		withBoard(&turned, board, r.Judging.Signs, slices.Repeat([]int{1}, board.Cards)...)
		ways = append(ways, turned)
	}
	for _, s := range r.Steps {
		if s.Do.Has(rules.Comparing) && s.Do != rules.Showdown {
			return append(ways, decidedBy(r, s)...)
		}
	}
	return ways
}

// withItem is the wish for the item that an edit added to a list of the game, or nil for a list within an item.
func withItem(added rules.Rules, item string) wish {
	j := added.Judging
	for i, s := range added.Steps {
		if item == itemName(string(rules.InSteps), i+1) {
			return withStep(s)
		}
	}
	switch {
	case item == itemName(string(rules.InTriggers), len(added.Triggers)):
		return changed(func(r *rules.Rules) { r.Triggers = slices.Concat(r.Triggers, added.Triggers[len(added.Triggers)-1:]) })
	case item == itemName(string(rules.InHalves), len(j.Halves)):
		return judged(func(to *rules.Judging) { to.Halves = j.Halves })
	case len(j.Wilds) > 0 && isItemOf(string(rules.InWilds), item):
		return judged(func(to *rules.Judging) { to.Wilds = slices.Concat(to.Wilds, j.Wilds[len(j.Wilds)-1:]) })
	}
	return nil
}
