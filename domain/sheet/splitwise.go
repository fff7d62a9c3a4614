package sheet

import "houserules/domain/club"

// The columns of a Splitwise export, which are the same in every language. Each person's share follows them.
const (
	splitwiseDescription = 1 + iota
	splitwiseCategory
	splitwiseCost
	splitwiseCurrency
)

func (t *table) isSplitwise() bool {
	if len(t.shapes) <= splitwiseCurrency+1 || t.column(dateRole) != 0 {
		return false
	}
	currency := t.shapes[splitwiseCurrency]
	return t.shapes[splitwiseDescription].names() && t.shapes[splitwiseCategory].names() && t.shapes[splitwiseCost].figures() &&
		currency.names() && isCurrency(plain(currency.words[0]))
}

// checkExpense asks about each category, since a payment or a pizza balances as well as a night does.
func (r *reader) checkExpense(expense row) error {
	what, category := expense.at(splitwiseDescription), expense.at(splitwiseCategory).text
	if r.included[club.NameKey(category)] != "" || r.included[club.NameKey(what.text)] != "" {
		return nil
	}
	return what.ask(Include.Of(category), "is in Splitwise's category %.40q. Payments and shared costs are not results, and must be left out.", category)
}
