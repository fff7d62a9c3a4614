package builder

import (
	"reflect"
	"slices"

	"houserules/domain/rules"
)

// This file changes the rest of a game to suit what has been asked of it, and changes as little as it can.

// wish returns the ways to put something into a game, the best first. It leaves the game that it is given as it was.
type wish func(rules.Rules) []rules.Rules

// concessions are what a game can give up to make room for a wish, the mildest first.
// Each gets a copy of the rules, and replaces a slice rather than write to it.
var concessions = []func(*rules.Rules){
	func(r *rules.Rules) { dealAlso(r, rules.Step{Do: rules.Deal, Down: 1}) },
	func(r *rules.Rules) { dealAlso(r, rules.Step{Do: rules.Deal, Up: 1}) },
	func(r *rules.Rules) { r.Judging.Showing = rules.Showing{} },
	func(r *rules.Rules) { r.Judging.Board.Own, r.Judging.BoardPlays = 0, false },
	func(r *rules.Rules) {
		r.Judging.Scandal, r.Judging.Glut, r.Judging.Scoop, r.Judging.DeadSuit = rules.Scandal{}, rules.Glut{}, rules.Holding{}, 0
	},
	func(r *rules.Rules) {
		r.Judging.Wilds = without(r.Judging.Wilds, func(w rules.Wild) bool { return w.Kind != rules.WildRanks && w.Kind != rules.WildCards })
	},
	func(r *rules.Rules) { setHalves(&r.Judging, r.Judging.Halves[:min(len(r.Judging.Halves), 1)]...) },
	func(r *rules.Rules) { setHalves(&r.Judging, high) },
	func(r *rules.Rules) {
		r.Judging.Wilds, r.Judging.Jokers, r.Judging.Bug, r.Judging.FewestWilds = nil, 0, false, false
	},
	func(r *rules.Rules) { r.Triggers = nil },
	func(r *rules.Rules) {
		r.Steps = without(r.Steps, func(s rules.Step) bool { return s.Do.Has(rules.Parting) || s.Do == rules.Reveal })
	},
	clearBoard,
	endInShowdown,
}

// fitted grants a wish in a game that can be played, with the mildest concessions and as many of its seats as it can keep.
func fitted(r rules.Rules, w wish, mayConcede []func(*rules.Rules)) (rules.Rules, bool) {
	if len(mayConcede) == 0 {
		return seated(w(r))
	}
	last := len(mayConcede) - 1
	if fit, ok := fitted(r, w, mayConcede[:last]); ok {
		return fit, true
	}
	less := r
	mayConcede[last](&less)
	if reflect.DeepEqual(less, r) {
		return r, false
	}
	return fitted(less, w, mayConcede[:last])
}

// seated returns the first of the games that can be played by anybody, with seats for as many as its cards allow.
func seated(games []rules.Rules) (rules.Rules, bool) {
	for _, r := range games {
		most := r.Seats
		r.Seats = rules.MinSeats
		if !playable(r) {
			continue
		}
		r.Seats = most
		for r.Seats > rules.MinSeats && !playable(r) {
			r.Seats--
		}
		return r, playable(r)
	}
	return rules.Rules{}, false
}

func playable(r rules.Rules) bool {
	_, ok := Draft{Rules: r}.Playable()
	return ok
}

func without[T any](items []T, unwanted func(T) bool) []T {
	if !slices.ContainsFunc(items, unwanted) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}

func inserted(r rules.Rules, at int, steps ...rules.Step) rules.Rules {
	r.Steps = slices.Concat(r.Steps[:at], steps, r.Steps[at:])
	return r
}

// judges reports whether a step is part of how a game is decided, and not of its play.
func judges(s rules.Step) bool { return s.Do.Has(rules.Comparing) || s.Do.Ends() }

// playEnds is the index of the first step that judges, or else the end.
func playEnds(r rules.Rules) int {
	if i := slices.IndexFunc(r.Steps, judges); i >= 0 {
		return i
	}
	return len(r.Steps)
}

func dealAlso(r *rules.Rules, deal rules.Step) { *r = inserted(*r, min(1, playEnds(*r)), deal) }

// undecided takes out the steps that judge. A game that is left with no cards gets five.
func undecided(r rules.Rules) rules.Rules {
	if r.Has(rules.Wagering) {
		r.Judging = Blank().Judging
	}
	r.Steps = without(r.Steps, judges)
	if len(r.Steps) == 0 {
		r.Steps = []rules.Step{fiveDown}
	}
	return r
}

func endInShowdown(r *rules.Rules) {
	*r = undecided(*r)
	if !r.Has(rules.Betting) {
		*r = inserted(*r, len(r.Steps), bet)
	}
	*r = inserted(*r, len(r.Steps), rules.Step{Do: rules.Showdown})
}

// clearBoard takes away the shared cards, the steps that bring them, and each bet that then has nothing new to bet on.
func clearBoard(r *rules.Rules) {
	if r.Has(rules.Wagering) {
		return
	}
	r.Judging.Board, r.Judging.Signs, r.Judging.BoardPlays = rules.Board{}, nil, false
	var kept []rules.Step
	for i, s := range r.Steps {
		idle := s.Do == rules.Bet && len(kept) > 0 && kept[len(kept)-1].Do == rules.Bet && bringsBoard(r.Steps[i-1])
		if !idle && !bringsBoard(s) {
			kept = append(kept, s)
		}
	}
	r.Steps = kept
}

func bringsBoard(s rules.Step) bool { return s.Do == rules.Lay || s.Do == rules.Share }

// setHalves also drops what only a split pot can have.
func setHalves(j *rules.Judging, halves ...rules.Half) {
	j.Halves = halves
	if len(halves) < 2 {
		j.Declare, j.BothTiesLose, j.EqualShares, j.WinBoth = false, false, false, false
	}
}
