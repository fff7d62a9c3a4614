package catalogue

import (
	"slices"

	"houserules/domain/cards"
	"houserules/domain/rules"
)

// steps is a run of steps. Its methods return a longer run and leave the receiver as it was.
type steps []rules.Step

var (
	bet       = rules.Step{Do: rules.Bet}
	lay       = rules.Step{Do: rules.Lay}
	oneUp     = rules.Step{Do: rules.Deal, Up: 1}
	revealOne = rules.Step{Do: rules.Reveal, Cards: 1}
	showdown  = rules.Step{Do: rules.Showdown}
)

func down(n int) rules.Step  { return rules.Step{Do: rules.Deal, Down: n} }
func share(n int) rules.Step { return rules.Step{Do: rules.Share, Cards: n} }
func draw(n int) rules.Step  { return rules.Step{Do: rules.Draw, Cards: n} }

func (s steps) then(more ...rules.Step) steps { return slices.Concat(s, more) }

func (s steps) times(n int, more ...rules.Step) steps { return s.then(slices.Repeat(more, n)...) }

func (s steps) when(wanted bool, more ...rules.Step) steps {
	if !wanted {
		return s
	}
	return s.then(more...)
}

// fullTable is the most players at stud or draw. It takes the rules for a short deck to seat so many.
const fullTable = 8

// afterDown is a step that deals an up card, with some down cards before it.
func afterDown(n int, up rules.Step) rules.Step {
	up.Down = n
	return up
}

// thirdStreet is the first deal of a stud.
var thirdStreet = rules.Step{Do: rules.Deal, Down: 2, Up: 1}

// studStreets is seven-card stud as far as its last bet.
func studStreets() steps { return steps{thirdStreet, bet}.times(3, oneUp, bet).then(down(1), bet) }

// stud is seven-card stud with its own way of judging.
func stud(j rules.Judging, triggers ...rules.Trigger) rules.Rules {
	return rules.Rules{Seats: fullTable, Steps: studStreets().then(showdown), Triggers: triggers, Judging: j}
}

// drawRounds is five-card draw as far as its last bet.
func drawRounds() steps { return steps{down(5), bet, draw(3), bet} }

func high(wilds ...rules.Wild) rules.Half {
	return rules.Half{Name: "high", Goal: rules.High, Wilds: wilds}
}

// forHigh gives the whole pot to the best high hand.
func forHigh(wilds ...rules.Wild) rules.Judging {
	return rules.Judging{Halves: []rules.Half{high()}, Wilds: wilds}
}

// onBoard is forHigh with shared cards.
func onBoard(shape rules.Shape, size int, wilds ...rules.Wild) rules.Judging {
	j := forHigh(wilds...)
	j.Board = rules.Board{Shape: shape, Cards: size}
	return j
}

func wildRanks(ranks ...cards.Rank) rules.Wild {
	return rules.Wild{Kind: rules.WildRanks, Ranks: ranks}
}
