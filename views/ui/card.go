package ui

import (
	"context"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"houserules/domain/cards"
)

// Mark is a size or a state in which a card is drawn. With no size, a card is
// as wide as the CSS variable --card, or else 52 px.
type Mark string

// The sizes, and the states.
const (
	Tiny   Mark = "tiny"
	Little Mark = "little"
	Large  Mark = "large"

	Down  Mark = "down"  // its face is known, but it was dealt face down
	Wild  Mark = "wild"  // it may be any card
	Dead  Mark = "dead"  // it counts for nothing
	Plays Mark = "plays" // it is part of the best hand
	Idle  Mark = "idle"  // it is not
	Next  Mark = "next"  // of a Slot: the next tap fills it
)

var spokenMarks = map[Mark]string{
	Down: ", face down", Wild: ", wild", Dead: ", dead", Plays: ", plays", Idle: ", does not play", Next: ", next",
}

// padSuits is the order of the pad's rows: black and red by turns.
var padSuits = []cards.Suit{cards.Spades, cards.Hearts, cards.Clubs, cards.Diamonds}

// Index is what is printed large on a card: its rank, or a joker's star.
func Index(c cards.Card) string {
	if c.IsJoker() {
		return "★"
	}
	return c.Rank().Label()
}

func kindOf(c cards.Card) string {
	if c.IsJoker() {
		return "joker"
	}
	return c.Suit().Name()
}

func cardClass(kind string, marks []Mark) string {
	class := "card " + kind
	for _, m := range marks {
		class += " " + string(m)
	}
	return class
}

func spoken(name string, marks []Mark) string {
	for _, m := range marks {
		name += spokenMarks[m]
	}
	return name
}

func withWild(marks []Mark) []Mark {
	if slices.Contains(marks, Wild) {
		return marks
	}
	return append(slices.Clip(marks), Wild)
}

// cardInText is a suit's symbol, with any rank before it and any request for an emoji after it.
var cardInText = regexp.MustCompile("(10|[2-9TJQKA])?([♠♥♦♣])[\ufe0e\ufe0f]?")

func drawInText(card string) string {
	parts := cardInText.FindStringSubmatch(card)
	suit := padSuits[slices.IndexFunc(padSuits, func(s cards.Suit) bool { return s.Symbol() == parts[2] })]
	return `<span class="card-name">` + parts[1] +
		`<span class="pip ` + suit.Name() + `" role="img" aria-label="of ` + suit.Name() + `">` + parts[2] + `</span></span>`
}

// Sentence writes text that may name cards, as in "Ann's 9♠ is wild", with its
// suits drawn like those on the cards. The text is escaped like any other.
func Sentence(text string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		markup := templ.EscapeString(text)
		if strings.ContainsAny(text, "♠♥♦♣") {
			markup = cardInText.ReplaceAllStringFunc(markup, drawInText)
		}
		_, err := io.WriteString(w, markup)
		return err
	})
}
