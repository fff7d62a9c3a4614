// Package catalogue holds the games that House Rules comes with. Each is one
// short file that builds [rules.Rules] from its options; no other package
// knows one game from another.
package catalogue

import (
	"cmp"
	"maps"
	"slices"

	"houserules/domain/refusal"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// Family groups games that are dealt alike.
type Family string

// The families, in the order in which they are listed.
const (
	Stud        Family = "stud"
	Draw        Family = "draw"
	SharedCards Family = "shared-cards"
	Guts        Family = "guts"
	Unusual     Family = "unusual"
	// Invented is the family of a club's own games. No game of the catalogue is in it.
	Invented Family = "invented"
)

const ironphoenix = "ironphoenix (Dreamwidth, 2006)"

// Game is one entry of the catalogue. Treat it as read-only.
type Game struct {
	ID     rules.GameID
	Name   string
	Family Family
	// Aliases are other names that tables know it by.
	Aliases []string
	// Varies is set if houses play it in so many ways that all of its rules are a house ruling.
	Varies bool
	// Summary is one line that tells the game from its neighbours.
	Summary string
	// Inventor is who made the game up, where that is known.
	Inventor string
	Options  []Option

	// build leaves the name, the record of what was chosen, and the options of every game to Build.
	build func(chosen) rules.Rules
}

var games = []Game{
	sevenCardStud, baseball, followTheQueen, fiveCardStud, razz, chicago, lowChicago, drPepper, kingsAndLittleOnes, mexicanStud,
	blackMariah, woolworth, goodBadUgly, auctionStud, buyYourCard, push, takeItOrLeaveIt, beggarsAndChoosers, clubYourNeighbor,
	heartsAreForSharing, hiJack, birdInTheBush, philanthropy, twoSolitudes, designReview, royalScandal,
	fiveCardDraw, jacksOrBetter, tripleDraw, badugi, spitInTheOcean, clubbedToDeath, striptease, madRush, passTheTrash, anacondaDAOF, anacondaDirectorsCut,
	holdem, omaha, bigO, drawmaha, crazyPineapple, cincinnati, ironCross, elevator, ticTacToe, steelPentagon, triplets,
	threeFiveSeven, inBetween, redDog, jacksAndPiss, twoCardGuts, threeCardGuts,
	sevenTwentySeven, nightBaseball, mexicanSweat, screwYourNeighbor, bullshit, blindMansBluff,
}

// with builds another game as this one with some options fixed. Those that the other game does not offer have their defaults.
func (g Game) with(fixed rules.Options) func(chosen) rules.Rules {
	return func(c chosen) rules.Rules {
		all := chosen{}
		for _, o := range g.Options {
			all[o.Name] = cmp.Or(fixed[o.Name], c[o.Name], o.Default)
		}
		return g.build(all)
	}
}

// Games lists the catalogue, family by family.
func Games() []Game { return slices.Clone(games) }

// Find returns the game with that id, or a refusal that names it.
func Find(id rules.GameID) (Game, error) {
	for _, g := range games {
		if g.ID == id {
			return g, nil
		}
	}
	return Game{}, refusal.New(refusal.NotFound, "There is no game called %.40q.", id)
}

// Build returns the rules of a game; an option that is left out has its default.
//
// The rules record only the options that differ from the default and take
// effect, in their usual spelling, so building from that record gives the same
// rules again.
func Build(id rules.GameID, options rules.Options, twists []rules.TwistID) (rules.Rules, error) {
	g, err := Find(id)
	if err != nil {
		return rules.Rules{}, err
	}
	values, err := g.Resolve(options)
	if err != nil {
		return rules.Rules{}, err
	}
	record := rules.Options{}
	for _, o := range g.Options {
		if !o.Applies(values) {
			values[o.Name] = o.Default
		}
		if values[o.Name] != o.Default {
			record[o.Name] = values[o.Name]
		}
	}

	c := chosen(values)
	r := g.build(c)
	r.ID, r.Name = g.ID, g.Name
	if len(record) > 0 {
		r.Options = record
	}
	r.Judging.FewestWilds = c.is(wildTies, "fewest-wilds")
	r.Judging.Declare = r.Judging.Declare || c.on(declare)
	r.Judging.BothTiesLose = c.is(bothTies, "lose")
	return Twisted(r, twists)
}

// Resolve returns a value for each of the game's options, in its usual
// spelling. It refuses an option or a value that the game does not have.
func (g Game) Resolve(options rules.Options) (rules.Options, error) {
	values := rules.Options{}
	for _, o := range g.Options {
		values[o.Name] = o.Default
	}
	for _, name := range slices.Sorted(maps.Keys(options)) {
		o, err := g.Option(name)
		if err != nil {
			return nil, err
		}
		values[name], err = o.Read(options[name])
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

// Option returns the game's option of that name, or a refusal that lists those it has.
func (g Game) Option(name string) (Option, error) {
	var names []string
	for _, o := range g.Options {
		if o.Name == name {
			return o, nil
		}
		names = append(names, o.Name)
	}
	if len(names) == 0 {
		return Option{}, refusal.Invalidf("%s has no option %.40q: it has no options at all.", g.Name, name)
	}
	return Option{}, refusal.Invalidf("%s has no option %.40q: it has %s.", g.Name, name, words.And(names))
}
