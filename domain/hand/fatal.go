package hand

import (
	"cmp"
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// shareTurns turns a step's cards of the board, and then sees to any of them that is fatal.
func (h *Hand) shareTurns(step rules.Step) []turn {
	turns, j := []turn{shareTurn{left: step.Cards}}, h.Rules.Judging
	if !slices.Contains(j.Signs, rules.MakesFatal) {
		return turns
	}
	turned := h.CardsAfter(h.Step).Shared
	for _, position := range j.Board.TurningOrder()[turned-step.Cards : turned] {
		if j.SignAt(position) == rules.MakesFatal {
			turns = append(turns, fatalTurn{position: position})
		}
	}
	return turns
}

// fatalTurn puts out those who show the rank of a card of the board.
type fatalTurn struct{ position int }

// ask is for any up cards that nobody noted, which can no longer wait for the showdown.
func (fatalTurn) ask(h *Hand) *Prompt {
	unnoted := h.idsWhere(func(c *Slot) bool { return c.Place == InHand && h.isLive(c.Holder) && isUnnoted(*c) })
	if len(unnoted) == 0 {
		return nil
	}
	return &Prompt{Kind: EnterCard, Topic: AboutUpCard, Seat: h.slot(unnoted[0]).Holder, Slots: unnoted,
		Say: fmt.Sprintf("It could be fatal, so enter %s.", h.Where(unnoted[0]))}
}

func (fatalTurn) answer(r *referee, a Answer) { r.record(CardSeen{Slot: a.Slot, Card: a.Card}) }

func (t fatalTurn) withoutCards() turn {
	return outTurn{say: "Who has an up card of the fatal rank, and is out?"}
}

// victims is nobody if it would be everybody.
func (t fatalTurn) victims(h *Hand) []Seat {
	fatal := showdown.Fatal(h.Judging(), h.Centre(), t.position)
	seats := filter(h.Live(), func(s Seat) bool {
		return slices.ContainsFunc(faces(h.ups(s)), func(c cards.Card) bool { return slices.Contains(fatal, c) })
	})
	if len(seats) == h.count(isLive) {
		return nil
	}
	return seats
}

func (t fatalTurn) play(r *referee) {
	r.record(PutOut{Seats: t.victims(r.Hand), By: r.Board()[t.position].ID})
}

// outTurn takes the table's word on whom the cards have put out.
type outTurn struct{ say string }

func (t outTurn) ask(h *Hand) *Prompt {
	live := h.Live()
	return &Prompt{Kind: PickPlayers, Topic: AboutOut, Say: t.say, Players: Players{From: live, Max: len(live) - 1}}
}

func (outTurn) answer(r *referee, a Answer) { r.record(PutOut{Seats: a.Seats}) }

// PutOut names those whom the cards have put out of the deal, as if they had folded. There may be none.
type PutOut struct {
	Seats []Seat `json:"seats,omitempty"`
	// By is the card of the board that did it, if one did and the referee saw it.
	By SlotID `json:"by,omitzero"`
}

func (PutOut) Kind() event.Kind { return "put-out" }

func (e PutOut) apply(h *Hand) {
	for _, s := range e.Seats {
		h.retire(s, Folded)
	}
	h.endTurn()
}

func (e PutOut) tell(h *Hand) string {
	if e.By == 0 {
		return h.tellWho(e.Seats, "is out", "are out")
	}
	return fmt.Sprintf("%s puts %s out.", h.describe(e.By), cmp.Or(h.names(e.Seats), "nobody"))
}
