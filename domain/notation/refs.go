package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/refusal"
)

// holder is where cards lie: with a player, the dummy, on the board or in the centre.
type holder struct {
	seat  hand.Seat
	board bool
}

var places = map[string]holder{"board": {board: true}, "centre": {}, "dummy": {seat: hand.Dummy}}

func holderOf(c hand.Slot) holder { return holder{seat: c.Holder, board: c.Place == hand.OnBoard} }

// cardsOf lists a holder's cards, which "@n" counts from 1.
func cardsOf(h *hand.Hand, of holder) []hand.Slot {
	switch {
	case of.board:
		return h.Board()
	case of.seat == hand.Nobody:
		return slices.Concat(h.In(hand.InCentre), h.In(hand.OnOffer), h.In(hand.ForSale), h.In(hand.ToBeat))
	}
	return h.Held(of.seat)
}

// holder reads a name or a place.
func (r *reader) holder(t token) (holder, bool) {
	if place, ok := places[strings.ToLower(t.text)]; ok && !t.quoted {
		return place, true
	}
	s := r.heading.seatOf(t.text)
	return holder{seat: s}, s != hand.Nobody && (t.quoted || !isKeyword(t.text) || slices.Contains(r.heading.unquoted, s))
}

func writeHolder(h *hand.Hand, of holder) string {
	return cmp.Or(verbFor(places, of), writeName(h.Name(of.seat)))
}

// ref is a card as it is written: "Kd", "??", or either with its place among its holder's cards, "??@3".
type ref struct {
	face cards.Card
	at   int
}

func readRefs(t token) ([]ref, error) {
	text, place, placed := strings.Cut(t.text, "@")
	faces, err := cards.ParseList(text)
	if err != nil {
		return nil, err
	}
	refs := list.Map(faces, func(face cards.Card) ref { return ref{face: face} })
	if placed {
		at, err := strconv.Atoi(place)
		if err != nil || at < 1 || len(refs) != 1 {
			return nil, refusal.Invalidf("%.24q is not a card and its place, like Kd@2", t.text)
		}
		refs[0].at = at
	}
	return refs, nil
}

// slotFor finds the card that a place means, or without one the first of the holder's among some candidates.
func slotFor(h *hand.Hand, of holder, at int, among []hand.SlotID) hand.SlotID {
	if held := cardsOf(h, of); at > 0 && at <= len(held) {
		return held[at-1].ID
	}
	id, _ := list.Find(among, func(id hand.SlotID) bool { return at == 0 && holderOf(h.Slot(id)) == of })
	return id
}

// writePlace writes "@n" for a card, unless it is the one that would be taken without it.
func writePlace(h *hand.Hand, id hand.SlotID, among []hand.SlotID) string {
	of := holderOf(h.Slot(id))
	if slotFor(h, of, 0, among) == id {
		return ""
	}
	return fmt.Sprint("@", slices.IndexFunc(cardsOf(h, of), func(c hand.Slot) bool { return c.ID == id })+1)
}

// unseenAmong lists the candidates that "??" can mean, down cards first, without those already taken.
func unseenAmong(h *hand.Hand, candidates, taken []hand.SlotID) []hand.SlotID {
	var downs, ups []hand.SlotID
	for _, id := range candidates {
		switch c := h.Slot(id); {
		case c.Card.Seen() || slices.Contains(taken, id):
		case c.Up:
			ups = append(ups, id)
		default:
			downs = append(downs, id)
		}
	}
	return append(downs, ups...)
}

// slots reads cards that are on the table. A name among them says whose the next unseen ones are;
// a word that could be either is a card unless it is quoted.
func (r *reader) slots(args statement, candidates []hand.SlotID) (picked []hand.SlotID, err error) {
	var of holder
	if len(candidates) > 0 {
		of = holderOf(r.Slot(candidates[0]))
	}
	for _, arg := range args {
		refs, err := readRefs(arg)
		// In a deck without jokers, JK and Jr can only be players.
		noSuchCard := err != nil || r.Rules.Judging.Jokers == 0 && slices.ContainsFunc(refs, func(c ref) bool { return c.face.IsJoker() })
		if named, ok := r.holder(arg); ok && (arg.quoted || noSuchCard) {
			of = named
			continue
		}
		if err != nil {
			return nil, err
		}
		for _, ref := range refs {
			found, _ := r.Find(ref.face.Among(func(joker cards.Card) bool {
				slot, _ := r.Find(joker)
				return !slices.Contains(candidates, slot.ID) || slices.Contains(picked, slot.ID)
			}))
			if !ref.face.Seen() {
				found.ID = slotFor(r.Hand, of, ref.at, unseenAmong(r.Hand, candidates, picked))
			}
			if found.ID == 0 {
				return nil, refusal.Invalidf("%s is not on the table", arg.text)
			}
			picked = append(picked, found.ID)
		}
	}
	return picked, nil
}

// writeSlots writes cards as slots reads them. With nameAll, every unseen card's holder is named.
func writeSlots(h *hand.Hand, slots, candidates []hand.SlotID, nameAll bool) string {
	var parts []string
	for i, id := range slots {
		c := h.Slot(id)
		if c.Card.Seen() {
			parts = append(parts, c.Card.String())
			continue
		}
		if nameAll {
			parts = append(parts, writeHolder(h, holderOf(c)))
		}
		parts = append(parts, "??"+writePlace(h, id, unseenAmong(h, candidates, slots[:i])))
	}
	return strings.Join(parts, " ")
}

func pickable(p *hand.Prompt) (slots []hand.SlotID) {
	for _, pick := range p.Picks {
		slots = append(slots, pick.From...)
	}
	return slots
}

func correctable(h *hand.Hand) (slots []hand.SlotID) {
	for _, c := range h.Slots {
		if c.Correctable() {
			slots = append(slots, c.ID)
		}
	}
	return slots
}
