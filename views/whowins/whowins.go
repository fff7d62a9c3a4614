// Package whowins draws the "Who wins?" page: one form whose every button
// sends all the cards back, so that its address is all the state there is.
package whowins

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/question"
	"houserules/domain/rules"
	"houserules/domain/showdown"
	"houserules/domain/words"
	"houserules/views/ui"
)

// Path is where the page is served.
const Path = "/who-wins"

// Page is a sheet, the settings around it, and its answer so far.
type Page struct {
	Games []catalogue.Game
	// Game lists only the options that bear on a showdown.
	Game catalogue.Game
	// Options has a value for each of the game's options, as it was typed.
	Options rules.Options
	// Twists are those that fit the game.
	Twists []catalogue.Twist
	Sheet  *question.Sheet
	// Pot is as it was typed.
	Pot                string
	Previous, Followed cards.Rank
	Claim              showdown.Claim
	// Claims is every claim that the game allows.
	Claims []showdown.Claim
	// Problem is why the last tap did nothing, or why there is no Answer.
	Problem string
	Answer  *question.Answer
}

// summary heads the folded settings, and names any twist that is on among them.
func (p Page) summary() string {
	var on []string
	for _, t := range p.Twists {
		if slices.Contains(p.Sheet.Rules.Twists, t.ID) {
			on = append(on, t.Name)
		}
	}
	if len(on) > 0 {
		return "With " + words.And(on)
	}
	return "Twists, options and pot"
}

// seats lists the players, after the game's board or before shared cards that are seldom there.
func (p Page) seats() (seats []int) {
	for player := range p.Sheet.Declared {
		seats = append(seats, player)
	}
	switch {
	case p.Sheet.Rules.Judging.Board.Cards > 0:
		return slices.Insert(seats, 0, showdown.TheBoard)
	case len(p.placesOf(showdown.TheBoard)) > 0:
		return append(seats, showdown.TheBoard)
	}
	return seats
}

func (p Page) rounds() []ui.Option {
	return ui.Options(p.Sheet.Needs.Sizes, func(n int) (string, string) { return strconv.Itoa(n), words.Capital(words.Count(n, "card")) })
}

func rankValue(r cards.Rank) string {
	if r == 0 {
		return ""
	}
	return r.String()
}

func rankOption(r cards.Rank) ui.Option {
	return ui.Option{Value: r.String(), Label: words.Capital(r.Name())}
}

func anyRank(none string) []ui.Option {
	options := []ui.Option{{Label: none}}
	for r := cards.Two; r <= cards.Ace; r++ {
		options = append(options, rankOption(r))
	}
	return options
}

// claimField is one choice in building a claim.
type claimField struct {
	ui.Field
	options []ui.Option
}

// claimFields offers the category, then each rank that can follow those already named.
func (p Page) claimFields() []claimField {
	named := p.Claim.Ranks()
	fields := []claimField{{ui.Field{Label: "The claim", Name: "claim", Value: p.Claim.Category()}, []ui.Option{{Label: "Choose…"}}}}
	for _, c := range p.Claims {
		ranks := c.Ranks()
		n := len(ranks)
		if n == 0 {
			fields[0].options = append(fields[0].options, ui.Option{Value: c.Category(), Label: words.Capital(strings.ReplaceAll(c.Category(), "-", " "))})
			continue
		}
		if c.Category() != p.Claim.Category() || n-1 > len(named) || !slices.Equal(ranks[:n-1], named[:n-1]) {
			continue
		}
		if len(fields) == n {
			next := claimField{ui.Field{Label: "Then", Name: "claim"}, []ui.Option{{Label: "Any"}}}
			if n == 1 {
				next.Label = "Rank"
			}
			if n <= len(named) {
				next.Value = named[n-1].String()
			}
			fields = append(fields, next)
		}
		fields[n].options = append(fields[n].options, rankOption(ranks[n-1]))
	}
	return fields
}

func (p Page) declarations() []ui.Option {
	options := ui.Options(p.Sheet.Rules.Judging.Halves, func(h rules.Half) (string, string) { return string(h.Name), words.Capital(h.Call()) })
	return append(options, ui.Option{Value: string(rules.Both), Label: "Both"})
}

// placesOf indexes a player's places, or the board's.
func (p Page) placesOf(player int) (places []int) {
	for i, place := range p.Sheet.Places {
		if place.Player == player {
			places = append(places, i)
		}
	}
	return places
}

func (p Page) owner(player int) string {
	if player == showdown.TheBoard && p.Sheet.Rules.Judging.Board.Cards == 0 {
		return "Shared cards, if any"
	}
	return p.Sheet.Owner(question.Place{Player: player})
}

// facing says which of a player's cards a place holds, where he has two places.
func (p Page) facing(place question.Place) string {
	switch {
	case len(p.placesOf(place.Player)) == 1:
		return ""
	case place.Up:
		return "up"
	}
	return "down"
}

// spots lists what to draw in a place: its cards, Unseen for each still to come, and one more where it is optional.
func spots(place question.Place) []cards.Card {
	list := slices.Clone(place.Cards)
	for len(list) < place.Size {
		list = append(list, cards.Unseen)
	}
	if place.HasRoom() && place.Next() == len(list) {
		list = append(list, cards.Unseen)
	}
	return list
}

// shape is the class that lays out a place's cards.
func (p Page) shape(place question.Place) string {
	board := p.Sheet.Rules.Judging.Board
	if place.Player != showdown.TheBoard || board.Shape == "" {
		return "who-row"
	}
	return "who-" + string(board.Shape)
}

// rows lists the indexes of a place's so many spots as they lie: in one row, unless it is a board of lines.
func (p Page) rows(place question.Place, spots int) [][]int {
	if p.shape(place) == "who-lines" {
		return p.Sheet.Rules.Judging.Board.Rows()
	}
	return rules.Board{Cards: spots}.Rows()
}

// startsGroup reports whether a gap belongs before a card of the board.
func (p Page) startsGroup(place question.Place, i int) bool {
	board := p.Sheet.Rules.Judging.Board
	return place.Player == showdown.TheBoard && board.Groups > 0 && i > 0 && i%(board.Cards/board.Groups) == 0
}

var crossSpots = []string{"top", "right", "bottom", "left", "centre"}

// prompt says which card is wanted next.
func (p Page) prompt() string {
	place := p.Sheet.Places[p.Sheet.At]
	owner, next := p.Sheet.Owner(place), place.Next()
	card := strings.TrimSpace(p.facing(place) + " card")
	switch {
	case p.shape(place) == "who-cross":
		return owner + ": the " + crossSpots[next] + " card"
	case next < place.Size:
		return fmt.Sprintf("%s: %s %d of %d", owner, card, next+1, place.Size)
	}
	return fmt.Sprintf("%s: %s %d", owner, card, next+1)
}

func (p Page) taken() map[cards.Card]string {
	taken := map[cards.Card]string{}
	for _, place := range p.Sheet.Places {
		for _, c := range place.Cards {
			taken[c] = p.Sheet.Owner(place) + " has it"
		}
	}
	return taken
}

// Field names the field that carries a place's cards.
func Field(place question.Place) string {
	switch {
	case place.Player == showdown.TheBoard:
		return "board"
	case place.Up:
		return "up"
	}
	return "hand"
}

func compact(list []cards.Card) string { return strings.ReplaceAll(cards.Format(list), " ", "") }

// headline answers the page's question in a few words.
func headline(a *question.Answer) string {
	var winners []string
	for i, c := range a.Table.Contenders {
		if _, won := a.Ruling.Won(i); won {
			winners = append(winners, c.Name)
		}
	}
	switch {
	case a.Table.ForLife:
		return words.And(winners) + words.Agree(len(winners), " loses", " each lose") + " a life"
	case a.Table.Judging.Halves[0].Goal.Traits().Wager:
		return cmp.Or(words.And(winners), "Nobody") + words.Agree(max(len(winners), 1), " beats", " beat") + " the pot"
	case a.Stands:
		return "The claim stands: the caller loses"
	case !a.Claim.IsZero():
		return "The claim falls: the caller wins"
	case a.Ruling.BoardWins() && len(winners) == 0:
		return "The board wins: the pot carries"
	case a.Ruling.BoardWins():
		return words.And(append(winners, "the board")) + " share it"
	case len(winners) == 0:
		return "Nobody wins: the pot carries"
	}
	return words.And(winners) + words.Agree(len(winners), " wins", " share it")
}
