package games

import (
	"slices"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
	"houserules/domain/hand"
	"houserules/domain/money"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
	"houserules/views/ui"
)

// Exhibits shows each page with the catalogue's game that has the most options.
func Exhibits() []ui.Exhibit {
	all := catalogue.Games()
	g := slices.MaxFunc(all, func(a, b catalogue.Game) int { return len(a.Options) - len(b.Options) })
	r, err := catalogue.Build(g.ID, nil, nil)
	if err != nil {
		panic(err) // every game builds with its defaults
	}
	options := rules.Options{}
	for _, o := range g.Options {
		options[o.Name] = o.Default
	}
	stakes := rules.DefaultStakes()
	dealing := Dealing{Ready: true, Dealer: "Ann", Players: r.Seats, Level: hand.Everything}
	tiles := []Tile{
		{Game: all[0], Title: all[0].Name, Found: true, Favourite: true},
		{Game: all[1], Title: all[1].Name, Found: true, RunsShort: true},
		{Game: all[2], Title: all[2].Name, Found: true, Seats: 6},
	}
	page := Page{
		Dealing: dealing, Game: g, Options: options, Twists: catalogue.Twists(), Rules: r, Warning: r.DeckWarning(r.Seats, false),
		Telling: Telling{Script: readaloud.Of(r, money.Dollars), Stakes: readaloud.Stakes(r, stakes), General: readaloud.General(r)},
	}
	house := HouseGame{Game: g, Options: options, Stakes: stakes, OwnStakes: true, Changes: []string{readaloud.Stakes(r, stakes)}}
	unfinished := r
	unfinished.Steps = r.Steps[1:]

	return []ui.Exhibit{
		{Name: "Picker", Whole: true, View: PickerPage(Picker{Dealing: dealing, Usual: tiles[:1], Shelves: []Shelf{{all[0].Family, tiles}}})},
		{Name: "Rules page", Whole: true, View: RulesPage(page)},
		{Name: "House rules", Whole: true, View: HousePage(House{Stakes: stakes, Games: []HouseGame{house}})},
		{Name: "House rules of a game", Whole: true, View: HouseGamePage(house)},
		{Name: "Starting points", Whole: true, View: StartsPage(catalogue.Starts(), all)},
		{Name: "Builder with a problem", Whole: true, View: BuilderPage(Workshop{
			Draft: builder.Start(unfinished), Script: readaloud.Of(unfinished, money.Dollars),
		})},
	}
}
