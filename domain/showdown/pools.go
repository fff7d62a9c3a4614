package showdown

import (
	"cmp"
	"iter"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// pool is one choice of the cards that a hand may use together.
type pool struct {
	cards ranking.Set
	// centre is the rank that a CentreRank wild names here.
	centre cards.Rank
	// choice is the shared cards that set this pool apart, where there were others.
	choice ranking.Set
	// name says which choice it is; without one, its cards do.
	name string
	// line counts from 1 the line of the board that it is from, if the board has lines.
	line int
}

// String names the choice made, or is empty if there was none.
func (p pool) String() string {
	switch {
	case p.choice == 0:
		return ""
	case p.name == "":
		return labels(p.choice) + " from the board"
	}
	return p.name
}

func centreOf(line []cards.Card) cards.Rank {
	if len(line) == 0 {
		return 0
	}
	return line[len(line)/2].Rank()
}

// boardChoices lists the parts of the board that a player may add to his own cards.
func boardChoices(b rules.Board, p Public) []pool {
	board := make([]cards.Card, max(b.Cards, len(p.Board))) // what has not come yet is Unseen
	copy(board, p.Board)
	var choices []pool
	offer := func(name string, line ...cards.Card) {
		set := ranking.SetOf(line...)
		choices = append(choices, pool{cards: set, choice: set, centre: centreOf(line), name: name})
	}
	switch n := len(board); {
	case b.Shape == rules.Cross && n == 5:
		offer("the column", board[0], board[4], board[2])
		offer("the row", board[3], board[4], board[1])
	case b.Shape == rules.Ring && n > 0:
		for i, middle := range board {
			offer("the three around "+middle.Label(), board[(i+n-1)%n], middle, board[(i+1)%n])
		}
	case b.Shape == rules.Groups && b.Groups > 0:
		for i := range b.Groups {
			offer("the "+words.Ordinal(i+1)+" group", board[i*n/b.Groups:(i+1)*n/b.Groups]...)
		}
	case b.Shape == rules.Aside:
		return []pool{{}}
	case b.Shape == rules.Lines && b.Lines != "":
		return lineChoices(b, board)
	case b.Own > 0:
		for set := range subsets(ranking.SetOf(board...), ranking.Size-b.Own) {
			choices = append(choices, pool{cards: set, choice: set, centre: centreOf(board)})
		}
	default:
		choices = []pool{{cards: ranking.SetOf(board...), centre: centreOf(board)}}
	}
	return choices
}

func lineChoices(b rules.Board, board []cards.Card) (choices []pool) {
	for i, positions := range b.Lines.Rows() {
		line := list.Map(positions, func(position int) cards.Card { return board[position] })
		playing := len(line)
		if b.Own > 0 {
			playing = ranking.Size - b.Own
		}
		for set := range subsets(ranking.SetOf(line...), playing) {
			choices = append(choices, pool{cards: set, choice: set, centre: centreOf(line), line: i + 1})
		}
	}
	return choices
}

// ownChoices yields each part of a player's own cards that he may add to a part of the board.
func (r *referee) ownChoices(own ranking.Set) iter.Seq[ranking.Set] {
	return subsets(own, cmp.Or(r.Board.Own, own.Len()))
}

// subsets yields each way to take n cards of a set, or the whole of a smaller set.
func subsets(s ranking.Set, n int) iter.Seq[ranking.Set] {
	return func(yield func(ranking.Set) bool) { takeFrom(0, s, n, yield) }
}

func takeFrom(taken, rest ranking.Set, n int, yield func(ranking.Set) bool) bool {
	switch {
	case n <= 0:
		return yield(taken)
	case rest.Len() <= n:
		return yield(taken | rest)
	}
	first := rest & -rest
	return takeFrom(taken|first, rest&^first, n-1, yield) && takeFrom(taken, rest&^first, n, yield)
}
