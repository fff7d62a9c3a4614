package readaloud

import (
	"strings"

	"houserules/domain/cards"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// wilds tells a list of wilds, each sentence after a space and the lead-in.
// Wilds that are simply named share one sentence.
func (t *teller) wilds(wilds []rules.Wild, leadIn string) string {
	var named, sentences []string
	for _, w := range wilds {
		switch w.Kind {
		case rules.WildRanks:
			named = append(named, each(w.Ranks, cards.Rank.Plural)...)
		case rules.WildCards:
			named = append(named, each(w.Cards, func(c cards.Card) string { return "the " + c.Name() })...)
		case rules.WildSuit:
			named = append(named, w.Suit.Name())
		default:
			if sentence := t.wild(w); sentence != "" {
				sentences = append(sentences, sentence)
			}
		}
	}
	var said strings.Builder
	if len(named) > 0 {
		verb := " are wild."
		if len(named) == 1 && strings.HasPrefix(named[0], "the ") {
			verb = " is wild."
		}
		said.WriteString(" " + words.Capital(leadIn+words.And(named)+verb))
	}
	for _, sentence := range sentences {
		said.WriteString(" " + words.Capital(leadIn+sentence))
	}
	return said.String()
}

func (t *teller) wild(w rules.Wild) string {
	switch w.Kind {
	case rules.LoneOfSuit:
		return "if you hold exactly one " + one(w.Suit) + ", it is wild."
	case rules.CentreRank:
		if t.Judging.Board.Shape == rules.Ring {
			return "the middle card of your three is wild, and so is every card of its rank."
		}
		return "the centre card is wild, and so is every card of its rank."
	case rules.PreviousCentre:
		return "the rank of the previous deal's centre card is wild" + when(len(w.Ranks) > 0, "; in the first deal, "+plurals(w.Ranks)+" are") + "."
	case rules.LowestHeld, rules.HighestHeld:
		t.rule("No card is wild unless these rules say so, whatever is wild in other versions of the game.")
		return "your " + strings.TrimSuffix(string(w.Kind), "-held") + " rank is wild for you, with aces high or low as suits you."
	case rules.LowestDown:
		t.rule("In finding the lowest down card, an ace is high.")
		return "the lowest rank among your down cards is wild for you, up or down."
	case rules.Follows:
		return "the rank dealt face up right after the latest " + words.Or(each(w.Ranks, cards.Rank.Name)) + " is wild."
	case rules.Running:
		t.rule("An ace is next to both the king and the two of its suit.")
		return "cards of one suit that are next to each other in rank are wild."
	case rules.Elevens:
		t.rule("Cards that make a wild count as one card, and the hand is not filled up again.")
		return "two or more cards that add up to 11, aces as one and no face cards, may be played as one wild card."
	}
	return ""
}
