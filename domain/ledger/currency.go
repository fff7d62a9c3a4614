package ledger

import (
	"cmp"
	"slices"

	"houserules/domain/money"
	"houserules/domain/night"
)

// fillCurrencies gives every night its currency, and leaves the nights in order of number.
//
// An imported night has that of its import. If the import does not say, it has
// that of the night played before it came in, or else of the first played since,
// so that it stays put when the club changes to another.
func (b *Book) fillCurrencies() {
	slices.SortFunc(b.Nights, func(x, y Night) int { return cmp.Compare(x.Number, y.Number) })
	stated := map[night.Number]money.Currency{}
	for _, in := range b.Ledger.Imports {
		for _, number := range in.Nights {
			stated[number] = in.Currency
		}
	}
	played := b.Club.Settings.Currency
	if i := slices.IndexFunc(b.Nights, func(n Night) bool { return n.State != night.FromFile }); i >= 0 {
		played = b.Nights[i].Currency
	}
	for i := range b.Nights {
		n := &b.Nights[i]
		if n.State != night.FromFile {
			played = n.Currency
		}
		n.Currency = cmp.Or(stated[n.Number], played, money.Dollars)
		b.mixed = b.mixed || n.Currency != b.Nights[0].Currency
	}
}

// Mixed reports whether the club has nights in more than one currency.
// Nothing is ever converted: the figures of each are kept apart.
func (b *Book) Mixed() bool { return b.mixed }

// currenciesOf lists the currencies of some nights, that of the latest first.
func currenciesOf(nights []Night) []money.Currency {
	var all []money.Currency
	for i := range slices.Backward(nights) {
		if !slices.Contains(all, nights[i].Currency) {
			all = append(all, nights[i].Currency)
		}
	}
	return all
}

// only picks those of the book's nights that are in one of its currencies.
func (b *Book) only(currency money.Currency, nights []Night) []Night {
	if !b.mixed {
		return nights
	}
	return slices.DeleteFunc(slices.Clone(nights), func(n Night) bool { return n.Currency != currency })
}
