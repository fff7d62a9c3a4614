package showdown

import (
	"slices"

	"houserules/domain/money"
	"houserules/domain/rules"
)

// Pay divides the table's pot, whether the cards or the table's word found its winners. They come half by
// half, the eldest first, and need no Amount. TheBoard's share carries, as does a pot that nobody wins.
func (t Table) Pay(winners []Share) Ruling {
	ruling := Ruling{Carry: t.Pot}
	for _, share := range t.cut(winners) {
		if share.Contender != TheBoard {
			ruling.Shares = append(ruling.Shares, share)
			ruling.Carry -= share.Amount
		}
	}
	return ruling
}

// cut gives each winner his amount: an equal part of an equal portion.
func (t Table) cut(winners []Share) []Share {
	if t.Judging.WinBoth {
		winners = winningBoth(winners)
	}
	if len(winners) == 0 {
		return nil
	}
	shares := slices.Clone(winners)
	portions := Portions(t.Judging, shares)
	for i, whole := range money.Split(t.Pot, t.Chip, len(portions)) {
		for k, amount := range money.Split(whole, t.Chip, len(portions[i])) {
			portions[i][k].Amount = amount
		}
	}
	return shares
}

// winningBoth keeps the shares of those who have one in each half. A share of no half stands for them both.
func winningBoth(winners []Share) []Share {
	return slices.DeleteFunc(slices.Clone(winners), func(share Share) bool {
		inOther := func(other Share) bool { return other.Contender == share.Contender && other.Half != share.Half }
		return share.Half != "" && !slices.ContainsFunc(winners, inOther)
	})
}

// Portions cuts a list of shares, without copying them, where the pot is first cut: into one portion for each half that is won.
func Portions(j rules.Judging, shares []Share) (portions [][]Share) {
	from := 0
	for i, share := range shares {
		if i+1 == len(shares) || shares[i+1].Half != share.Half && !j.EqualShares {
			portions, from = append(portions, shares[from:i+1]), i+1
		}
	}
	return portions
}
