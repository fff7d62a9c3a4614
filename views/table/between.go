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
const shortlist = 9

// offer is a game that one tap deals.
type offer struct {
	// field and value are the button's.
	field, value string
	// title is the game with all that is chosen for it, which tells one offer from another.
	title, label string
	// barred is set if the game cannot be dealt now.
	barred bool
	// unknown is set if the referee does not know its rules.
	unknown bool
}

func (o offer) played() bool { return o.field == "again" }

// deals is what the dealer is offered between hands.
type deals struct {
	games []offer
	// last is the last hand's game, or zero before the first hand.
	last offer
}

// deals offers games in places that hold all night. One that is dealt from the picker takes the
// place of the last that has not been played, and gets none once they all have been.
func (s Scene) deals() (d deals) {
	d.games = s.openingGames()
	for _, r := range s.night.Records() {
		began, ok := r.Event.(hand.Began)
		if !ok {
			continue
		}
		title, barred := s.titleOf(s.club.Again(began.Rules, began.Own))
		d.last = offer{field: "again", value: num(r.Hand), title: title, label: title, barred: barred, unknown: began.Rules.ID == club.AnotherGame}
		place := slices.IndexFunc(d.games, func(o offer) bool { return o.title == title })
		for i, o := range slices.Backward(d.games) {
			if place < 0 && !o.played() {
				place = i
			}
		}
		if place >= 0 {
			d.games[place] = d.last
		}
	}
	return d
}

// openingGames are the favourites, then some of each of the catalogue's families, that seat as many as the night's first hand did.
func (s Scene) openingGames() (games []offer) {
	players := len(s.night.Ready())
	if len(s.night.Played) > 0 {
		players = len(s.night.Played[0].Players)
	}
	favourites := slices.DeleteFunc(s.club.Games(), func(g catalogue.Game) bool { return !s.club.Favourite(g.ID) })
	others := slices.DeleteFunc(varied(catalogue.Games()), func(g catalogue.Game) bool { return s.club.Favourite(g.ID) })
	for _, g := range slices.Concat(favourites, others) {
		if len(games) == shortlist {
			break
		}
		if called, err := s.club.Call(club.Choice{Game: g.ID}); err == nil && called.Rules.Seats >= players {
			games = append(games, offer{field: "game", value: string(g.ID), title: catalogue.Title(called.Rules, s.night.Currency), label: g.Name})
		}
	}
	return games
}

// varied sorts games so that the first of each family comes before the second of any.
func varied(games []catalogue.Game) []catalogue.Game {
	nth, inFamily := map[rules.GameID]int{}, map[catalogue.Family]int{}
	for _, g := range games {
		nth[g.ID] = inFamily[g.Family]
		inFamily[g.Family]++
	}
	slices.SortStableFunc(games, func(a, b catalogue.Game) int { return nth[a.ID] - nth[b.ID] })
	return games
}

// titleOf names a game as it would be dealt now, or reports that it cannot be.
func (s Scene) titleOf(choice club.Choice) (title string, barred bool) {
	called, err := s.club.Call(choice)
	if err != nil {
		return choice.Name, true
	}
	return catalogue.Title(called.Rules, s.night.Currency), false
}

func (s Scene) usualLevel() hand.Level { return s.night.UsualLevel(s.club.Level()) }

// broke lists those who would be dealt in and are known to have no chips.
func (s Scene) broke() []night.Seat {
	return slices.DeleteFunc(s.night.Ready(), func(seat night.Seat) bool {
		return s.night.Stack(seat.Player) > 0 || s.night.Estimated(seat.Player)
	})
}
