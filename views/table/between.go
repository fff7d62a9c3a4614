package table

import (
	"cmp"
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
	// same is the last hand's game again; it is zero before the first hand, and if that game cannot be dealt now.
	same   offer
	others []offer
	// level is the one that the table last chose.
	level hand.Level
}

// deals offers tonight's games as they would be dealt now, latest first, then the favourites, then others that seat the table.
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
		began, ok := r.Event.(hand.Began)
		if !ok {
			continue
		}
		if d.level == "" && len(began.Rules.Steps) > 0 {
			d.level = began.Level
		}
		if len(offers) < shortlist {
			if called, err := s.club.Call(s.club.Again(began.Rules, began.Own)); err == nil {
				add(offer{"again", num(r.Hand), catalogue.Title(called.Rules, s.night.Currency)})
			}
		}
		if len(played) == 0 && len(offers) > 0 {
			d.same = offers[0]
		}
		played[began.Rules.ID] = true
	}
	for _, favourites := range []bool{true, false} {
		for _, g := range s.club.Games() {
			if len(offers) < shortlist && s.club.Favourite(g.ID) == favourites && !played[g.ID] && s.seatsAll(g.ID) {
				add(offer{"game", string(g.ID), g.Name})
			}
		}
	}
	d.others = slices.DeleteFunc(offers, func(o offer) bool { return o == d.same })
	d.level = cmp.Or(d.level, hand.Everything)
	return d
}

func (s Scene) seatsAll(id rules.GameID) bool {
	called, err := s.club.Call(club.Choice{Game: id})
	return err == nil && called.Rules.Seats >= len(s.night.Ready())
}

// broke lists those who would be dealt in and have no chips.
func (s Scene) broke() []night.Seat {
	return slices.DeleteFunc(s.night.Ready(), func(seat night.Seat) bool { return s.night.Stack(seat.Player) > 0 })
}
