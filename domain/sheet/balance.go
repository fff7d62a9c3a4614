package sheet

import (
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// balance is how near some nets come to summing to zero.
type balance struct {
	// moved is the wins and the losses together.
	surplus, moved, paidIn money.Cents
}

func size(c money.Cents) money.Cents { return max(c, -c) }

func (b balance) with(net money.Cents) balance {
	return balance{b.surplus + net, b.moved + size(net), b.paidIn}
}

func (b balance) without(net money.Cents) balance {
	return balance{b.surplus - net, b.moved - size(net), b.paidIn}
}

// far reports whether wins are over twice the losses or the reverse, by more than a tenth of the buy-ins: no miscount does that.
func (b balance) far() bool { return size(b.surplus)*3 > b.moved && size(b.surplus)*10 > b.paidIn }

func balanceOf(n Night) (b balance) {
	for _, r := range n.Results {
		b = b.with(r.Net)
		b.paidIn += r.BuyIn
	}
	return b
}

func (r row) balance(nets []int) (b balance) {
	for _, column := range nets {
		b = b.with(valueOf(r.at(column)))
	}
	return b
}

// mends counts the nights that another reading changes, if it takes most of the discrepancy out
// of nearly all of them, and otherwise gives 0. One night alone must come out very nearly right.
func mends(before, after []balance) int {
	if len(before) != len(after) {
		return 0
	}
	changed, mended, nearly := 0, 0, false
	for i, b := range after {
		if was := before[i].surplus; was != b.surplus {
			changed++
			nearly = size(b.surplus)*10 <= size(was)
			if b.moved > 0 && !b.far() && size(b.surplus)*4 <= size(was) {
				mended++
			}
		}
	}
	if mended*4 < changed*3 || changed == 1 && !nearly {
		return 0
	}
	return changed
}

// point is somebody's net on a night, which is an index.
type point struct {
	night int
	net   money.Cents
	// bought is set if the file gives a buy-in.
	bought bool
}

// series is all of somebody's nets, from the earliest.
type series []point

func (s series) sum() money.Cents { return list.Sum(s, func(p point) money.Cents { return p.net }) }

func seriesOf(nights []Night) map[string]series {
	all := map[string]series{}
	for i, n := range nights {
		for _, r := range n.Results {
			all[r.Name] = append(all[r.Name], point{i, r.Net, r.BuyIn != 0})
		}
	}
	return all
}

// takenFrom gives the nights' balances without some series.
func takenFrom(nights []balance, gone ...series) []balance {
	nights = slices.Clone(nights)
	for _, p := range slices.Concat(gone...) {
		nights[p.night] = nights[p.night].without(p.net)
	}
	return nights
}

func totalOff(nights []balance) money.Cents {
	return list.Sum(nights, func(b balance) money.Cents { return size(b.surplus) })
}

// oneSided reports whether a series of several nights never wins or never loses, as a cost does.
func (s series) oneSided() bool {
	return len(s) > 1 && slices.ContainsFunc(s, func(p point) bool { return p.net < 0 }) != slices.ContainsFunc(s, func(p point) bool { return p.net > 0 })
}

// isCut reports whether a series gains about the same on most nights, and less than half of what is won on them.
// The more nights there are, the less alike its gains need be.
func (s series) isCut(nights []balance) bool {
	if len(s) < 3 || len(s)*2 <= len(nights) || slices.ContainsFunc(s, func(p point) bool { return p.bought }) {
		return false
	}
	gains := list.Map(s, func(p point) money.Cents { return p.net })
	moved := list.Sum(s, func(p point) money.Cents { return nights[p.night].moved })
	least, most := slices.Min(gains), slices.Max(gains)
	return least > 0 && most*4 <= least*money.Cents(len(s)+2) && s.sum()*4 < moved
}

// totals reports whether s is the running total of another series, how often it moves with it, and whether it starts from nothing.
func (s series) totals(other series) (moves int, fromZero, ok bool) {
	var sum, start money.Cents
	for i, p := range s {
		for len(other) > 0 && other[0].night <= p.night {
			sum, other = sum+other[0].net, other[1:]
		}
		switch {
		case i == 0:
			start = p.net - sum
		case p.net != start+sum:
			return 0, false, false
		case p.net != s[i-1].net:
			moves++
		}
	}
	return moves, start == 0, moves > 0 || sum != 0
}
