// Package settle works out who pays whom.
package settle

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
	"houserules/domain/player"
)

// Exact is the most balances for which Fewest is provably the fewest.
const Exact = 16

// Balances holds what each party is owed; a debt is negative. They must sum to zero.
type Balances map[player.ID]money.Cents

// Payment is money that one party hands another.
type Payment struct {
	From   player.ID   `json:"from"`
	To     player.ID   `json:"to"`
	Amount money.Cents `json:"amount"`
}

// Pay counts a payment as made.
func (b Balances) Pay(p Payment) {
	b[p.From] += p.Amount
	b[p.To] -= p.Amount
}

// ThroughBanker has every loser pay the banker, and then the banker pay every winner.
func ThroughBanker(b Balances, banker player.ID) []Payment {
	var in, out []Payment
	for _, p := range unsettled(b) {
		switch {
		case p.id == banker:
		case p.owed < 0:
			in = append(in, Payment{From: p.id, To: banker, Amount: -p.owed})
		default:
			out = append(out, Payment{From: banker, To: p.id, Amount: p.owed})
		}
	}
	return append(in, out...)
}

// Fewest clears the balances in as few payments as can be. Nobody both pays
// and is paid, and the same balances always give the same payments.
//
// Payments link parties into groups that each sum to zero, and a group of k
// needs k−1 of them and no more. So the fewest payments come from the most
// groups, which are found by trying every subset. With more than Exact
// balances, the largest debts are first paid off until Exact are left.
func Fewest(b Balances) []Payment {
	parties, payments := payDown(unsettled(b), Exact)
	for _, group := range mostGroups(parties) {
		_, within := payDown(group, 1)
		payments = append(payments, within...)
	}
	slices.SortFunc(payments, func(x, y Payment) int {
		return cmp.Or(cmp.Compare(x.From, y.From), cmp.Compare(y.Amount, x.Amount), cmp.Compare(x.To, y.To))
	})
	return payments
}

type party struct {
	id   player.ID
	owed money.Cents
}

func unsettled(b Balances) []party {
	parties := list.Map(slices.Sorted(maps.Keys(b)), func(id player.ID) party { return party{id, b[id]} })
	return slices.DeleteFunc(parties, func(p party) bool { return p.owed == 0 })
}

// payDown makes payments until at most keep parties are unsettled.
func payDown(parties []party, keep int) (left []party, payments []Payment) {
	for len(parties) > keep {
		from, to := nextPair(parties)
		amount := min(-from.owed, to.owed)
		if amount <= 0 {
			break // only if the balances did not sum to zero
		}
		payments = append(payments, Payment{From: from.id, To: to.id, Amount: amount})
		from.owed += amount
		to.owed -= amount
		parties = slices.DeleteFunc(parties, func(p party) bool { return p.owed == 0 })
	}
	return parties, payments
}

// nextPair picks two who cancel each other, or else the biggest loser and winner.
func nextPair(parties []party) (from, to *party) {
	from, to = &parties[0], &parties[0]
	seen := make(map[money.Cents]*party, len(parties))
	for i := range parties {
		p := &parties[i]
		if other := seen[-p.owed]; other != nil {
			if p.owed < 0 {
				return p, other
			}
			return other, p
		}
		seen[p.owed] = p
		if p.owed < from.owed {
			from = p
		}
		if p.owed > to.owed {
			to = p
		}
	}
	return from, to
}

// mostGroups divides the parties into as many groups that sum to zero as there can be.
func mostGroups(parties []party) [][]party {
	all := uint(1)<<len(parties) - 1
	sum := make([]money.Cents, all+1)
	most := make([]uint8, all+1) // how many disjoint zero-sum groups a subset holds
	dropped := make([]uint8, all+1)
	for set := uint(1); set <= all; set++ {
		sum[set] = sum[set&(set-1)] + parties[bits.TrailingZeros(set)].owed
		for rest := set; rest != 0; rest &= rest - 1 {
			i := bits.TrailingZeros(rest)
			if without := most[set&^(1<<i)]; without >= most[set] {
				most[set], dropped[set] = without, uint8(i)
			}
		}
		if sum[set] == 0 {
			most[set]++
		}
	}
	var groups [][]party
	var group []party
	for set := all; set != 0; {
		group = append(group, parties[dropped[set]])
		set &^= 1 << dropped[set]
		if sum[set] == 0 {
			groups, group = append(groups, group), nil
		}
	}
	return groups
}
