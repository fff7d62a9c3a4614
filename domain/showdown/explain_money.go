package showdown

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/words"
)

func (a *account) cash(c money.Cents) string { return a.table.Currency.Format(c) }

func (a *account) tellMoney() {
	sides := slices.DeleteFunc(slices.Clone(a.sides), func(s side) bool { return len(s.winners) == 0 })
	shares := a.table.cut(a.winners())
	switch {
	case a.WinBoth && len(shares) == 0:
		a.say("It takes both halves to win, and nobody has both, so the pot carries.")
		return
	case a.WinBoth:
		a.say("It takes both halves to win, so the whole pot goes to %s.", a.names(contendersOf(Portions(a.Judging, shares)[0])))
	case len(sides) == 0:
		a.say("Nobody can claim the pot, so it carries.")
		return
	case a.EqualShares && len(shares) > 1:
		a.say("The pot is cut into %s equal shares, one for each winning hand.", words.Number(len(shares)))
	case len(sides) < len(a.sides):
		a.say("So the whole pot goes to %s.", sayHalf(sides[0].Half))
	}
	if a.table.Pot == 0 {
		return
	}
	if slices.ContainsFunc(shares, func(s Share) bool { return s.Contender != shares[0].Contender }) {
		a.tellOddChips(sides, shares)
	}
	var takings []string
	for i := range a.table.Contenders {
		if amount, won := a.ruling.Won(i); won {
			takings = append(takings, a.subject(i)+" takes "+a.cash(amount))
		}
	}
	if len(takings) > 0 {
		a.say("%s.", words.And(takings))
	}
	if a.ruling.Carry > 0 {
		a.say("The board's share, %s, carries.", a.cash(a.ruling.Carry))
	}
}

func contendersOf(shares []Share) []int {
	return list.Map(shares, func(s Share) int { return s.Contender })
}

func (a *account) tellOddChips(sides []side, shares []Share) {
	if a.EqualShares {
		reason := "first from the dealer's left"
		if len(sides) > 1 {
			reason = "counting " + sayHalf(sides[0].Half) + " first and from the dealer's left"
		}
		a.tellOdd(shares, reason)
		return
	}
	if halves := money.Split(a.table.Pot, a.table.Chip, len(sides)); halves[0] != halves[len(halves)-1] {
		a.say("The odd %s goes to %s, which the game names first.", a.cash(halves[0]-halves[len(halves)-1]), sayHalf(sides[0].Half))
	}
	for _, portion := range Portions(a.Judging, shares) {
		a.tellOdd(portion, "first from the dealer's left")
	}
}

// tellOdd says who got more than the last of some shares that were meant to be equal.
func (a *account) tellOdd(shares []Share, reason string) {
	var odd money.Cents
	var lucky []string
	for _, share := range shares {
		if extra := share.Amount - shares[len(shares)-1].Amount; extra > 0 {
			odd += extra
			if name := a.name(share.Contender); !slices.Contains(lucky, name) {
				lucky = append(lucky, name)
			}
		}
	}
	if odd > 0 {
		a.say("The odd %s goes to %s, %s.", a.cash(odd), words.And(lucky), reason)
	}
}

// Won returns all that a contender takes, and whether he is a winner at all.
func (r Ruling) Won(contender int) (amount money.Cents, won bool) {
	for _, share := range r.Shares {
		if share.Contender == contender {
			amount, won = amount+share.Amount, true
		}
	}
	return amount, won
}

// BoardWins reports whether the board has won a half, whose share then carries, even in a pot of nothing.
func (r Ruling) BoardWins() bool {
	return slices.ContainsFunc(r.Hands, func(played Played) bool {
		return played.Contender == TheBoard && !slices.ContainsFunc(r.Shares, func(s Share) bool { return s.Half == played.Half })
	})
}
