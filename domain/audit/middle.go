package audit

import (
	"math/bits"
	"slices"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/money"
)

// Contribution is one player's money in the middle when a pot was ruled on.
type Contribution struct {
	Seat hand.Seat
	// Earlier is from earlier deals. Of a pot that was partly won, what carries is everybody's in proportion.
	Earlier money.Cents
	// Bets include blinds, and leave out what went back uncalled. Extras are matches, fees and fines.
	Antes, Bets, Extras money.Cents
	// InPot is how much of it all is in this pot, as opposed to the showdown's others.
	InPot money.Cents
}

// Total is all that he has in the middle.
func (c Contribution) Total() money.Cents { return c.Earlier + c.Antes + c.Bets + c.Extras }

// middle says whose the money in the middle is. Seat 1 is first.
type middle []Contribution

func (m *middle) follow(h *hand.Hand, e event.Event) {
	switch e := e.(type) {
	case hand.Began:
		for i := range e.Players {
			*m = append(*m, Contribution{Seat: hand.Seat(i + 1)})
		}
	case hand.DealBegan:
		if e.Deal != h.Deal {
			for i, c := range *m {
				(*m)[i] = Contribution{Seat: c.Seat, Earlier: c.Total()}
			}
		}
	}
	for _, p := range hand.Payments(e) {
		switch hand.PurposeOf(e) {
		case hand.AsAnte:
			(*m)[p.From-1].Antes += p.Amount
		case hand.AsBet:
			(*m)[p.From-1].Bets += p.Amount
		case hand.AsExtra:
			(*m)[p.From-1].Extras += p.Amount
		case hand.AsRefund:
			c := &(*m)[p.To-1]
			bets := min(p.Amount, c.Bets)
			c.Bets, c.Extras = c.Bets-bets, c.Extras-(p.Amount-bets)
		case hand.AsWinnings: // divide has taken them out
		}
	}
}

// divide gives each of a ruling's pots its contributions, and leaves in the middle what the ruling does not pay out.
func (m *middle) divide(h *hand.Hand, verdicts []hand.Verdict) [][]Contribution {
	pots := make([][]Contribution, len(verdicts))
	rest, staked := make([]money.Cents, len(*m)), make([]money.Cents, len(*m))
	for i, c := range *m {
		rest[i], staked[i] = c.Total(), h.At(c.Seat).Staked
	}
	left, paysOut := make(middle, len(*m)), false
	for k, v := range slices.Backward(verdicts) {
		inPot := rest
		if k > 0 {
			inPot = skim(staked, v.Amount)
		}
		taken := sum(takings(v.Payments(), len(*m)))
		carried := apportion(max(v.Amount-taken, 0), v.Chip, inPot)
		pots[k], paysOut = slices.Clone(*m), paysOut || taken > 0
		for i, amount := range inPot {
			pots[k][i].InPot = amount
			left[i].Seat, left[i].Earlier = hand.Seat(i+1), left[i].Earlier+carried[i]
			rest[i] -= amount
		}
	}
	if paysOut {
		*m = left
	}
	return pots
}

// skim takes the top side pot off some stakes: all that lies above the level which leaves that amount.
func skim(staked []money.Cents, amount money.Cents) []money.Cents {
	top := make([]money.Cents, len(staked))
	for _, level := range slices.Backward(append([]money.Cents{0}, slices.Sorted(slices.Values(staked))...)) {
		for i := range staked {
			top[i] = max(staked[i]-level, 0)
		}
		if sum(top) >= amount {
			break
		}
	}
	for i := range staked {
		staked[i] -= top[i]
	}
	return top
}

// takings is what each seat takes out of the middle.
func takings(payments []hand.Payment, seats int) []money.Cents {
	taken := make([]money.Cents, seats)
	for _, p := range payments {
		if p.From == hand.Nobody {
			taken[p.To-1] += p.Amount
		}
	}
	return taken
}

func sum(amounts []money.Cents) (total money.Cents) {
	for _, amount := range amounts {
		total += amount
	}
	return total
}

// apportion cuts an amount of either sign in proportion to some weights, in whole
// chips as far as it can. The parts add up to it exactly, unless every weight is nothing.
func apportion(amount, chip money.Cents, weights []money.Cents) []money.Cents {
	parts, total := make([]money.Cents, len(weights)), sum(weights)
	if total <= 0 {
		return parts
	}
	if amount == total {
		return slices.Clone(weights)
	}
	unit := max(chip, 1)
	if amount < 0 {
		unit = -unit
	}
	chips, cents := amount/unit, amount%unit
	var weighed, given money.Cents
	for i, weight := range weights {
		if weight <= 0 {
			continue
		}
		weighed += weight
		high, low := bits.Mul64(uint64(chips), uint64(min(weighed, total))) // two amounts multiplied can pass 64 bits
		due, _ := bits.Div64(high, low, uint64(total))
		parts[i], given, cents = (money.Cents(due)-given)*unit+cents, money.Cents(due), 0
	}
	return parts
}
