package question

import (
	"slices"
	"strconv"

	"houserules/domain/cards"
	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/showdown"
)

// Nowhere is Sheet.At when no card is being entered.
const Nowhere = -1

// Place is somewhere that cards are entered: the board, or some of a player's cards.
type Place struct {
	// Player counts from 0, or is showdown.TheBoard.
	Player int
	// Up marks a player's up cards, in a game where it matters which are up.
	Up bool
	// Cards has Unseen for a gap, so that the rest of a board stays where it lies.
	Cards []cards.Card
	// Size is how many cards fill it, or 0 if only the person entering them knows. Most is how many it can take.
	Size, Most int
}

// Next returns the index that the next card would take.
func (p Place) Next() int {
	if gap := slices.Index(p.Cards, cards.Unseen); gap >= 0 {
		return gap
	}
	return len(p.Cards)
}

// HasRoom reports whether it can take another card.
func (p Place) HasRoom() bool { return p.Next() < p.Most }

// Sheet is a Question that is being entered a card at a time.
type Sheet struct {
	Rules rules.Rules
	Needs Needs
	// Round is the size of a hand, which a game of several rounds leaves to be chosen.
	Round  int
	Places []Place
	// Declared has one declaration, or none yet, for each player.
	Declared []rules.HalfName
	// At indexes the place that takes the next card, or is Nowhere.
	At int
}

// NewSheet lays out empty places, for as near to so many players and that
// round as the game allows. A game of claims has one player: the pool.
func NewSheet(r rules.Rules, players, round int) *Sheet {
	s := &Sheet{Rules: r, Needs: NeedsOf(r), Round: round}
	if !slices.Contains(s.Needs.Sizes, round) {
		s.Round = s.Needs.Sizes[0]
	}
	if board := r.Judging.Board.Cards; board > 0 {
		s.Places = []Place{{Player: showdown.TheBoard, Size: board, Most: board}}
	} else if s.Needs.Shared && !s.Needs.Open {
		s.Places = []Place{{Player: showdown.TheBoard, Most: rules.MaxBoard}}
	}
	for range min(max(players, rules.MinSeats), s.seats()) {
		s.seat()
	}
	s.Resume()
	return s
}

func (s *Sheet) seats() int {
	if s.Needs.Claim {
		return 1
	}
	return s.Rules.Seats
}

func (s *Sheet) seat() {
	hand := Place{Player: len(s.Declared), Size: s.Round, Most: s.Round}
	if s.Needs.Varies || s.Needs.Claim {
		hand.Most = cards.DeckSize
	}
	if s.Needs.Open || s.Needs.Claim {
		hand.Size = 0
	}
	if hole := s.Needs.Hole; hole > 0 && hole < s.Round {
		down := hand
		down.Size = hole
		hand.Up, hand.Size = true, max(hand.Size-hole, 0)
		s.Places = append(s.Places, down)
	}
	s.Places, s.Declared = append(s.Places, hand), append(s.Declared, "")
}

// CanAdd reports whether there is a seat for another player.
func (s *Sheet) CanAdd() bool { return len(s.Declared) < s.seats() }

// Add seats another player, whose cards come next unless others are missing.
func (s *Sheet) Add() {
	if s.CanAdd() {
		s.seat()
		s.Resume()
	}
}

// CanDrop reports whether enough players would be left without one.
func (s *Sheet) CanDrop() bool { return len(s.Declared) > rules.MinSeats }

// Drop takes a player and his cards away.
func (s *Sheet) Drop(player int) {
	if !s.CanDrop() || player < 0 || player >= len(s.Declared) {
		return
	}
	s.Declared = slices.Delete(s.Declared, player, player+1)
	s.Places = slices.DeleteFunc(s.Places, func(p Place) bool { return p.Player == player })
	for i := range s.Places {
		if s.Places[i].Player > player {
			s.Places[i].Player--
		}
	}
	s.Resume()
}

// Restore puts back the cards that a place held, as far as they fit it and are not elsewhere.
func (s *Sheet) Restore(place int, list []cards.Card) {
	p := &s.Places[place]
	for _, c := range list[:min(len(list), p.Most)] {
		if c = c.Among(s.isGone); s.isGone(c) {
			c = cards.Unseen
		}
		if c.Seen() || p.keepsGaps() {
			p.Cards = append(p.Cards, c)
		}
	}
}

func (p Place) keepsGaps() bool { return p.Player == showdown.TheBoard && p.Size > 0 }

// Find returns the place that holds a card, or Nowhere.
func (s *Sheet) Find(c cards.Card) int {
	return slices.IndexFunc(s.Places, func(p Place) bool { return c.Seen() && slices.Contains(p.Cards, c) })
}

// Owner names whose a place is.
func (s *Sheet) Owner(p Place) string {
	switch {
	case s.Needs.Claim:
		return "The pool"
	case p.Player != showdown.TheBoard:
		return "Player " + strconv.Itoa(p.Player+1)
	}
	return "The board"
}

// MoveTo makes a place the next to be entered, if it has room.
func (s *Sheet) MoveTo(place int) {
	s.At = Nowhere
	if place >= 0 && place < len(s.Places) && s.Places[place].HasRoom() {
		s.At = place
	}
}

// Resume moves to the first place that lacks cards.
func (s *Sheet) Resume() {
	s.At = Nowhere
	s.moveOn()
}

// NoMore leaves a place as it is, short or not.
func (s *Sheet) NoMore() {
	if s.At != Nowhere {
		s.moveOn()
	}
}

// moveOn moves to the next place that lacks cards, or Nowhere.
func (s *Sheet) moveOn() {
	for s.At++; s.At < len(s.Places); s.At++ {
		if p := s.Places[s.At]; p.Next() < p.Size || p.Player != showdown.TheBoard && len(p.Cards) == 0 {
			return
		}
	}
	s.At = Nowhere
}

// isGone reports whether a card is on the sheet already, or is not in the deck.
func (s *Sheet) isGone(c cards.Card) bool {
	return s.Find(c) != Nowhere || !slices.Contains(s.Rules.Judging.Deck(), c)
}

// Put enters a card, and moves on if that fills its place.
func (s *Sheet) Put(c cards.Card) error {
	c = c.Among(s.isGone)
	if c.IsJoker() && !slices.Contains(s.Rules.Judging.Deck(), c) {
		return refusal.Invalidf("This deck has no joker. Add one under the options.")
	}
	if other := s.Find(c); other != Nowhere {
		return refusal.Invalidf("%s has %s already. Tap it there to take it back.", s.Owner(s.Places[other]), c.Label())
	}
	if s.At == Nowhere || !c.Seen() {
		return refusal.Invalidf("There is no place for %s. Tap an empty place first, or a card to take it back.", c.Label())
	}
	p := &s.Places[s.At]
	if next := p.Next(); next < len(p.Cards) {
		p.Cards[next] = c
	} else {
		p.Cards = append(p.Cards, c)
	}
	if p.Size > 0 && p.Next() >= p.Size || !p.HasRoom() {
		s.moveOn()
	}
	return nil
}

// Remove takes a card back; its place is next.
func (s *Sheet) Remove(c cards.Card) {
	place := s.Find(c)
	if place == Nowhere {
		return
	}
	s.At = place
	p := &s.Places[place]
	if i := slices.Index(p.Cards, c); p.keepsGaps() {
		p.Cards[i] = cards.Unseen
	} else {
		p.Cards = slices.Delete(p.Cards, i, i+1)
	}
}

// Undo takes back the card before the one that would be entered next.
func (s *Sheet) Undo() {
	before := s.Places
	if s.At != Nowhere {
		before = before[:s.At+1]
	}
	for _, p := range slices.Backward(before) {
		if next := p.Next(); next > 0 {
			s.Remove(p.Cards[next-1])
			return
		}
	}
}

// Clear takes back every card and declaration.
func (s *Sheet) Clear() { *s = *NewSheet(s.Rules, len(s.Declared), s.Round) }

// Question returns what has been entered, without the money, claim and ranks that are not cards.
func (s *Sheet) Question() Question {
	q := Question{Rules: s.Rules, Players: make([]showdown.Contender, len(s.Declared))}
	for _, p := range s.Places {
		seen := slices.DeleteFunc(slices.Clone(p.Cards), func(c cards.Card) bool { return !c.Seen() })
		if p.Player == showdown.TheBoard {
			q.Board = seen
			continue
		}
		player := &q.Players[p.Player]
		player.Name = s.Owner(p)
		if s.Needs.Declare {
			player.Declared = s.Declared[p.Player]
		}
		if p.Up {
			player.Up = seen
		} else {
			player.Down = seen
		}
	}
	return q
}
