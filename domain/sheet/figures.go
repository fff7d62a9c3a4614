package sheet

import (
	"cmp"
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// figure is a cell under a column that holds money.
type figure struct {
	cell
	role Role
}

// figures are the cells of one result in one row, less the blank ones.
type figures struct {
	cells []figure
	// hasBuyIn and hasCashOut say whether there are columns for those.
	hasBuyIn, hasCashOut bool
}

func (t *table) figures(r row, columns []int) (f figures) {
	for _, column := range columns {
		role := t.roles[column]
		f.hasBuyIn = f.hasBuyIn || role == buyInRole || role == buyInCountRole
		f.hasCashOut = f.hasCashOut || role == cashOutRole
		if c := r.at(column); !c.blank() {
			f.cells = append(f.cells, figure{c, role})
		}
	}
	return f
}

// first is blank if no cell has the role.
func (f figures) first(role Role) cell {
	found, _ := list.Find(f.cells, func(c figure) bool { return c.role == role })
	return found.cell
}

// absent reports whether the cells say that the player was not there.
func (f figures) absent() bool {
	return !slices.ContainsFunc(f.cells, func(c figure) bool { return !isAbsence(c.text) })
}

func (f figures) hasDigit() bool {
	return slices.ContainsFunc(f.cells, func(c figure) bool { return hasDigit(c.text) })
}

// excused reports whether there are only words where the figures should be, and no error of a spreadsheet's.
func (f figures) excused() bool {
	return !f.hasDigit() && !f.absent() && !slices.ContainsFunc(f.cells, func(c figure) bool { return isAmount(c.text) || c.text[0] == '#' })
}

// manner is one way to read all of a file's figures.
type manner struct {
	notation
	rebuysAreCounts bool
	trust           string
	// price is what one counted buy-in cost, or 0 if that is the row's own buy-in.
	price money.Cents
}

// outcome is what one entry's figures come to.
type outcome struct {
	buyIn, net money.Cents
	// gap names a figure that was left blank and taken for nothing, or is empty.
	gap string
}

// maxCount is the most buy-ins that a cell can count.
const maxCount = 99

// sums adds up the figures of each role. Counts are kept as numbers, and a role with no figure has no sum.
func (m manner) sums(f figures) (map[Role]money.Cents, error) {
	sums := map[Role]money.Cents{}
	for _, c := range f.cells {
		if isAbsence(c.text) {
			continue
		}
		n, role := m.notation, c.role
		if role == rebuyRole && m.rebuysAreCounts && likelyCount.MatchString(c.text) {
			role = rebuyCountRole
		}
		counted := role == buyInCountRole || role == rebuyCountRole
		n.inCents = n.inCents && !counted
		value, err := n.cents(c.cell)
		switch {
		case err != nil:
			return nil, err
		case counted && (value%100 != 0 || value < 0 || value > maxCount*100):
			return nil, c.refuse("is not a number of buy-ins.")
		case counted:
			value /= 100
		case role != netRole && role != cashOutRole: // some write what they paid in with a minus
			value = size(value)
		}
		sums[role] += value
	}
	return sums, nil
}

// paidIn is the buy-in with all rebuys. It reports false if that needs a price, and there is none.
func (m manner) paidIn(f figures, sums map[Role]money.Cents) (money.Cents, bool) {
	first, price := sums[buyInRole], cmp.Or(m.price, sums[buyInRole])
	counted := sums[rebuyCountRole]
	if n, ok := sums[buyInCountRole]; ok {
		first, counted = 0, counted+n
	} else if !f.hasBuyIn && f.hasCashOut && !f.absent() {
		counted++
	}
	return first + sums[rebuyRole] + counted*price, counted == 0 || price != 0
}

func (m manner) outcome(f figures) (outcome, error) {
	sums, err := m.sums(f)
	if err != nil {
		return outcome{}, err
	}
	has := func(role Role) bool { _, ok := sums[role]; return ok }
	net, cashOut := sums[netRole]-sums[lostRole], sums[cashOutRole]
	total, priced := m.paidIn(f, sums)
	hasNet, hasBuyIn := has(netRole) || has(lostRole), has(buyInRole) || has(buyInCountRole) || total != 0
	hasCashOut := !f.first(cashOutRole).blank()
	switch {
	case hasNet && (!priced || !hasBuyIn || !hasCashOut || m.trust == "net"):
		return outcome{buyIn: total, net: net}, nil
	case !priced && (!f.hasBuyIn || has(buyInCountRole)):
		return outcome{}, &AmbiguityError{Flag: BuyIn, Cause: "The file does not say what a buy-in cost."}
	case cashOut < 0:
		return outcome{}, f.first(cashOutRole).refuse("is a cash-out below zero.")
	case hasNet && slices.Contains([]money.Cents{total, sums[buyInRole], m.paidInOtherwise(f)}, cashOut-net):
		return outcome{buyIn: cashOut - net, net: net}, nil
	case hasNet && m.trust == "":
		return outcome{}, cmp.Or(f.first(netRole), f.first(lostRole)).ask(Trust, "is the net, but the cash-out less the buy-in is %s.", m.written(cashOut-total))
	case !f.hasCashOut:
		return outcome{buyIn: total, gap: "net"}, nil
	case !hasCashOut:
		return outcome{buyIn: total, net: -total, gap: "cash-out"}, nil
	case !hasBuyIn:
		return outcome{net: cashOut, gap: "buy-in"}, nil
	}
	return outcome{buyIn: total, net: cashOut - total}, nil
}

// paidInOtherwise is what was paid in if the rebuys are taken the other way.
func (m manner) paidInOtherwise(f figures) money.Cents {
	m.rebuysAreCounts = !m.rebuysAreCounts
	sums, err := m.sums(f)
	if err != nil {
		return 0
	}
	total, _ := m.paidIn(f, sums)
	return total
}
