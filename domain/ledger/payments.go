package ledger

import (
	"fmt"
	"slices"
	"time"

	"houserules/domain/event"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/refusal"
	"houserules/domain/settle"
)

// Settlement is a debt that was paid, or carried to a later night.
type Settlement struct {
	settle.Payment
	// ID is the version of the event that made it.
	ID    event.Version
	Night night.Number
	// Until is 0 for a payment. A carried debt joins the first night played with at least this number.
	Until night.Number
	At    time.Time
}

// DebtPaid says that money changed hands for a night.
type DebtPaid struct {
	Night night.Number `json:"night"`
	settle.Payment
}

// Kind implements event.Event.
func (DebtPaid) Kind() event.Kind { return "debt-paid" }

func (e DebtPaid) applyTo(l *Ledger, r event.Record) {
	l.settled = append(l.settled, Settlement{Payment: e.Payment, ID: r.Version, Night: e.Night, At: r.At})
}

// Pay records a payment for a closed night. It need not be one that was due:
// whatever is then still owed is worked out again.
func (b *Book) Pay(number night.Number, p settle.Payment) ([]event.Event, error) {
	if _, err := b.Debts(number); err != nil {
		return nil, err
	}
	for _, id := range []player.ID{p.From, p.To} {
		if _, known := b.Club.Player(id); !known && id != Bank {
			return nil, refusal.New(refusal.NotFound, "There is no player %d.", id)
		}
	}
	switch m := b.Ledger.methods[number]; {
	case b.party(p.From, m) == b.party(p.To, m):
		return nil, refusal.Invalidf("A payment needs two different people.")
	case p.Amount < 1 || p.Amount > money.Max:
		return nil, refusal.Invalidf("A payment must be more than nothing.")
	}
	return []event.Event{DebtPaid{Night: number, Payment: p}}, nil
}

// MarkPaid records a payment that is due, so two people who mark it at once pay it once.
func (b *Book) MarkPaid(number night.Number, p settle.Payment) ([]event.Event, error) {
	if err := b.checkDue(number, p); err != nil {
		return nil, err
	}
	return []event.Event{DebtPaid{Night: number, Payment: p}}, nil
}

func (b *Book) checkDue(number night.Number, p settle.Payment) error {
	d, err := b.Debts(number)
	if err == nil && !slices.Contains(d.Due, p) {
		return refusal.New(refusal.Conflict, "“%s” is no longer due.", b.Tell(p))
	}
	return err
}

// Listed writes down what is due, so that PayAll can tell whether it has changed.
func (d *Debts) Listed() string { return fmt.Sprint(d.Due) }

// PayAll records every payment that is due for a night, if those are still the ones that were Listed.
func (b *Book) PayAll(number night.Number, listed string) ([]event.Event, error) {
	d, err := b.Debts(number)
	if err != nil {
		return nil, err
	}
	if d.Listed() != listed {
		return nil, refusal.New(refusal.Stale, "What is due has changed since the page was drawn. Look again.")
	}
	var events []event.Event
	for _, p := range d.Due {
		events = append(events, DebtPaid{Night: number, Payment: p})
	}
	return events, nil
}

// DebtCarried moves a debt to the next night, where it is netted with that night's results.
type DebtCarried struct {
	Night night.Number `json:"night"`
	settle.Payment
	// Until is the lowest number that the next night can have.
	Until night.Number `json:"until"`
}

// Kind implements event.Event.
func (DebtCarried) Kind() event.Kind { return "debt-carried" }

func (e DebtCarried) applyTo(l *Ledger, r event.Record) {
	l.settled = append(l.settled, Settlement{Payment: e.Payment, ID: r.Version, Night: e.Night, Until: e.Until, At: r.At})
}

// Carry moves a payment that is due to the next night to close: tonight, if
// that is the latest night, or else one that has not begun.
func (b *Book) Carry(number night.Number, p settle.Payment) ([]event.Event, error) {
	if err := b.checkDue(number, p); err != nil {
		return nil, err
	}
	var latest night.Result
	for _, n := range b.Nights {
		if n.State != night.FromFile && n.Number > latest.Number {
			latest = n.Result
		}
	}
	until := latest.Number + 1
	if latest.State == night.StillOpen {
		until = latest.Number
	}
	return []event.Event{DebtCarried{Night: number, Payment: p, Until: until}}, nil
}

// SettlementUndone takes back a payment or a carry that was marked by mistake.
type SettlementUndone struct {
	Settlement event.Version `json:"settlement"`
}

// Kind implements event.Event.
func (SettlementUndone) Kind() event.Kind { return "settlement-undone" }

func (e SettlementUndone) applyTo(l *Ledger, _ event.Record) {
	l.settled = slices.DeleteFunc(l.settled, func(s Settlement) bool { return s.ID == e.Settlement })
}

// Unsettle makes a debt due again on its own night.
func (b *Book) Unsettle(id event.Version) ([]event.Event, error) {
	if !slices.ContainsFunc(b.Ledger.settled, func(s Settlement) bool { return s.ID == id }) {
		return nil, refusal.New(refusal.Conflict, "That payment is not marked.")
	}
	return []event.Event{SettlementUndone{Settlement: id}}, nil
}

// Method is how a night's debts are paid. The zero Method is the fewest payments, with the cash box on the table.
type Method struct {
	// Banker is the player who holds the cash box, or the Bank itself.
	Banker player.ID `json:"banker,omitzero"`
	// ThroughBanker has every payment go to or come from the banker.
	ThroughBanker bool `json:"through-banker,omitzero"`
}

func (m Method) payments(owed settle.Balances) []settle.Payment {
	if m.ThroughBanker {
		return settle.ThroughBanker(owed, m.Banker)
	}
	return settle.Fewest(owed)
}

// MethodChosen says how one night is settled.
type MethodChosen struct {
	Night night.Number `json:"night"`
	Method
}

// Kind implements event.Event.
func (MethodChosen) Kind() event.Kind { return "settling-chosen" }

func (e MethodChosen) applyTo(l *Ledger, _ event.Record) { l.methods[e.Night] = e.Method }

// Choose changes how a closed night is settled. Payments already made stand.
func (b *Book) Choose(number night.Number, m Method) ([]event.Event, error) {
	d, err := b.Debts(number)
	if err != nil || d.Method == m {
		return nil, err
	}
	if _, known := b.Club.Player(m.Banker); !known && m.Banker != Bank {
		return nil, refusal.New(refusal.NotFound, "There is no player %d.", m.Banker)
	}
	return []event.Event{MethodChosen{Night: number, Method: m}}, nil
}
