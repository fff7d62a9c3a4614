package night

import (
	"cmp"
	"slices"
	"time"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Seat is one player's night.
type Seat struct {
	Player player.ID
	// Name is his name when he last sat down or was dealt in.
	Name string
	// SittingOut keeps his seat and deals him no hands. Gone gives up the seat; his chips stay on the books.
	SittingOut, Gone bool
	// Cash and Tab are what he has bought in for, paid and unpaid.
	Cash, Tab money.Cents
	// LastBuyIn is his latest buy-in, made at LastBoughtAt.
	LastBuyIn    BoughtIn
	LastBoughtAt time.Time
}

func (s Seat) dealtIn() bool { return !s.SittingOut && !s.Gone }

// Seat returns a player's seat, if he has sat down tonight.
func (n *Night) Seat(id player.ID) (Seat, bool) {
	s := n.seat(id)
	return *s, s.Player != 0
}

// Named returns the night with other names on its seats, such as today's, for all that it then says of them.
func (n *Night) Named(name func(player.ID) string) *Night {
	named := *n
	named.Seats = slices.Clone(n.Seats)
	for i, s := range n.Seats {
		named.Seats[i].Name = name(s.Player)
	}
	return &named
}

func (n *Night) seatIndex(id player.ID) int {
	return slices.IndexFunc(n.Seats, func(s Seat) bool { return s.Player == id })
}

func (n *Night) seat(id player.ID) *Seat {
	if i := n.seatIndex(id); i >= 0 {
		return &n.Seats[i]
	}
	return &Seat{}
}

// Seated lists those who are at the table, clockwise.
func (n *Night) Seated() []Seat {
	return slices.DeleteFunc(slices.Clone(n.Seats), func(s Seat) bool { return s.Gone })
}

// checkSatDown refuses a player who has not had a seat tonight.
func (n *Night) checkSatDown(id player.ID) error {
	if n.seatIndex(id) < 0 {
		return refusal.New(refusal.NotFound, "That player has no seat tonight.")
	}
	return nil
}

// checkSeated refuses unless the night is open and the player is at the table.
func (n *Night) checkSeated(id player.ID) error {
	if err := cmp.Or(n.checkOpen(), n.checkSatDown(id)); err != nil || !n.seat(id).Gone {
		return err
	}
	return refusal.New(refusal.Conflict, "%s has left the table.", n.seat(id).Name)
}

// Sit returns the events for a player taking the seat to the left of another,
// or, if after is 0, the last seat. One who has left can sit again. He waits for the next hand.
func (n *Night) Sit(id player.ID, name string, after player.ID) ([]event.Event, error) {
	if err := n.checkOpen(); err != nil {
		return nil, err
	}
	if s, ok := n.Seat(id); ok && !s.Gone {
		return nil, refusal.New(refusal.Conflict, "%s already has a seat.", name)
	}
	if after != 0 {
		if err := n.checkSeated(after); err != nil {
			return nil, err
		}
	}
	if len(n.Seated()) >= rules.MaxSeats {
		return nil, refusal.New(refusal.Conflict, "The table is full: it has %d seats.", rules.MaxSeats)
	}
	return []event.Event{SatDown{Player: id, Name: name, After: after}}, nil
}

// SatDown is a player taking a seat.
type SatDown struct {
	Player player.ID `json:"player"`
	Name   string    `json:"name"`
	// After is the player to his right, 0 for the last seat, or himself for the seat that he had.
	After player.ID `json:"after,omitzero"`
}

func (SatDown) Kind() event.Kind     { return "sat-down" }
func (e SatDown) tell(*Night) string { return e.Name + " sits down." }

func (e SatDown) applyTo(n *Night, _ event.Record) {
	s := *n.seat(e.Player)
	s.Player, s.Name, s.Gone, s.SittingOut = e.Player, e.Name, false, false
	n.place(s, e.After)
}

// place puts a seat to the left of a player, or last. After its own player, it stays where it is.
func (n *Night) place(s Seat, after player.ID) {
	if after == s.Player {
		*n.seat(after) = s
		return
	}
	n.Seats = slices.DeleteFunc(n.Seats, func(other Seat) bool { return other.Player == s.Player })
	at := len(n.Seats)
	if i := n.seatIndex(after); i >= 0 {
		at = i + 1
	}
	n.Seats = slices.Insert(n.Seats, at, s)
}

// Move returns the events for a player moving to the left of another. A hand in play keeps its order.
func (n *Night) Move(id, after player.ID) ([]event.Event, error) {
	if err := cmp.Or(n.checkSeated(id), n.checkSeated(after)); err != nil {
		return nil, err
	}
	if id == after {
		return nil, refusal.Invalidf("Pick another player for %s to sit beside.", n.seat(id).Name)
	}
	return []event.Event{Reseated{Player: id, After: after}}, nil
}

// Reseated is a player changing seats.
type Reseated struct {
	Player player.ID `json:"player"`
	After  player.ID `json:"after"`
}

func (Reseated) Kind() event.Kind                   { return "reseated" }
func (e Reseated) applyTo(n *Night, _ event.Record) { n.place(*n.seat(e.Player), e.After) }
func (e Reseated) tell(n *Night) string {
	return n.seat(e.Player).Name + " moves to " + n.seat(e.After).Name + "'s left."
}

// SitOut returns the events for dealing a player out from the next hand on.
func (n *Night) SitOut(id player.ID) ([]event.Event, error) {
	if err := n.checkSeated(id); err != nil {
		return nil, err
	}
	if s := n.seat(id); s.SittingOut {
		return nil, refusal.New(refusal.Conflict, "%s is already sitting out.", s.Name)
	}
	return []event.Event{SatOut{Player: id}}, nil
}

// SatOut is a player asking to be dealt out.
type SatOut struct {
	Player player.ID `json:"player"`
}

func (SatOut) Kind() event.Kind                   { return "sat-out" }
func (e SatOut) applyTo(n *Night, _ event.Record) { n.seat(e.Player).SittingOut = true }
func (e SatOut) tell(n *Night) string             { return n.seat(e.Player).Name + " sits out." }

// SitIn returns the events for dealing a player in again from the next hand on.
func (n *Night) SitIn(id player.ID) ([]event.Event, error) {
	if err := n.checkSeated(id); err != nil {
		return nil, err
	}
	if s := n.seat(id); !s.SittingOut {
		return nil, refusal.New(refusal.Conflict, "%s is not sitting out.", s.Name)
	}
	return []event.Event{SatIn{Player: id}}, nil
}

// SatIn is a player who was sitting out coming back.
type SatIn struct {
	Player player.ID `json:"player"`
}

func (SatIn) Kind() event.Kind                   { return "sat-in" }
func (e SatIn) applyTo(n *Night, _ event.Record) { n.seat(e.Player).SittingOut = false }
func (e SatIn) tell(n *Night) string             { return n.seat(e.Player).Name + " is dealt in again." }

// StandUp returns the events for a player leaving the table, and so any game that he is in.
func (n *Night) StandUp(id player.ID) ([]event.Event, error) {
	if err := n.checkSeated(id); err != nil {
		return nil, err
	}
	events := []event.Event{StoodUp{Player: id}}
	s := n.seatInPlay(id)
	if s == hand.Nobody || n.Hand.At(s).Status == hand.Out {
		return events, nil
	}
	if n.Hand.Owes(s) {
		return nil, refusal.New(refusal.Conflict, "%s has to pay up first.", n.seat(id).Name)
	}
	left, err := n.Hand.Leave(s)
	return append(events, n.settleAbsent(left)...), err
}

// StoodUp is a player leaving the table.
type StoodUp struct {
	Player player.ID `json:"player"`
}

func (StoodUp) Kind() event.Kind                   { return "stood-up" }
func (e StoodUp) applyTo(n *Night, _ event.Record) { n.seat(e.Player).Gone = true }
func (e StoodUp) tell(n *Night) string             { return n.seat(e.Player).Name + " leaves the table." }
