package ledger

import (
	"cmp"
	"maps"
	"slices"

	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/settle"
)

// Bank stands in a payment for the cash box. It holds the cash buy-ins, and
// keeps or makes good a discrepancy that is left on the books.
const Bank player.ID = 0

// Party is the name of a player, or of the Bank.
func (b *Book) Party(id player.ID) string {
	if id == Bank {
		return "The cash box"
	}
	return b.Club.Name(id)
}

// Debts is how one night is settled.
type Debts struct {
	Night  night.Number
	Method Method
	// Brought are debts that were carried here from earlier nights.
	Brought []Settlement
	// Settled are the payments made, and the debts carried on, from the earliest.
	Settled []Settlement
	// Owed is what each party has still to be paid. It sums to zero.
	Owed settle.Balances
	// Due clears Owed.
	Due []settle.Payment
}

// Debts says how a closed night is settled. The result is shared, and must not be changed.
func (b *Book) Debts(number night.Number) (*Debts, error) {
	if d := b.debts()[number]; d != nil {
		return d, nil
	}
	n, err := b.Night(number)
	switch {
	case err != nil:
		return nil, err
	case n.State == night.StillOpen:
		return nil, refusal.New(refusal.Conflict, "Night %d is open. Close it, and then settle up.", number)
	}
	return nil, refusal.New(refusal.Conflict, "Night %d was imported, so it counts as settled.", number)
}

// Unsettled lists the closed nights on which a payment is due, from the latest.
func (b *Book) Unsettled() []*Debts {
	var all []*Debts
	for _, n := range slices.Backward(b.Nights) {
		if d := b.debts()[n.Number]; d != nil && len(d.Due) > 0 {
			all = append(all, d)
		}
	}
	return all
}

// Waiting lists the carried debts whose next night has not closed yet.
func (b *Book) Waiting() []Settlement {
	var waiting []Settlement
	for _, s := range b.Ledger.settled {
		if s.Until != 0 && b.debts()[b.landing(s)] == nil {
			waiting = append(waiting, b.resolved(s, b.Ledger.methods[s.Night]))
		}
	}
	return waiting
}

// Owed is what each party has still to be paid, over all closed nights and carried debts.
func (b *Book) Owed() settle.Balances {
	owed := settle.Balances{}
	for _, d := range b.Unsettled() {
		for id, amount := range d.Owed {
			owed[id] += amount
		}
	}
	for _, s := range b.Waiting() {
		owed.Pay(reverse(s.Payment))
	}
	maps.DeleteFunc(owed, func(_ player.ID, amount money.Cents) bool { return amount == 0 })
	return owed
}

func reverse(p settle.Payment) settle.Payment {
	return settle.Payment{From: p.To, To: p.From, Amount: p.Amount}
}

// landing is the night with which a carried debt is settled, or 0 if it has not begun.
func (b *Book) landing(s Settlement) (first night.Number) {
	for i := range b.Nights {
		if n := &b.Nights[i]; n.Number >= s.Until && n.State != night.FromFile && (first == 0 || n.Number < first) {
			first = n.Number
		}
	}
	return first
}

// party follows merges, and hands the cash box to the banker if there is one.
func (b *Book) party(id player.ID, m Method) player.ID { return b.Club.Resolve(cmp.Or(id, m.Banker)) }

func (b *Book) resolved(s Settlement, m Method) Settlement {
	s.From, s.To = b.party(s.From, m), b.party(s.To, m)
	return s
}

func (b *Book) allDebts() map[night.Number]*Debts {
	all := map[night.Number]*Debts{}
	for _, n := range b.Nights {
		if n.State == night.Finished {
			m := b.Ledger.methods[n.Number]
			m.Banker = b.Club.Resolve(m.Banker)
			d := &Debts{Night: n.Number, Method: m, Owed: settle.Balances{}}
			for _, p := range n.Players {
				d.Owed.Pay(settle.Payment{From: p.Player, To: m.Banker, Amount: p.Owed()})
			}
			all[n.Number] = d
		}
	}
	for _, s := range b.Ledger.settled {
		s = b.resolved(s, b.Ledger.methods[s.Night])
		if d := all[s.Night]; d != nil {
			d.Settled = append(d.Settled, s)
		}
		if s.Until == 0 {
			continue
		}
		if d := all[b.landing(s)]; d != nil {
			s = b.resolved(s, d.Method)
			d.Brought = append(d.Brought, s)
			d.Owed.Pay(reverse(s.Payment))
		}
	}
	for _, d := range all {
		d.plan()
	}
	return all
}

// plan takes what has been settled off Owed, and sets Due.
//
// The table has already been told who pays whom, so paying one debt must not
// reshuffle the others. The plan is therefore made as of the earliest moment
// since which every settlement has followed it.
func (d *Debts) plan() {
	then := maps.Clone(d.Owed)
	for _, s := range d.Settled {
		d.Owed.Pay(s.Payment)
	}
	if maps.DeleteFunc(d.Owed, func(_ player.ID, amount money.Cents) bool { return amount == 0 }); len(d.Owed) == 0 {
		return
	}
	for i, s := range d.Settled {
		if due, followed := strike(d.Method.payments(then), d.Settled[i:]); followed {
			d.Due = due
			return
		}
		then.Pay(s.Payment)
	}
	d.Due = d.Method.payments(then)
}

// strike takes settlements, whole or in part, off a plan, and reports whether all were in it.
func strike(plan []settle.Payment, settled []Settlement) ([]settle.Payment, bool) {
	for _, s := range settled {
		i := slices.IndexFunc(plan, func(p settle.Payment) bool { return p.From == s.From && p.To == s.To && p.Amount >= s.Amount })
		if i < 0 {
			return nil, false
		}
		plan[i].Amount -= s.Amount
	}
	return slices.DeleteFunc(plan, func(p settle.Payment) bool { return p.Amount == 0 }), true
}
