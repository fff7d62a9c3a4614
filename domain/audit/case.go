// Package audit takes a hand's pots apart: whose money each was, what its
// verdict rests on, and what would change if a card or a rule were other than
// was entered.
package audit

import (
	"slices"
	"time"

	"houserules/domain/event"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/refusal"
	"houserules/domain/rules"
)

// Case is a hand with every verdict that stands in it, and what has been done about them since.
type Case struct {
	*history.Hand
	Pots []*Pot
	// Amendments run from the first, and include those that were reversed.
	Amendments []Amendment
}

// Stamp says who entered something, and when.
type Stamp struct {
	By string
	At time.Time
}

func stampOf(r event.Record) Stamp { return Stamp{r.Actor.Name, r.At} }

// Pot is one verdict: on a main pot or a side pot, a round of guts, a claim, a chop or a dispute.
type Pot struct {
	// Number counts the hand's verdicts from 1.
	Number int
	// Ruled is the version of its ruling, which the pots of one showdown share.
	Ruled event.Version
	Stamp
	// Then is the hand just before the ruling.
	Then *hand.Hand
	// Paid is the verdict that the table paid, and Now the one that stands: nil if the pot has been voided.
	Paid hand.Verdict
	Now  *hand.Verdict
	// Advisory is set on a dispute that the referee settled with nothing at stake. It has no Contributions.
	Advisory bool
	// Take is set if a player took a sum from the pot of a game that the referee does not know. Paid is of that sum alone.
	Take bool
	// Amended is set if Now comes from an amendment.
	Amended bool
	// Overruled is the referee's own verdict, if the table set it aside.
	Overruled *Overruling
	// Contributions has one for each seat.
	Contributions []Contribution
	// Short is what was paid by those who could not pay the whole price.
	Short map[hand.Seat]money.Cents

	// shuffle counts the hand's shuffles, so that pots with the same one were played with the same cards.
	shuffle int
	// judged is its latest verdict by the cards, if it ever had one, with the rules of that.
	judged night.Reruling
}

// Overruling is a verdict that the table set aside.
type Overruling struct {
	Verdict hand.Verdict
	Reason  string
	Stamp
}

// Amendment is one as it was recorded, with its reversal if it has had one.
type Amendment struct {
	night.Amended
	Stamp
	Reversal *Reversal
}

// Reversal is an amendment being taken back.
type Reversal struct {
	night.AmendmentReversed
	Stamp
}

// Open reads a hand's pots.
func Open(h *history.Hand) *Case {
	r := reader{state: &hand.Hand{}}
	for _, record := range h.Play {
		r.read(record)
	}
	c := &Case{Hand: h, Pots: r.pots}
	for _, record := range h.Afterwards {
		switch e := record.Event.(type) {
		case night.Amended:
			e.Amendment = c.retold(e.Amendment)
			c.Amendments = append(c.Amendments, Amendment{Amended: e, Stamp: stampOf(record)})
		case night.AmendmentReversed:
			if a := c.AmendmentFor(e.Dispute); a != nil {
				a.Reversal = &Reversal{e, stampOf(record)}
			}
		}
		c.applyAmendments()
	}
	return c
}

// applyAmendments sets each pot to what the amendments that stand have made of it.
func (c *Case) applyAmendments() {
	for _, p := range c.Pots {
		p.asPaid()
	}
	for _, a := range c.standing() {
		for _, ruling := range a.Pots {
			p := c.Pots[ruling.Pot-1]
			p.Now, p.Amended = ruling.Verdict, true
			if p.Now != nil && p.Now.Table != nil {
				p.judged = ruling
			}
		}
	}
}

// asPaid sets the pot to what the table made of it.
func (p *Pot) asPaid() {
	paid := p.Paid
	p.Now, p.Amended = &paid, false
	p.judged = night.Reruling{Pot: p.Number, Options: p.Then.Rules.Options, Twists: p.Then.Rules.Twists}
	if paid.Table != nil {
		p.judged.Verdict = &paid
	} else if p.Overruled != nil && p.Overruled.Verdict.Table != nil {
		p.judged.Verdict = &p.Overruled.Verdict
	}
}

// Pot finds a pot by its number.
func (c *Case) Pot(number int) (*Pot, error) {
	if number < 1 || number > len(c.Pots) {
		return nil, refusal.New(refusal.NotFound, "Hand %d has no pot %d: it has not been paid, or the payout was undone.", c.Ref.Hand, number)
	}
	return c.Pots[number-1], nil
}

// Showdown lists the pots that were ruled on together with one, from the main pot up.
func (c *Case) Showdown(p *Pot) []*Pot {
	first := p.Number - 1 - p.Paid.Pot
	return c.Pots[first : first+p.Paid.Pots]
}

// AmendmentFor returns the amendment that resolved a dispute, or nil.
func (c *Case) AmendmentFor(dispute int) *Amendment {
	if i := slices.IndexFunc(c.Amendments, func(a Amendment) bool { return a.Dispute == dispute }); i >= 0 {
		return &c.Amendments[i]
	}
	return nil
}

// Touches reports whether an amendment ruled on a pot.
func (a Amendment) Touches(p *Pot) bool {
	return slices.ContainsFunc(a.Pots, func(r night.Reruling) bool { return r.Pot == p.Number })
}

func (c *Case) standing() []Amendment {
	return slices.DeleteFunc(slices.Clone(c.Amendments), func(a Amendment) bool { return a.Reversal != nil })
}

// Reversible returns the amendment that resolved a dispute, if it can be reversed.
// A later amendment of the hand was worked out from it, and so has to go first.
func (c *Case) Reversible(dispute int) (night.Amended, error) {
	standing := c.standing()
	if a := c.AmendmentFor(dispute); a == nil || a.Reversal != nil {
		return night.Amended{}, refusal.New(refusal.Conflict, "This dispute has no amendment to reverse.")
	}
	last := standing[len(standing)-1]
	if last.Dispute != dispute {
		return night.Amended{}, refusal.New(refusal.Conflict,
			"This hand was amended again for dispute %d, starting from this amendment. Reverse that one first.", last.Dispute)
	}
	return last.Amended, nil
}

// Posted is what amendments that stand have added to a seat's result.
func (c *Case) Posted(s hand.Seat) (net money.Cents) {
	for _, a := range c.standing() {
		for _, d := range a.Differences {
			if d.Player == c.End.At(s).ID {
				net += d.Amount
			}
		}
	}
	return net
}

// Moneyless reports whether nothing was at stake on the pot, or nothing that was entered.
func (p *Pot) Moneyless() bool {
	return p.Paid.Amount == 0 && p.Paid.Price == 0 || p.Paid.Stake == hand.ForLife
}

// Judging is how the pot's hands were judged.
func (p *Pot) Judging() rules.Judging {
	if p.Paid.Table != nil {
		return p.Paid.Table.Judging
	}
	return p.Then.Judging()
}

// reader follows a hand, and makes a Pot of each verdict.
type reader struct {
	state   *hand.Hand
	pots    []*Pot
	middle  middle
	shuffle int
	// overruled waits for the ruling that takes its place.
	overruled *event.Record
	// owing are the debtors who have yet to pay on owed, the latest pot with money at stake.
	owing []hand.Seat
	owed  *Pot
}

func (r *reader) read(record event.Record) {
	switch e := record.Event.(type) {
	case hand.DealBegan:
		r.shuffle, r.overruled = r.shuffle+1, nil
	case hand.Overruled:
		r.overruled = &record
	case hand.Ruled:
		r.rule(record, e)
	case hand.Settled:
		for _, v := range e.Verdicts {
			r.add(record, &Pot{Then: r.state.Clone(), Paid: v, Advisory: true})
		}
	}
	r.noteShort(record.Event)
	r.middle.follow(r.state, record.Event)
	r.state.Apply(record.Event)
}

func (r *reader) rule(record event.Record, e hand.Ruled) {
	then, contributions := r.state.Clone(), r.middle.divide(r.state, e.Verdicts)
	ruled := then.Clone()
	ruled.Apply(e) // the hand words a verdict by what led up to it
	for i, v := range ruled.Verdicts {
		p := &Pot{Then: then, Paid: v, Contributions: contributions[i], Overruled: r.overrulingOf(v)}
		if v.Basis == hand.ByWord && history.KeepsPot(then) {
			p.narrowToTake(r.middle)
		}
		r.add(record, p)
		r.owed = p
	}
	r.overruled, r.owing = nil, nil
	for _, payment := range e.Verdicts[0].Payments() {
		if payment.From != hand.Nobody {
			r.owing = append(r.owing, payment.From)
		}
	}
}

func (r *reader) add(record event.Record, p *Pot) {
	p.Number, p.Ruled, p.Stamp, p.shuffle = len(r.pots)+1, record.Version, stampOf(record), r.shuffle
	p.asPaid()
	r.pots = append(r.pots, p)
}

// narrowToTake leaves out of a pot what stayed in the middle.
func (p *Pot) narrowToTake(left middle) {
	p.Take, p.Paid.Amount, p.Paid.Ruling.Carry = true, p.Paid.Amount-p.Paid.Ruling.Carry, 0
	for i, c := range left {
		p.Contributions[i].InPot -= c.Total()
	}
}

func (r *reader) overrulingOf(v hand.Verdict) *Overruling {
	if r.overruled == nil || v.Basis != hand.ByWord {
		return nil
	}
	e, _ := r.overruled.Event.(hand.Overruled)
	for _, own := range e.Verdicts {
		if own.Stake == v.Stake && own.Pot == v.Pot && own.Amount == v.Amount {
			return &Overruling{own, e.Reason, stampOf(*r.overruled)}
		}
	}
	return nil
}

// noteShort watches each debtor's next payment, which is the one that he owes.
func (r *reader) noteShort(e event.Event) {
	payments := hand.Payments(e)
	if len(payments) == 0 || !slices.Contains(r.owing, payments[0].From) {
		return
	}
	debtor, p := payments[0].From, r.owed
	r.owing = slices.DeleteFunc(r.owing, func(s hand.Seat) bool { return s == debtor })
	var paid money.Cents
	for _, payment := range payments {
		paid += payment.Amount
	}
	if paid < p.Paid.Price {
		if p.Short == nil {
			p.Short = map[hand.Seat]money.Cents{}
		}
		p.Short[debtor] = paid
	}
}
