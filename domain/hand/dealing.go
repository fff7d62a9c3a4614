package hand

import (
	"fmt"
	"slices"

	"houserules/domain/event"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// dealStreet deals a step's cards to every live player. Those in paidUp take theirs face up.
func (r *referee) dealStreet(step rules.Step, paidUp []Seat) {
	if r.cardless() {
		return
	}
	live := r.Live()
	down := step.DownFor(len(r.dealtIn))
	each := down + step.Up
	r.burn(each * len(live))
	if r.stub() < each {
		r.reshuffle(Nobody, each)
	}
	if r.stub() < each*len(live) {
		if n := min(each, r.stub()); n > 0 {
			r.record(Shared{Cards: n})
		}
		return
	}
	if step.Roll {
		r.dealRolled(live, down, step.Up)
		return
	}
	for _, s := range live {
		if slices.Contains(paidUp, s) {
			r.record(Dealt{Seat: s, Up: each})
		} else {
			r.deal(s, down, step.Up)
		}
	}
}

// dealRolled deals everything face down, and has each player turn up his own up cards.
func (r *referee) dealRolled(seats []Seat, down, up int) {
	for _, s := range seats {
		r.record(Dealt{Seat: s, Down: down + up})
	}
	r.reveal(seats, up)
}

// deal serves one player, bringing an up card down for each that he has had exposed.
func (r *referee) deal(s Seat, down, up int) {
	exposed := min(r.at(s).owedDown, up)
	r.record(Dealt{Seat: s, Down: down + exposed, Up: up - exposed, ForExposed: exposed})
}

// reveal has players turn up so many of their down cards. An exposed card that he still holds counts as one of them.
func (r *referee) reveal(seats []Seat, n int) {
	for _, s := range seats {
		downs := r.idsWhere(func(c *Slot) bool { return c.heldBy(s) && !c.Up })
		exposed := min(r.at(s).owedDown, r.countSlots(func(c *Slot) bool { return c.heldBy(s) && isExposed(*c) }), n)
		if turning := min(n-exposed, len(downs)); turning+exposed > 0 {
			r.record(Turned{Seat: s, Slots: downs[len(downs)-turning:], ForExposed: exposed})
		}
	}
}

// Dealt gives a player, or the dummy, down and then up cards. They take the next slot ids.
type Dealt struct {
	Seat Seat `json:"seat"`
	Down int  `json:"down,omitzero"`
	Up   int  `json:"up,omitzero"`
	// ForExposed is how many of the down cards stand in for up cards, after an exposed card.
	ForExposed int `json:"for-exposed,omitzero"`
}

func (Dealt) Kind() event.Kind { return "dealt" }

func (e Dealt) apply(h *Hand) {
	h.at(e.Seat).owedDown -= e.ForExposed
	for i := range h.Slots {
		if c := &h.Slots[i]; c.Place == InMuck && c.Holder == e.Seat {
			c.replaced = true
		}
	}
	for range e.Down {
		h.fromDeck(InHand, e.Seat)
	}
	for range e.Up {
		h.arriveUp(h.fromDeck(InHand, e.Seat))
	}
}

func (e Dealt) deed(h *Hand) Deed {
	if !h.followsCards() {
		return Deed{}
	}
	var parts []string
	if e.Down > 0 {
		parts = append(parts, words.Number(e.Down)+" down")
	}
	if e.Up > 0 {
		parts = append(parts, words.Number(e.Up)+" up")
	}
	return h.did(e.Seat, verb{one: "is dealt", many: "are dealt", routine: true}, " "+words.And(parts))
}

// subject is Name at the start of a sentence. A player's name is left as he wrote it.
func (h *Hand) subject(s Seat) string {
	if s < 1 {
		return words.Capital(h.Name(s))
	}
	return h.Name(s)
}

// faceUp turns a card for the table to see, and so to enter.
func (h *Hand) faceUp(c *Slot) {
	c.Up, c.Waiting, c.turnedAt = true, h.followsCards() && !c.Card.Seen(), len(h.log)
}

// Turned is a player turning some of his own down cards face up.
type Turned struct {
	Seat  Seat     `json:"seat"`
	Slots []SlotID `json:"slots,omitempty"`
	// ForExposed is how many more he would have turned, had he not had a card exposed.
	ForExposed int `json:"for-exposed,omitzero"`
}

func (Turned) Kind() event.Kind { return "turned" }

func (e Turned) apply(h *Hand) {
	h.at(e.Seat).owedDown -= e.ForExposed
	for _, id := range e.Slots {
		h.arriveUp(h.slot(id))
	}
}

func (e Turned) deed(h *Hand) Deed {
	if len(e.Slots) == 0 {
		return Deed{Say: h.Name(e.Seat) + "'s exposed card counts as turned up."}
	}
	return h.did(e.Seat, verb{one: "turns up", many: "turn up", routine: true}, " "+words.Count(len(e.Slots), "card"))
}

// Shared puts up cards in the centre for everybody, because the deck cannot serve each player.
type Shared struct {
	Cards int `json:"cards"`
}

func (Shared) Kind() event.Kind { return "shared" }

func (e Shared) apply(h *Hand) {
	for range e.Cards {
		h.faceUp(h.fromDeck(InCentre, Nobody))
	}
}

func (e Shared) tell(h *Hand) string {
	if !h.followsCards() {
		return ""
	}
	return fmt.Sprintf("The deck is short: %s for everybody.", words.Count(e.Cards, "shared up card"))
}

// facingTurn lets everybody choose to pay for the street's card face up.
type facingTurn struct{}

func (facingTurn) ask(h *Hand) *Prompt {
	live, price := h.Live(), h.step().UpPrice
	if h.stub() < len(live) {
		return nil
	}
	p := &Prompt{Kind: EverybodyChooses, Topic: AboutFacing,
		Say: fmt.Sprintf("Everybody chooses at once: the next card down for nothing, or up for %s.", h.amount(price))}
	for _, s := range live {
		p.Choices = append(p.Choices, Choice{Seat: s, Default: FaceDown, Options: []Option{
			{ID: FaceDown, Label: "Down"},
			{ID: FaceUp, Label: "Up, " + h.amount(price), Short: h.short(s, price)},
		}})
	}
	return p
}

func (facingTurn) answer(r *referee, a Answer) {
	r.record(Chose{Topic: AboutFacing, Choices: a.Choices})
	up := filter(r.Live(), func(s Seat) bool { return a.Choices[s] == FaceUp })
	for _, s := range up {
		r.record(FeePaid{Seat: s, Amount: r.step().UpPrice, For: AboutFacing})
	}
	r.dealStreet(r.step(), up)
}

func (facingTurn) play(r *referee) {
	r.record(MovedOn{})
	r.dealStreet(r.step(), nil)
}
