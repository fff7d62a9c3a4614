package table

import (
	"slices"

	"houserules/domain/catalogue"
	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/domain/night"
	"houserules/domain/rules"
)

// shortlist is how many games the dealer is offered without opening the picker.
const shortlist = 6

// offer is a game that one tap deals: the button's field and value, and its label.
type offer struct{ field, value, label string }

// deals is what the dealer is offered between hands.
type deals struct {
	// same is the last hand's game again; it is zero before the first hand.
	same   offer
	others []offer
	// level is the one that the table last chose.
	level hand.Level
}

// deals offers tonight's games as they were played, latest first, then the favourites, then others that seat the table.
func (s Scene) deals() deals {
	var d deals
	var offers []offer
	add := func(o offer) {
		if len(offers) < shortlist && !slices.ContainsFunc(offers, func(other offer) bool { return other.label == o.label }) {
			offers = append(offers, o)
		}
	}
	played := map[rules.GameID]bool{}
	for _, r := range slices.Backward(s.night.Records()) {
		if began, ok := r.Event.(hand.Began); ok {
			add(offer{"again", num(r.Hand), catalogue.Title(began.Rules, s.night.Currency)})
			if played[began.Rules.ID] = true; d.level == "" && len(began.Rules.Steps) > 0 {
				d.level = began.Level
			}
		}
	}
	for _, favourites := range []bool{true, false} {
		for _, g := range s.club.Games() {
			if len(offers) < shortlist && s.club.Favourite(g.ID) == favourites && !played[g.ID] && s.seatsAll(g.ID) {
				add(offer{"game", string(g.ID), g.Name})
			}
		}
	}
	if d.others = offers; len(played) > 0 {
		d.same, d.others = offers[0], offers[1:]
	}
	if d.level == "" {
		d.level = hand.Everything
	}
	return d
}

func (s Scene) seatsAll(id rules.GameID) bool {
	game, _, err := s.club.Choose(club.Choice{Game: id})
	return err == nil && game.Seats >= len(s.night.Ready())
}

// broke lists those who would be dealt in and have no chips.
func (s Scene) broke() []night.Seat {
	return slices.DeleteFunc(s.night.Ready(), func(seat night.Seat) bool { return s.night.Stack(seat.Player) > 0 })
}
