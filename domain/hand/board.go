package hand

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/words"
)

var crossPlaces = []string{"top", "right", "bottom", "left", "centre"}

// centreOf is the position of the board's centre card.
func centreOf(b rules.Board) int {
	if b.Shape == rules.Cross {
		return b.Cards - 1
	}
	return b.Cards / 2
}

func boardPlace(b rules.Board, position int) string {
	switch {
	case b.Shape == rules.Cross && position < len(crossPlaces):
		return "the " + crossPlaces[position] + " card of the cross"
	case b.Shape == rules.Ring:
		return "the " + words.Ordinal(position+1) + " card of the ring"
	case b.Shape == rules.Groups && b.Groups > 0:
		size := b.Cards / b.Groups
		return fmt.Sprintf("the %s card of the %s group", words.Ordinal(position%size+1), words.Ordinal(position/size+1))
	case b.Layout != "":
		return laidPlace(b, position)
	case b.Shape == rules.Aside && b.Cards > 1:
		return "the " + words.Ordinal(position+1) + " centre card"
	case b.Cards == 1:
		return "the centre card"
	}
	return "the " + words.Ordinal(position+1) + " shared card"
}

// laidPlace names a card by its row of the layout.
func laidPlace(b rules.Board, position int) string {
	rows := b.Rows()
	row := slices.IndexFunc(rows, func(row []int) bool { return slices.Contains(row, position) })
	laid := filter(rows[row], func(p int) bool { return p != rules.Gap })
	return fmt.Sprintf("the %s card of the %s row", words.Ordinal(slices.Index(laid, position)+1), words.Ordinal(row+1))
}

// lay puts up to n more of the board's cards on the table, face down.
func (r *referee) lay(n int) {
	empty := filter(r.Rules.Judging.Board.TurningOrder(), func(position int) bool { return r.onBoard(position).ID == 0 })
	if len(empty) > 0 {
		r.record(Laid{Positions: empty[:min(n, len(empty))]})
	}
}

// layToShare makes sure that there are n cards on the board to turn.
func (r *referee) layToShare(n int) {
	if missing := n - r.countSlots(func(c *Slot) bool { return c.Place == OnBoard && isDown(*c) }); missing > 0 {
		r.burn(0)
		if shape := r.Rules.Judging.Board.Shape; shape == rules.Cross || shape == rules.Ring {
			missing = r.Rules.Judging.Board.Cards // the table chooses which to turn
		}
		r.lay(missing)
	}
}

// turnable lists the board's cards that may be turned next, the usual one first, when the step has so many left to turn.
func (h *Hand) turnable(left int) []SlotID {
	shape := h.Rules.Judging.Board
	upCount := h.countSlots(func(c *Slot) bool { return c.Place == OnBoard && c.Up })
	var slots []SlotID
	for _, i := range shape.TurningOrder() {
		c := h.onBoard(i)
		if c.ID == 0 || c.Up {
			continue
		}
		switch shape.Shape {
		case rules.Cross:
			if i == centreOf(shape) && upCount < shape.Cards-1 {
				continue
			}
		case rules.Ring:
			before, after := h.onBoard((i+shape.Cards-1)%shape.Cards).Up, h.onBoard((i+1)%shape.Cards).Up
			if upCount == 1 && (before || after) || upCount == 2 && before && after {
				continue
			}
		case rules.Lines:
			if len(slots) == left {
				return slots
			}
		case rules.Row, rules.Groups, rules.Aside:
			return []SlotID{c.ID}
		}
		slots = append(slots, c.ID)
	}
	return slots
}

// shareTurn turns up the board's next cards.
type shareTurn struct{ left int }

func (t shareTurn) ask(h *Hand) *Prompt {
	slots := h.turnable(t.left)
	if len(slots) == 0 {
		return nil
	}
	// A showdown asks again for a card that was passed over, but the next deal cannot, and nor can a fatal rank wait.
	_, wildNextDeal := h.Judging().Wild(rules.PreviousCentre)
	return &Prompt{Kind: EnterCard, Topic: AboutBoard, Slots: slots, Skippable: !wildNextDeal && !hasTurn[fatalTurn](h),
		Say: "Turn up " + h.Where(slots[0]) + ", and enter it."}
}

func (shareTurn) answer(r *referee, a Answer) {
	r.record(BoardTurned{Slot: a.Slot, Card: a.Card})
}

// Laid puts cards face down at positions of the board. They take the next slot ids.
type Laid struct {
	Positions []int `json:"positions"`
}

func (Laid) Kind() event.Kind { return "laid" }

func (e Laid) apply(h *Hand) {
	for _, position := range e.Positions {
		h.fromDeck(OnBoard, Nobody).Position = position
	}
}

func (e Laid) tell(h *Hand) string {
	if h.step().Do != rules.Lay {
		return ""
	}
	return fmt.Sprintf("%s go face down in the centre.", words.Capital(words.Count(len(e.Positions), "card")))
}

// BoardTurned is one card of the board coming face up.
type BoardTurned struct {
	Slot SlotID     `json:"slot"`
	Card cards.Card `json:"card"`
}

func (BoardTurned) Kind() event.Kind { return "board-turned" }

func (e BoardTurned) apply(h *Hand) {
	c := h.slot(e.Slot)
	c.Card, c.Up = e.Card, true
	h.upOrder = append(h.upOrder, e.Slot)
	if t, ok := first(h.turns).(shareTurn); ok && t.left > 1 {
		h.endTurn(shareTurn{left: t.left - 1})
	} else {
		h.endTurn()
	}
}

func (e BoardTurned) tell(h *Hand) string { return CardSeen{Slot: e.Slot, Card: e.Card}.tell(h) }
