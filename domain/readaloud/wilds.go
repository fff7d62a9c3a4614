package readaloud

import (
	"strings"

	"houserules/domain/cards"
	"houserules/domain/internal/list"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// wilds tells a list of wilds, each sentence after a space and the lead-in.
// Wilds that are simply named share one sentence.
func (t *teller) wilds(wilds []rules.Wild, leadIn string) string {
	var named []string
	var oneCard bool
	var rest string
	say := func(sentence string) { rest += " " + words.Capital(leadIn+sentence) }
	for _, w := range wilds {
		switch w.Kind {
		case rules.WildRanks:
			named = append(named, list.Map(w.Ranks, cards.Rank.Plural)...)
		case rules.WildCards:
			named = append(named, list.Map(w.Cards, func(c cards.Card) string { return "the " + c.Name() })...)
			oneCard = oneCard || len(w.Cards) == 1
		case rules.WildSuit:
			named = append(named, w.Suit.Name())
		case rules.LoneOfSuit:
			say("if you hold exactly one " + w.Suit.Singular() + ", it is wild.")
		case rules.CentreRank:
			centre := "the centre card"
			if t.Judging.Board.Shape == rules.Lines {
				centre = "the middle card of your line"
			}
			if t.Judging.Board.Shape == rules.Ring {
				centre = "the middle card of your three"
			}
			say(centre + " is wild, and so is every card of its rank.")
		case rules.PreviousCentre:
			say("the rank of the previous deal's centre card is wild" + when(len(w.Ranks) > 0, "; in the first deal, "+words.And(list.Map(w.Ranks, cards.Rank.Plural))+" are") + ".")
		case rules.LowestHeld, rules.HighestHeld:
			t.rule("No card is wild unless these rules say so, whatever is wild in other versions of the game.")
			say("your " + strings.TrimSuffix(string(w.Kind), "-held") + " rank is wild for you, with aces high or low as suits you.")
		case rules.LowestDown:
			t.rule("In finding the lowest down card, an ace is high.")
			say("the lowest rank among your down cards is wild for you, up or down.")
		case rules.Follows:
			say("the rank dealt face up right after the latest " + words.Or(list.Map(w.Ranks, cards.Rank.Name)) + " is wild.")
		case rules.Running:
			t.rule("An ace is next to both the king and the two of its suit.")
			say("cards of one suit that are next to each other in rank are wild.")
		case rules.Elevens:
			t.rule("Cards that make a wild count as one card, and the hand is not filled up again.")
			say("two or more cards that add up to 11, aces as one and no face cards, may be played as one wild card.")
		}
	}
	verb := " are wild."
	if oneCard && len(named) == 1 {
		verb = " is wild."
	}
	return when(len(named) > 0, " "+words.Capital(leadIn+words.And(named)+verb)) + rest
}
