package showdown

import (
	"fmt"
	"iter"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/ranking"
	"houserules/domain/rules"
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

var ordinals = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth")

func ordinal(i int) string {
	if i < len(ordinals) {
		return ordinals[i]
	}
	return fmt.Sprintf("no. %d", i+1)
}

// boardOf returns the game's board at its full size; what has not come yet is Unseen.
func boardOf(b rules.Board, p Public) []cards.Card {
	if len(p.Board) >= b.Cards {
		return p.Board
	}
	board := make([]cards.Card, b.Cards)
	copy(board, p.Board)
	return board
}

func centreOf(line []cards.Card) cards.Rank {
	if len(line) == 0 {
		return 0
	}
	return line[len(line)/2].Rank()
}

// boardChoices lists the parts of the board that a player may add to his own cards.
func boardChoices(b rules.Board, p Public) []pool {
	board := boardOf(b, p)
	var choices []pool
	offer := func(name string, line ...cards.Card) {
		set := ranking.SetOf(line...)
		choices = append(choices, pool{cards: set, choice: set, centre: centreOf(line), name: name})
	}
	switch n := len(board); {
	case b.Shape == rules.Cross && n == crossCards:
		offer("the column", board[0], board[4], board[2])
		offer("the row", board[3], board[4], board[1])
	case b.Shape == rules.Ring && n > 0:
		for i, middle := range board {
			offer("the three around "+middle.Label(), board[(i+n-1)%n], middle, board[(i+1)%n])
		}
	case b.Shape == rules.Groups && b.Groups > 0:
		for i := range b.Groups {
			offer("the "+ordinal(i)+" group", board[i*n/b.Groups:(i+1)*n/b.Groups]...)
		}
	case b.Own > 0:
		for set := range subsets(ranking.SetOf(board...), ranking.Size-b.Own) {
			choices = append(choices, pool{cards: set, choice: set, centre: centreOf(board)})
		}
	default:
		choices = []pool{{cards: ranking.SetOf(board...), centre: centreOf(board)}}
	}
	return choices
}

const crossCards = 5

// pools yields each pool of a player who holds these cards.
func (r *referee) pools(own ranking.Set) iter.Seq[pool] {
	size := own.Len()
	if r.Board.Own > 0 {
		size = r.Board.Own
	}
	return func(yield func(pool) bool) {
		for mine := range subsets(own, size) {
			for _, p := range r.choices {
				p.cards |= mine | r.shared
				if !yield(p) {
					return
				}
			}
		}
	}
}

// boardPools yields the board's own pools: any two of its groups.
func (r *referee) boardPools() iter.Seq[pool] {
	return func(yield func(pool) bool) {
		for i, first := range r.choices {
			for k, second := range r.choices[i+1:] {
				both := first.cards | second.cards
				name := "the " + ordinal(i) + " and " + ordinal(i+1+k) + " groups"
				if !yield(pool{cards: both | r.shared, choice: both, name: name}) {
					return
				}
			}
		}
	}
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
