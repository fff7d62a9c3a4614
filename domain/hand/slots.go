package hand

import (
	"fmt"
	"slices"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
)

// SlotID names a card whether or not its face is known. Cards are numbered
// from 1 as they leave the deck, through all the deals of a hand.
type SlotID int

// Place is where a card lies.
type Place uint8

// The places.
const (
	InHand   Place = iota + 1 // in front of its Holder, even one who has folded
	OnBoard                   // at its Position in the game's board
	InCentre                  // shared by all, though not part of the board
	OnOffer                   // up for auction, or to be kept or pushed
	InMuck                    // discarded or burned
	InDeck                    // shuffled back in, so that its face can come again
	ForSale                   // in the row that up cards are bought from
	ToBeat                    // the first hand to beat, which is nobody's
)

// Slot is one card of the deal.
type Slot struct {
	ID SlotID
	// Card is Unseen until the table sees it.
	Card   cards.Card
	Place  Place
	Holder Seat
	// Position indexes the board, in the order of its shape.
	Position int
	// Up is its facing. A down card that is shown keeps Up false.
	Up bool
	// Waiting is set on an up card that has yet to be entered.
	Waiting bool
	// Private is set on a face that only the stayers who asked for a ruling may see.
	Private bool

	// movedIn is the street in which it was last passed or discarded.
	movedIn int
	// turnedAt indexes the log where it came face up.
	turnedAt int
	// replaced is set on a discard once its holder has been served.
	replaced bool
	arrival  arrival
}

// Slot returns a card of this deal, or the zero Slot.
func (h *Hand) Slot(id SlotID) Slot { return *h.slot(id) }

func (h *Hand) slot(id SlotID) *Slot {
	if i := int(id - h.firstSlot); i >= 0 && i < len(h.Slots) {
		return &h.Slots[i]
	}
	return &Slot{}
}

// fromDeck takes the next card off the deck.
func (h *Hand) fromDeck(place Place, holder Seat) *Slot {
	h.Stub = max(h.Stub-1, 0)
	h.Slots = append(h.Slots, Slot{ID: h.firstSlot + SlotID(len(h.Slots)), Place: place, Holder: holder})
	return &h.Slots[len(h.Slots)-1]
}

// Held lists the cards in front of a seat, or the dummy's, in the order in which they left the deck.
func (h *Hand) Held(s Seat) []Slot {
	return h.slotsWhere(func(c *Slot) bool { return c.heldBy(s) })
}

// Spread lists the same cards as they lie: the down cards, then the up cards in the order in which they came up.
func (h *Hand) Spread(s Seat) []Slot {
	ups := h.ups(s)
	slices.SortStableFunc(ups, func(a, b Slot) int { return a.turnedAt - b.turnedAt })
	return append(h.downs(s), ups...)
}

func (c *Slot) heldBy(s Seat) bool { return c.Place == InHand && c.Holder == s }

// slotsWhere is filter for the deal's cards. It is on the path of every tap, so it allocates once.
func (h *Hand) slotsWhere(keep func(*Slot) bool) []Slot {
	var buffer [16]int
	found := buffer[:0]
	for i := range h.Slots {
		if keep(&h.Slots[i]) {
			found = append(found, i)
		}
	}
	slots := make([]Slot, len(found))
	for i, index := range found {
		slots[i] = h.Slots[index]
	}
	return slots
}

// idsWhere is slotsWhere for a caller that needs only the ids.
func (h *Hand) idsWhere(keep func(*Slot) bool) []SlotID {
	var buffer [16]SlotID
	found := buffer[:0]
	for i := range h.Slots {
		if keep(&h.Slots[i]) {
			found = append(found, h.Slots[i].ID)
		}
	}
	return append([]SlotID(nil), found...)
}

func (h *Hand) countSlots(keep func(*Slot) bool) (n int) {
	for i := range h.Slots {
		if keep(&h.Slots[i]) {
			n++
		}
	}
	return n
}

// In lists the cards in a place.
func (h *Hand) In(place Place) []Slot {
	return h.slotsWhere(func(c *Slot) bool { return c.Place == place })
}

// Board lists the game's board by position. A position not yet dealt has the zero Slot.
func (h *Hand) Board() []Slot {
	board := make([]Slot, h.Rules.Judging.Board.Cards)
	for position := range board {
		board[position] = *h.onBoard(position)
	}
	return board
}

// onBoard returns the card at a position of the board, or the zero Slot.
func (h *Hand) onBoard(position int) *Slot {
	for i := len(h.Slots) - 1; i >= 0; i-- {
		if c := &h.Slots[i]; c.Place == OnBoard && c.Position == position {
			return c
		}
	}
	return &Slot{}
}

// Find returns the card in play with a face, which therefore cannot be entered again.
func (h *Hand) Find(face cards.Card) (Slot, bool) {
	return list.Find(h.Slots, func(c Slot) bool { return c.Card == face && face.Seen() && c.Place != InDeck })
}

// Centre is what everybody can see that bears on every hand.
func (h *Hand) Centre() showdown.Public {
	board := slices.Grow([]cards.Card(nil), h.Rules.Judging.Board.Cards)
	for position := range h.Rules.Judging.Board.Cards {
		board = append(board, h.onBoard(position).Card)
	}
	return showdown.Public{Board: board, Shared: faces(h.In(InCentre)), Previous: h.previous, Followed: h.followedRank()}
}

// followedRank is the rank that came up right after the latest card that a Follows wild watches for.
func (h *Hand) followedRank() cards.Rank {
	if _, ok := h.Judging().Wild(rules.Follows); !ok || !h.followsCards() {
		return h.followed
	}
	return h.Judging().Followed(list.Map(h.upOrder, func(id SlotID) cards.Card { return h.slot(id).Card }))
}

// Where names a card by its place: "Ann's second up card".
func (h *Hand) Where(id SlotID) string {
	c := h.slot(id)
	switch c.Place {
	case OnBoard:
		return boardPlace(h.Rules.Judging.Board, c.Position)
	case InCentre:
		return "a shared card"
	case OnOffer:
		if h.step().Do == rules.Push {
			return "the card on offer"
		}
		return "a card up for auction"
	case ForSale:
		return "the card for sale at " + h.amount(h.PriceOf(id))
	case ToBeat:
		return "the card to beat"
	case InMuck, InDeck:
		if c.Holder == Nobody {
			return "a discard"
		}
		return "one of " + h.Name(c.Holder) + "'s discards"
	case InHand:
	}
	alike := h.idsWhere(func(other *Slot) bool { return other.heldBy(c.Holder) && other.Up == c.Up })
	if c.Up {
		slices.SortStableFunc(alike, func(a, b SlotID) int { return h.slot(a).turnedAt - h.slot(b).turnedAt })
	}
	if len(alike) == 1 {
		return fmt.Sprintf("%s's %s card", h.Name(c.Holder), facing(c.Up))
	}
	return fmt.Sprintf("%s's %s %s card", h.Name(c.Holder), words.Ordinal(slices.Index(alike, id)+1), facing(c.Up))
}

// describe names cards as the table knows them: "K♠ and two down cards".
func (h *Hand) describe(slots ...SlotID) string {
	var parts []string
	unseen := 0
	for _, id := range slots {
		if c := h.slot(id); c.Card.Seen() && !c.Private {
			parts = append(parts, c.Card.Label())
		} else {
			unseen++
		}
	}
	if unseen > 0 {
		parts = append(parts, words.Count(unseen, "unseen card"))
	}
	return words.And(parts)
}

func facing(up bool) string {
	if up {
		return "up"
	}
	return "down"
}

func isUp(c Slot) bool     { return c.Up }
func isDown(c Slot) bool   { return !c.Up }
func isUnseen(c Slot) bool { return !c.Card.Seen() }

func (h *Hand) ups(s Seat) []Slot {
	return h.slotsWhere(func(c *Slot) bool { return c.heldBy(s) && c.Up })
}

func (h *Hand) downs(s Seat) []Slot {
	return h.slotsWhere(func(c *Slot) bool { return c.heldBy(s) && !c.Up })
}

func ids(slots []Slot) []SlotID { return list.Map(slots, func(c Slot) SlotID { return c.ID }) }

// faces lists the known faces among some cards.
func faces(slots []Slot) (seen []cards.Card) {
	for _, c := range slots {
		if c.Card.Seen() {
			seen = append(seen, c.Card)
		}
	}
	return seen
}

// forgetDowns makes down cards unseen again. It keeps a player's down cards
// interchangeable, so that a later pass or draw of them needs only a count.
func (h *Hand) forgetDowns(whose func(Seat) bool) {
	for i := range h.Slots {
		if c := &h.Slots[i]; c.Place == InHand && !c.Up && whose(c.Holder) {
			c.Card, c.Private = cards.Unseen, false
		}
	}
}
