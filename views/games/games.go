// Package games draws the dealer's picker, each game's rules page, the house rules and the game builder.
package games

import (
	"net/url"
	"strings"

	"houserules/domain/builder"
	"houserules/domain/catalogue"
	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Where the forms of these pages are sent.
const (
	DealAction    = "/table/deal"
	BuilderAction = "/games/new"
	ImportAction  = "/games/new/import"
)

// Dealing is the table's readiness for its next game.
type Dealing struct {
	// Ready reports that this device can deal now. Otherwise Why may say what is in the way.
	Ready   bool
	Why     string
	Dealer  string
	Players int
	Level   hand.Level
	// ForDispute is set if the game is wanted only for a ruling on a hand that was not entered.
	ForDispute bool
	// Version is that of the night.
	Version event.Version
}

// Picker is the list of games.
type Picker struct {
	Dealing Dealing
	Search  string
	Family  catalogue.Family
	// Usual are the recent games and then the favourites; Shelves hold every game that the search leaves.
	Usual   []Tile
	Shelves []Shelf
	// Away are the club's own games that it has put away.
	Away []Tile
}

// Shelf is the games of one family.
type Shelf struct {
	Family catalogue.Family
	Tiles  []Tile
}

// Tile is one game in the picker.
type Tile struct {
	Game catalogue.Game
	// Title is the name with the house's options.
	Title     string
	Favourite bool
	// Seats is set if more are playing than the game seats.
	Seats     int
	RunsShort bool
	// Unpayable reports that the game has a price which the chips cannot pay.
	Unpayable bool
	// Found reports that the search matches; Names and then Keywords are what it is matched against.
	Found           bool
	Names, Keywords string
}

// Telling is a game's rules in words.
type Telling struct {
	Script  readaloud.Script
	Stakes  string
	General []string
	Credits []string
}

// Page is one game's rules page.
type Page struct {
	Dealing Dealing
	Game    catalogue.Game
	// Options holds every option's value, as it was typed if that was refused.
	Options rules.Options
	// Usual holds the house's default for each.
	Usual rules.Options
	// Twists are those that fit the game, and Twisted those that are chosen.
	Twists  []catalogue.Twist
	Twisted []rules.TwistID
	// Problem is why the choice was refused. The rest of the page is then for the house's defaults.
	Problem string
	// Unpayable names a price that the chips cannot pay, which keeps the game from being dealt.
	Unpayable string
	Warning   string
	Telling   Telling
	Rules     rules.Rules
	// Query is the choice, for links to other pages.
	Query     url.Values
	Favourite bool
	// Version and Versions are those of an invented game, and otherwise 0.
	Version, Versions int
	Shelved           bool
}

// House is the house rules.
type House struct {
	Stakes rules.Stakes
	Games  []HouseGame
}

// HouseGame is how the house plays one game.
type HouseGame struct {
	Game catalogue.Game
	// Names and Keywords are a Tile's.
	Names, Keywords string
	Options         rules.Options
	// Stakes are the game's own if OwnStakes is set, and otherwise the house's.
	Stakes    rules.Stakes
	OwnStakes bool
	// Changes says in a few words each how it differs from the catalogue and the house's stakes.
	Changes []string
	// Unpayable names a price that the chips cannot pay, which keeps the game from being dealt.
	Unpayable string
}

// Workshop is the game builder.
type Workshop struct {
	Draft  builder.Draft
	Script readaloud.Script
	// Next is the version that saving will make of one of the club's games, or 0 for a new game.
	Next int
	// Replaces is that game's present name.
	Replaces string
	// BasedOn was its latest version when the edit began. It is 0 for a draft that came from a rules file.
	BasedOn int
	// Sent reports that the draft came with the request, so that the page's address would not bring it back.
	Sent bool
	// Players is how many are at the table, or 0.
	Players int
	// Sources are the games that a new one can start from.
	//
	// Deprecated: StartsPage lists them.
	Sources []catalogue.Game
}

// Families lists the families in the picker's order.
var Families = []catalogue.Family{
	catalogue.Invented, catalogue.Stud, catalogue.Draw, catalogue.SharedCards, catalogue.Guts, catalogue.Unusual,
}

func familyName(f catalogue.Family) string {
	switch f {
	case catalogue.Invented:
		return "Our own"
	case catalogue.Draw:
		return "Draw and pass"
	case catalogue.Guts:
		return "Guts and pot games"
	}
	return spoken(string(f))
}

// spoken turns a word of the rules into a label: "Ace to five".
func spoken(word string) string { return words.Capital(strings.ReplaceAll(word, "-", " ")) }

// Address is a game's rules page.
func Address(id rules.GameID) string { return "/games/" + url.PathEscape(string(id)) }

func houseAddress(id rules.GameID) string { return "/house-rules/" + url.PathEscape(string(id)) }

func withQuery(path string, query url.Values) string {
	if len(query) == 0 {
		return path
	}
	return path + "?" + query.Encode()
}
