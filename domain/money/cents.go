// Package money counts in whole cents, and moves them by double entry.
package money

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"houserules/domain/refusal"
)

// Cents is an amount of money in hundredths of the club's currency.
type Cents int64

// Max is the largest amount that is accepted from outside. Ninety million of
// them still add up inside an int64.
const Max Cents = 1_000_000_000_00

// Currency is the sign written before an amount: "$", "€", "CHF ".
type Currency string

// Dollars is the default currency.
const Dollars Currency = "$"

// These count chips that stand for no money, and write them as bare numbers.
const (
	WholeChips   Currency = "whole-chips"   // a cent is a chip: "250"
	DecimalChips Currency = "decimal-chips" // a cent is a hundredth of a chip: "2.50"
)

// Format writes an amount as the table says it: "25¢", "$1", "−$12.50".
// Only dollars are written in cents. The zero Currency is Dollars.
func (cur Currency) Format(c Cents) string {
	cur = cmp.Or(cur, Dollars)
	switch {
	case c < 0:
		return "−" + cur.Format(-c)
	case cur == WholeChips:
		return strconv.FormatInt(int64(c), 10)
	case cur == DecimalChips:
		return strings.TrimSuffix(c.Decimal(), ".00")
	case c%100 == 0:
		return string(cur) + strconv.FormatInt(int64(c/100), 10)
	case c < 100 && cur == Dollars:
		return strconv.FormatInt(int64(c), 10) + "¢"
	}
	return string(cur) + c.Decimal()
}

// Signed is Format with a plus sign on a gain.
func (cur Currency) Signed(c Cents) string {
	if c > 0 {
		return "+" + cur.Format(c)
	}
	return cur.Format(c)
}

// String formats the amount in dollars.
func (c Cents) String() string { return Dollars.Format(c) }

// Decimal writes the amount for files and form fields: "-12.50".
func (c Cents) Decimal() string {
	if c < 0 {
		return "-" + (-c).Decimal()
	}
	return fmt.Sprintf("%d.%02d", c/100, c%100)
}

// Parse reads an amount as it is typed into a field: "12", "12.5", "12,50",
// "$12.50", "-3" or "25¢". It takes no thousands separators, so that "1,234"
// is refused instead of guessed at.
func Parse(text string) (Cents, error) {
	s := strings.ReplaceAll(strings.TrimSpace(text), "−", "-")
	s, negative := strings.CutPrefix(s, "-")
	s = strings.Trim(s, "$€£ ")
	whole, part, _ := strings.Cut(strings.Replace(s, ",", ".", 1), ".")
	digits := whole + (part + "00")[:2]
	if inCents := strings.TrimRight(s, "¢c"); inCents != s {
		whole, part, digits = inCents, "", inCents
	}
	if whole+part == "" || len(part) > 2 || strings.Trim(digits, "0123456789") != "" {
		return 0, refusal.Invalidf("%.24q is not an amount: write it like 12.50", text)
	}
	n, err := strconv.ParseInt(digits, 10, 64)
	if err != nil || Cents(n) > Max {
		return 0, refusal.New(refusal.TooLarge, "%.24q is too large an amount: the most is %s", text, Max.Decimal())
	}
	if negative {
		n = -n
	}
	return Cents(n), nil
}

// Split cuts an amount into n shares of whole chips. Odd chips go one each
// from the first share, and cents below one chip go to the first share.
func Split(amount, chip Cents, n int) []Cents {
	chips, count := amount/chip, Cents(n)
	shares := make([]Cents, n)
	for i := range shares {
		shares[i] = chips / count * chip
		if Cents(i) < chips%count {
			shares[i] += chip
		}
	}
	shares[0] += amount % chip
	return shares
}
