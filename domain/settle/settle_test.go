package settle_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/domain/settle"
)

func balancesOf(amounts ...money.Cents) settle.Balances {
	b := settle.Balances{}
	for i, amount := range amounts {
		b[player.ID(i+1)] = amount
	}
	return b
}

// zeroSum draws small amounts, so that many subsets cancel.
func zeroSum(t *rapid.T, most int) []money.Cents {
	var amounts []money.Cents
	var sum money.Cents
	for _, n := range rapid.SliceOfN(rapid.IntRange(-9, 9), 0, most-1).Draw(t, "balances") {
		amounts = append(amounts, money.Cents(n*25))
		sum += money.Cents(n * 25)
	}
	return append(amounts, -sum)
}

func mustClear(t rapid.TB, b settle.Balances, payments []settle.Payment) {
	left := maps.Clone(b)
	for _, p := range payments {
		if p.Amount <= 0 || p.From == p.To {
			t.Fatalf("senseless payment %+v", p)
		}
		left.Pay(p)
	}
	for id, owed := range left {
		if owed != 0 {
			t.Fatalf("%v leave player %d at %v", payments, id, owed)
		}
	}
}

// searchFewest knows nothing of groups: it tries handing each balance to every later party.
func searchFewest(amounts []money.Cents) int {
	if len(amounts) == 0 {
		return 0
	}
	if amounts[0] == 0 {
		return searchFewest(amounts[1:])
	}
	best := len(amounts)
	for i := 1; i < len(amounts); i++ {
		rest := slices.Clone(amounts[1:])
		rest[i-1] += amounts[0]
		best = min(best, 1+searchFewest(rest))
	}
	return best
}

func TestFewestMatchesAnExhaustiveSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		amounts := zeroSum(t, 9)
		if got, want := settle.Fewest(balancesOf(amounts...)), searchFewest(amounts); len(got) != want {
			t.Fatalf("%v takes %d payments, but %d would do", got, len(got), want)
		}
	})
}

func TestPaymentsClearEveryBalance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := balancesOf(zeroSum(t, 30)...)
		fewest := settle.Fewest(b)
		mustClear(t, b, fewest)
		for _, p := range fewest {
			if b[p.From] >= 0 || b[p.To] <= 0 {
				t.Fatalf("%+v is not from a loser to a winner", p)
			}
		}
		viaBanker := settle.ThroughBanker(b, 1)
		mustClear(t, b, viaBanker)
		if slices.ContainsFunc(viaBanker, func(p settle.Payment) bool { return p.From != 1 && p.To != 1 }) {
			t.Fatalf("%v go around the banker", viaBanker)
		}
	})
}

func TestSixteenPlayersInFourHiddenGroups(t *testing.T) {
	b := balancesOf(
		7, 700, 70_000, 7_000_000, 4, 400, 40_000, 4_000_000,
		-6, -600, -60_000, -6_000_000, -5, -500, -50_000, -5_000_000)
	payments := settle.Fewest(b)
	mustClear(t, b, payments)
	if len(payments) != 12 {
		t.Errorf("%d payments, want 12", len(payments))
	}
}

func TestLargestFirstIsNotGoodEnough(t *testing.T) {
	if got := settle.Fewest(balancesOf(800, 700, -600, -400, -300, -200)); len(got) != 4 {
		t.Errorf("%v: want four payments", got)
	}
}
