package phh

import (
	"fmt"
	"math"
	"slices"

	"houserules/domain/money"
	"houserules/domain/refusal"
)

// Unit is how many of the referee's cents make one of a file's units: 1, or 100 if the file has fractions.
type Unit money.Cents

func (f file) unit() Unit {
	amounts := slices.Concat(f.Antes, f.Blinds, f.Stacks, []float64{f.BringIn, f.SmallBet, f.BigBet, f.MinBet, f.Chip})
	fraction := func(amount float64) bool { return amount != math.Trunc(amount) }
	fractionBet := func(action string) bool {
		amount, ok := betIn(fields(action))
		return ok && fraction(amount)
	}
	if slices.ContainsFunc(amounts, fraction) || slices.ContainsFunc(f.Actions, fractionBet) {
		return 100
	}
	return 1
}

func (u Unit) cents(amount float64) (money.Cents, error) {
	scaled := amount * float64(u)
	switch {
	case !(scaled >= 0 && scaled <= float64(money.Max)):
		return 0, refusal.Invalidf("%.12g is not an amount from 0 to %s", amount, u.currency().Format(money.Max))
	case math.Abs(scaled-math.Round(scaled)) > 1e-4:
		return 0, refusal.Invalidf("%.12g is not an amount in whole hundredths of a chip", amount)
	}
	return money.Cents(math.Round(scaled)), nil
}

// currency has the referee speak in the file's units.
func (u Unit) currency() money.Currency {
	if u == 1 {
		return money.WholeChips
	}
	return money.DecimalChips
}

// Format writes an amount in the file's units.
func (u Unit) Format(c money.Cents) string {
	if u == 1 {
		return fmt.Sprint(int64(c))
	}
	return c.Decimal()
}
