package readaloud

import (
	"fmt"
	"slices"
	"strings"

	"houserules/domain/rules"
	"houserules/domain/words"
)

// goalWords is how one goal is told.
type goalWords struct {
	// winner names the hand that wins a half: "the best high hand".
	winner func(t *teller, h rules.Half) string
	// counting, if there is any, says how a hand is counted. It is told once, after the halves.
	counting func(t *teller, h rules.Half) string
	// general is the house rulings that come up in any game with this goal.
	general []string
}

var goals = map[rules.Goal]goalWords{
	rules.High: {winner: (*teller).high, general: pokerRulings},
	rules.Low: {
		winner: func(t *teller, h rules.Half) string {
			if t.CardsAfter(len(t.Steps)-1, t.Seats).Held() == 1 && t.Judging.Board.Cards == 0 {
				return "the lowest card (aces are " + map[bool]string{true: "high", false: "low"}[h.Lowball == rules.DeuceToSeven] + ")"
			}
			return "the best low (" + bestLows[h.Lowball] + when(h.Qualifier != 0, "; "+h.Qualifier.Name()+" or better") + ")"
		},
		general: slices.Concat(pokerRulings, []string{"In a low, more cards, up to five, beat fewer."}),
	},
	rules.Points: {
		winner: func(_ *teller, h rules.Half) string { return fmt.Sprintf("the total nearest %d", h.Target) },
		counting: func(t *teller, h rules.Half) string {
			return "Face cards count a half, aces 1 or 11, and nobody busts." + t.inside(h)
		},
	},
	rules.HoleCard: {
		winner: func(_ *teller, h rules.Half) string {
			if h.Lowest {
				return "the lowest " + h.Suit.Singular() + " in the hole (the two is best, the ace worst)"
			}
			return "the highest " + h.Suit.Singular() + " in the hole"
		},
		general: pokerRulings, // they rank the up cards
	},
	rules.Between: {winner: func(*teller, rules.Half) string { return "a hand whose two cards lie either side of the one turned" }},
	rules.Higher:  {winner: func(*teller, rules.Half) string { return "a higher card of the suit that is turned" }},
	rules.Badugi: {
		winner: func(*teller, rules.Half) string { return "the best badugi" },
		counting: func(*teller, rules.Half) string {
			return "A badugi is your most cards of different ranks and different suits. More cards win, and then the lowest, with aces low: 4-3-2-A is best."
		},
	},
	rules.ThreeCard: {
		winner: func(*teller, rules.Half) string { return "the best hand of three cards" },
		counting: func(*teller, rules.Half) string {
			return "From the top: straight flush, three of a kind, straight, flush, pair, high card. The lowest straight is 3-2-A."
		},
	},
}

var pokerRulings = []string{
	"Five of a kind is the best hand. Only five cards count, suits never decide, and a straight does not go round the corner.",
	"A wild card can be any card, even one that is showing, but a flush cannot hold a rank twice.",
	"A hand of under five cards stays in, but makes no straight, flush or full house.",
}

var bestLows = map[rules.Lowball]string{
	rules.AceToFive:    "5-4-3-2-A is best",
	rules.AceToSix:     "6-4-3-2-A is best; straights and flushes count against you",
	rules.DeuceToSeven: "7-5-4-3-2 is best; aces are high, and straights and flushes count against you",
}

// goal names the hand that wins a half. A draft that has no known goal yet is told as for high.
func (t *teller) goal(h rules.Half) string {
	winner := (*teller).high
	if told, known := goals[h.Goal]; known {
		winner = told.winner
	}
	return winner(t, h) + when(h.OwnOnly, " of your own cards alone") + when(h.Line > 0, " with the "+words.Ordinal(h.Line)+" line")
}

func (t *teller) tellCounting() {
	for i, h := range t.Judging.Halves {
		if counting := goals[h.Goal].counting; counting != nil && (i == 0 || h.Goal != t.Judging.Halves[0].Goal) {
			t.win(counting(t, h))
		}
	}
}

// goalRulings lists the general rulings of a game's goals, each once.
func goalRulings(r rules.Rules) (rulings []string) {
	for _, h := range r.AllHalves() {
		for _, ruling := range goals[h.Goal].general {
			if !slices.Contains(rulings, ruling) {
				rulings = append(rulings, ruling)
			}
		}
	}
	return rulings
}

func (t *teller) high(h rules.Half) string {
	if h.AtLeast != "" {
		least := strings.ReplaceAll(string(h.AtLeast), "-", " ")
		h.AtLeast = ""
		return t.high(h) + " (" + least + " or better)"
	}
	if h.Colour == "" {
		return "the best high hand" + when(h.Natural, " without wilds")
	}
	if h.MinCards <= 1 {
		t.rule("A hand of one colour plays even with fewer than five cards.")
	}
	if len(t.Judging.Wilds)+len(h.Wilds) > 0 {
		t.rule("A wild card keeps the colour that is printed on it, and cards that make one wild together must be of one colour.")
	}
	return "the best hand of " + when(h.MinCards > 1, "at least "+words.Number(h.MinCards)+" ") + string(h.Colour) + " cards"
}

func (t *teller) inside(h rules.Half) string {
	switch {
	case len(t.Judging.Halves) < 2:
	case h.Inside == rules.InsideTiebreak:
		t.rule("At the same distance, a total between the two targets beats one outside them.")
	case h.Inside == rules.InsideAlways:
		return " Any total between the two targets beats any outside them."
	case h.Inside == rules.InsideOff:
		return " Equal distances tie."
	}
	return ""
}
