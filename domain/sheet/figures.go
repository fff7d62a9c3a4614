package sheet

import (
	"cmp"
	"slices"

	"houserules/domain/internal/list"
	"houserules/domain/money"
)

// resultColumns is the columns that hold one result: a net, or a buy-in and a cash-out, or both.
// A column that it lacks is -1.
type resultColumns struct {
	net, buyIn, cashOut, stack, lost int
	rebuys                           []int
	// grossOrNet is set when the net's heading, "Winnings", could as well mean a cash-out.
	grossOrNet bool
}

func netColumn(column int) resultColumns {
	return resultColumns{net: column, buyIn: -1, cashOut: -1, stack: -1, lost: -1}
}

// header is a row's headings by their meaning.
type header []meaning

func headerOf(r row) header { return list.Map(r.cells, meaningOf) }

// find returns the column that most surely has a role, or -1.
func (h header) find(want role) int {
	best := -1
	for i, m := range h {
		if m.role == want && (best < 0 || m.rank < h[best].rank) {
			best = i
		}
	}
	return best
}

// only blanks the headings outside some columns.
func (h header) only(from, to int) header {
	part := make(header, min(to, len(h)))
	if from < len(part) {
		copy(part[from:], h[from:])
	}
	return part
}

// resultColumns picks the columns that give a result, and reports false if they are not enough.
func (h header) resultColumns() (resultColumns, bool) {
	l := resultColumns{net: h.find(netRole), buyIn: h.find(totalBuyInRole), cashOut: h.find(cashOutRole), stack: -1, lost: -1}
	if l.buyIn < 0 {
		l.buyIn = h.find(buyInRole)
		for i, m := range h {
			if m.role == rebuyRole {
				l.rebuys = append(l.rebuys, i)
			}
		}
	}
	if l.cashOut < 0 {
		l.cashOut = h.find(stackRole)
	} else if h.find(startRole) >= 0 {
		l.stack = h.find(stackRole)
	}
	if l.net >= 0 || l.buyIn >= 0 && l.cashOut >= 0 {
		return l, true
	}
	l.net = h.find(wonRole)
	if l.net >= 0 {
		l.lost = h.find(lostRole)
		l.grossOrNet = l.lost < 0 && l.buyIn >= 0
	} else {
		l.net, l.grossOrNet = h.find(vagueNetRole), l.buyIn >= 0
	}
	return l, l.net >= 0
}

// settled reads "Winnings" beside a buy-in as a cash-out, unless some are below zero.
func (l resultColumns) settled(body []row) resultColumns {
	if l.grossOrNet && !slices.ContainsFunc(body, func(r row) bool {
		a, ok := scanAmount(r.at(l.net).text)
		return ok && a.negative
	}) {
		l.net, l.cashOut = -1, l.net
	}
	return l
}

func (l resultColumns) all() []int {
	return append([]int{l.net, l.buyIn, l.cashOut, l.stack, l.lost}, l.rebuys...)
}

func (l resultColumns) read(r row) figures {
	return figures{
		net: r.at(l.net), buyIn: r.at(l.buyIn), cashOut: r.at(l.cashOut), stack: r.at(l.stack), lost: r.at(l.lost),
		rebuys: list.Map(l.rebuys, r.at), hasCashOut: l.cashOut >= 0,
	}
}

// figures are the cells of one result in one row.
type figures struct {
	net, buyIn, cashOut, stack, lost cell
	rebuys                           []cell
	hasCashOut                       bool
}

func (f figures) all() []cell {
	cells := append([]cell{f.net, f.buyIn, f.cashOut, f.stack, f.lost}, f.rebuys...)
	return slices.DeleteFunc(cells, cell.blank)
}

// absent reports whether the cells say that the player was not there.
func (f figures) absent() bool {
	return !slices.ContainsFunc(f.all(), func(c cell) bool { return !isAbsence(c.text) })
}

// reading is one way to read all of a file's figures.
type reading struct {
	notation
	rebuysAreCounts bool
	trust           string
}

// outcome is what one entry's figures come to.
type outcome struct {
	buyIn, net money.Cents
	// gap names a figure that was left blank and taken for nothing, or is empty.
	gap string
}

func (rd reading) outcome(f figures) (outcome, error) {
	var failure error
	value := func(n notation, c cell) money.Cents {
		if isAbsence(c.text) {
			return 0
		}
		cents, err := n.cents(c)
		failure = cmp.Or(failure, err)
		return cents
	}
	// Some write what they paid in with a minus.
	size := func(c cell) money.Cents { v := value(rd.notation, c); return max(v, -v) }

	net, buyIn := value(rd.notation, f.net)-size(f.lost), size(f.buyIn)
	cashOut := value(rd.notation, f.cashOut) + value(rd.notation, f.stack)
	asMoney, asCount := buyIn, buyIn
	for _, c := range f.rebuys {
		asMoney += size(c)
		if likelyCount.MatchString(c.text) {
			asCount += buyIn * money.Cents(number(c.text))
		} else {
			asCount += size(c)
		}
	}
	total := asMoney
	if rd.rebuysAreCounts {
		total = asCount
	}
	hasNet, hasBuyIn := !isAbsence(f.net.text) || !isAbsence(f.lost.text), !isAbsence(f.buyIn.text) || total != 0
	hasCashOut := !f.cashOut.blank() || !f.stack.blank()
	switch {
	case failure != nil:
		return outcome{}, failure
	case hasNet && (!hasBuyIn || !hasCashOut || rd.trust == "net"):
		return outcome{buyIn: total, net: net}, nil
	case cashOut < 0:
		return outcome{}, cmp.Or(f.cashOut, f.stack).refuse("is a cash-out below zero.")
	case hasNet && slices.Contains([]money.Cents{asMoney, asCount, buyIn}, cashOut-net):
		return outcome{buyIn: cashOut - net, net: net}, nil
	case hasNet && rd.trust == "":
		return outcome{}, f.net.ask(Trust, "is the net, but the cash-out less the buy-in is %s.", (cashOut - total).Decimal())
	case !f.hasCashOut:
		return outcome{buyIn: total, gap: "net"}, nil
	case !hasCashOut:
		return outcome{buyIn: total, net: -total, gap: "cash-out"}, nil
	case !hasBuyIn:
		return outcome{net: cashOut, gap: "buy-in"}, nil
	}
	return outcome{buyIn: total, net: cashOut - total}, nil
}
