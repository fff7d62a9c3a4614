package readaloud

import (
	"houserules/domain/rules"
	"houserules/domain/words"
)

// This file tells the steps that go round the table until they are decided: turning to beat, bets against the pot, and lives.

func (t *teller) turnToBeat(rules.Step) string {
	t.rule("The card from the deck is never wild, and is still to be beaten if all who beat it have folded.")
	t.rule("A player with no card left to turn is skipped. One who runs out stays in for a side pot that the best hand is not in.")
	t.rule("The cards that the best hand shows at the end set nothing off.")
	return "Do not look at your down cards. One card is turned from the deck. In turn, turn yours one at a time until you beat the best hand showing, " +
		"and then bet. Run out first, and you are out."
}

func (t *teller) betBetween(s rules.Step) string {
	t.rule("Any ace but a first card is high, and an ace meets any ace. With a pair or neighbours the turn passes.")
	t.rule("With under three cards left, the whole deck is shuffled.")
	post := when(s.Post > 1, " Match the rank of either, and you pay "+words.Times(s.Post)+" your bet.")
	return "Ante once. In turn you get two up cards, calling a first ace high or low. Pass, or bet up to the pot" + t.atMost(s.Cap) +
		" that a third falls between them. If it does, take your bet from the pot; if not, pay it in." + post + " Go round until the pot is gone."
}

func (t *teller) betHigher(s rules.Step) string {
	return "In turn, pass or bet up to the pot" + t.atMost(s.Cap) + ", and one card is turned. Show a higher card of its suit, ace high, " +
		"and take your bet from the pot; otherwise pay it in. The deal moves left, with no new ante, until the pot is gone."
}

func (t *teller) loseLife(s rules.Step) string {
	t.rule("All who tie lose a life, unless that would leave nobody with one.")
	t.rule("Cards that are swapped at the table are not recorded.")
	return "Swap as your table does. You have " + words.Number(s.Lives) + words.Agree(s.Lives, " life", " lives") +
		", and ante once for each. The deal moves left, and the last player with a life takes the pot."
}
