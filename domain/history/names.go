package history

import (
	"fmt"
	"slices"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/internal/list"
	"houserules/domain/words"
)

// Named returns the hand with its players called what the club calls them today.
// What people typed, such as a reason for overruling, stays as it was typed.
func (h *Hand) Named(house *club.Club) *Hand {
	named := &Hand{Ref: h.Ref, Date: h.Date, all: slices.Clone(h.all)}
	for i, r := range h.all {
		began, ok := r.Event.(hand.Began)
		if !ok {
			continue
		}
		today := seatNames(house, began.Players)
		if r.Version == h.Began {
			named.NameNotes = nameNotes(house, began.Players, today)
		}
		named.renamed = named.renamed || !slices.Equal(today, began.Players)
		began.Players = today
		named.all[i].Event = began
	}
	if !named.renamed && len(named.NameNotes) == 0 {
		return h
	}
	named.play()
	return named
}

// seatNames gives each entrant today's name. One person who had several seats has in each the
// name that he was merged from, which the club lets nobody else take, so no two seats share a name.
func seatNames(house *club.Club, entrants []hand.Entrant) []hand.Entrant {
	today := slices.Clone(entrants)
	for i, e := range entrants {
		own, known := house.Player(e.ID)
		switch {
		case !known:
		case len(seatsOf(house, entrants, e)) > 1:
			today[i].Name = own.Name
		default:
			today[i].Name = house.Name(e.ID)
		}
	}
	return today
}

// seatsOf lists the entrants who are the same person as e, e among them.
func seatsOf(house *club.Club, entrants []hand.Entrant, e hand.Entrant) []hand.Entrant {
	return slices.DeleteFunc(slices.Clone(entrants), func(other hand.Entrant) bool { return house.Resolve(other.ID) != house.Resolve(e.ID) })
}

func nameNotes(house *club.Club, then, today []hand.Entrant) (notes []string) {
	for i, e := range today {
		if e.Name != then[i].Name {
			notes = append(notes, fmt.Sprintf("%s was called %s when this hand was played.", e.Name, then[i].Name))
		}
		if seats := seatsOf(house, today, e); len(seats) > 1 && seats[0] == e {
			names := list.Map(seats, func(seat hand.Entrant) string { return seat.Name })
			notes = append(notes, fmt.Sprintf("%s are one person, who had %s in this hand. Results and debts add them up as %s's.",
				words.And(names), words.Count(len(seats), "seat"), house.Name(e.ID)))
		}
	}
	return notes
}
