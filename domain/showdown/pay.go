package showdown

import (
	"slices"

	"houserules/domain/money"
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

// cut gives each winner his amount: an equal part of an equal portion, of which each half that is won has one.
func (t Table) cut(winners []Share) []Share {
	if len(winners) == 0 {
		return nil
	}
	var portions []int // how many share each
	for i, winner := range winners {
		if i == 0 || winner.Half != winners[i-1].Half && !t.Judging.EqualShares {
			portions = append(portions, 0)
		}
		portions[len(portions)-1]++
	}
	var amounts []money.Cents
	for i, portion := range money.Split(t.Pot, t.Chip, len(portions)) {
		amounts = append(amounts, money.Split(portion, t.Chip, portions[i])...)
	}
	shares := slices.Clone(winners)
	for i := range shares {
		shares[i].Amount = amounts[i]
	}
	return shares
}
