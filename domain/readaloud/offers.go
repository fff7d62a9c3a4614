package readaloud

import (
	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/rules"
	"houserules/domain/words"
)

// This file tells the steps in which a card is bid for, bought or pushed.

// paying is the clause for a price, or nothing where there is none.
func (t *teller) paying(price money.Cents) string {
	return when(price > 0, "pay "+t.currency.Format(price)+" to ")
}

func (t *teller) auction(rules.Step) string {
	t.rule("In the auction a bid of nothing is allowed, and equal bids pick from the eldest.")
	return "A card for each player goes up in the centre; bid in secret, pay your bid to the pot, and pick from the highest bid down."
}

func (t *teller) market(s rules.Step) string {
	t.rule("The row slides toward its cheap end, and is filled at the dear one.")
	return "In turn, buy an up card from a row priced " + words.And(list.Map(s.Prices, t.currency.Format)) + ", or take the deck's for nothing."
}

func (t *teller) push(s rules.Step) string {
	t.rule("What the last player pushes is discarded.")
	return "In turn, you are offered an up card. Keep it, or " + t.paying(s.Price) + "push it to the next player and keep the deck's instead."
}

func (t *teller) exchange(s rules.Step) string {
	return "In turn, you may " + t.paying(s.Price) + "replace one card, up for up or down for down."
}
