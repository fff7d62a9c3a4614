package hand

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Seat is a place in one hand, counted clockwise from 1.
type Seat int

// The holders of cards and chips that are not players.
const (
	Nobody Seat = 0  // the centre of the table, and so the pot
	Dummy  Seat = -1 // the hand from the deck that meets a lone stayer
)

// Status says whether a player still has a claim on this deal.
type Status string

// The statuses. All but Out are dealt in again if the game goes on.
const (
	Live    Status = "live"
	Folded  Status = "folded"
	Mucked  Status = "mucked"
	Dead    Status = "dead"    // a scandal showing killed his hand
	Scooped Status = "scooped" // he showed a hand that wins every pot he is in
	Out     Status = "out"     // he has left the game, or lost his last life
)

// Player is one seat's state.
type Player struct {
	ID     player.ID
	Name   string
	Status Status
	Stack  money.Cents
	// Estimated is set if Stack is a guess. It then holds up no bet, and never puts him all-in.
	Estimated bool
	// Net is what the hand has won or cost him so far.
	Net money.Cents
	// Staked is his ante and bets in this deal, which decide the side pots. Bet is this round's part.
	Staked, Bet money.Cents
	Legs, Lives int
	// Dropped is set while he sits out a round of guts.
	Dropped  bool
	Declared rules.HalfName

	// ante is the part of Staked that was his ante. put is his bets, matches and fees in this deal,
	// which a misdeal gives back, and fined is his fines in it, which stand.
	ante, put, fined money.Cents
	// capped is set once he is all-in for less, and a round has closed or he has got more chips. He bets no more in this deal.
	capped bool
	voice  voice
	lastUp SlotID
	// owedDown counts up cards that come down because he had a card exposed.
	owedDown int
	// retiredAt indexes the log where he stopped being live.
	retiredAt int
}

// AllIn reports whether a live player can bet no more in this deal.
func (p Player) AllIn() bool { return p.Status == Live && (p.Means() == 0 || p.capped) }

func (p Player) canBet() bool { return p.Status == Live && !p.AllIn() }

// At returns the player in a seat, or the zero Player if there is none.
func (h *Hand) At(s Seat) Player { return *h.at(s) }

func (h *Hand) at(s Seat) *Player {
	if s < 1 || int(s) > len(h.Players) {
		return &Player{}
	}
	return &h.Players[s-1]
}

// SeatOf returns a player's seat, or Nobody if he was not dealt in.
func (h *Hand) SeatOf(id player.ID) Seat {
	return Seat(slices.IndexFunc(h.Players, func(p Player) bool { return p.ID == id }) + 1)
}

// Name is what the table calls a seat.
func (h *Hand) Name(s Seat) string {
	switch s {
	case Nobody:
		return "the centre"
	case Dummy:
		return "the dummy"
	}
	return h.at(s).Name
}

func (h *Hand) names(seats []Seat) string { return words.And(list.Map(seats, h.Name)) }

// after lists the seats that pass a test, clockwise from the left of s and round to s itself.
func (h *Hand) after(s Seat, keep func(*Player) bool) []Seat {
	n := len(h.Players)
	seats := make([]Seat, 0, n)
	for i := range n {
		if next := Seat((int(s)+i)%n + 1); keep(h.at(next)) {
			seats = append(seats, next)
		}
	}
	return seats
}

func isLive(p *Player) bool   { return p.Status == Live }
func isInGame(p *Player) bool { return p.Status != Out }
func isAnyone(*Player) bool   { return true }

// Live lists the live players, eldest first.
func (h *Hand) Live() []Seat { return h.after(h.Dealer, isLive) }

// inGame lists those who will be dealt in again, eldest first.
func (h *Hand) inGame() []Seat { return h.after(h.Dealer, isInGame) }

func (h *Hand) count(keep func(*Player) bool) (n int) {
	for i := range h.Players {
		if keep(&h.Players[i]) {
			n++
		}
	}
	return n
}

func (h *Hand) isLive(s Seat) bool { return isLive(h.at(s)) }

// stillLive keeps the live ones of some seats.
func (h *Hand) stillLive(seats []Seat) []Seat { return filter(seats, h.isLive) }

// opponents lists the other live players, from the left of s.
func (h *Hand) opponents(s Seat) []Seat {
	return slices.DeleteFunc(h.after(s, isLive), func(other Seat) bool { return other == s })
}

func (h *Hand) leftOf(s Seat) Seat { return first(h.opponents(s)) }

func (h *Hand) rightOf(s Seat) Seat {
	others := h.opponents(s)
	slices.Reverse(others)
	return first(others)
}

// eldestFirst puts some seats in the order of play.
func (h *Hand) eldestFirst(seats []Seat) []Seat {
	return filter(h.after(h.Dealer, isAnyone), func(s Seat) bool { return slices.Contains(seats, s) })
}

// first returns the first element, or the zero value.
func first[T any](list []T) (zero T) {
	if len(list) == 0 {
		return zero
	}
	return list[0]
}

func filter[T any](list []T, keep func(T) bool) (kept []T) {
	for i, item := range list {
		if keep(item) {
			if kept == nil {
				kept = make([]T, 0, len(list)-i)
			}
			kept = append(kept, item)
		}
	}
	return kept
}
