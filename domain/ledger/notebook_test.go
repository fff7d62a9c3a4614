package ledger_test

import (
	"maps"
	"slices"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/player"
	"houserules/domain/settle"
)

// notebook is a club's money as a player would keep it with a pencil, from what
// was done at the table. It takes no figure from a night's result or from the ledger.
type notebook struct {
	// pages go with the nights, from the first.
	pages      []*page
	payments   map[event.Version]payment
	mergedInto map[player.ID]player.ID
	// costs are each share as a payment from its payer, and remainders what each rounding let go.
	costs, remainders map[event.Version][]payment
}

type amounts = map[player.ID]money.Cents

// page is one night.
type page struct {
	currency money.Currency
	banker   player.ID
	tally
	// earlier holds the tally before each command that stands, for undo.
	earlier []tally
	// owed is what each was to be paid at the last close, with later amendments. It is nil until the first.
	owed      amounts
	discarded bool
}

// tally is the part of a page that undo can take back.
type tally struct {
	buyIns   map[event.Version]night.BoughtIn
	leavings map[event.Version]night.Leaving
	// counted is the chips that each was last counted with and has not handed in.
	counted   amounts
	countedAt map[player.ID]event.Version
	// setAside is the count that each one's last cash-out replaced, until he is counted again.
	setAside map[player.ID]countSetAside
	// short has the cash-outs that left out the chips of an earlier one, since struck out.
	short map[event.Version]bool
	// hands counts those that have ended.
	hands int
	// won comes from hands, side payments and amendments, and paper is the part of it for which no chips moved.
	won, paper amounts
	// careless is set once a count or a buy-in has been other than the app had it.
	careless bool
}

// countSetAside stands again if the cash-out that replaced it is struck out.
type countSetAside struct {
	by    event.Version
	chips money.Cents
}

func newPage(currency money.Currency) *page {
	return &page{currency: currency, tally: tally{
		buyIns: map[event.Version]night.BoughtIn{}, leavings: map[event.Version]night.Leaving{},
		counted: amounts{}, countedAt: map[player.ID]event.Version{}, setAside: map[player.ID]countSetAside{},
		short: map[event.Version]bool{}, won: amounts{}, paper: amounts{},
	}}
}

func (t tally) clone() tally {
	t.buyIns, t.leavings, t.counted = maps.Clone(t.buyIns), maps.Clone(t.leavings), maps.Clone(t.counted)
	t.countedAt, t.setAside, t.short = maps.Clone(t.countedAt), maps.Clone(t.setAside), maps.Clone(t.short)
	t.won, t.paper = maps.Clone(t.won), maps.Clone(t.paper)
	return t
}

// nets is what each has won by the counts, before any share of a discrepancy.
func (t tally) nets() amounts {
	nets := maps.Clone(t.counted)
	for id, amount := range t.paper {
		nets[id] += amount
	}
	for _, l := range t.leavings {
		nets[l.Player] += l.Chips
	}
	for _, b := range t.buyIns {
		nets[b.Player] -= b.Amount
	}
	return nets
}

// close makes due what each has won and has paid in, less what he has taken.
func (p *page) close(shares amounts) {
	p.owed = p.nets()
	for id, share := range shares {
		p.owed[id] += share
	}
	for _, b := range p.buyIns {
		if !b.OnTab {
			p.owed[b.Player] += b.Amount
		}
	}
	for _, l := range p.leavings {
		p.owed[l.Player] -= l.Cash
	}
}

// payment is money handed over for a night or, if it has a first page, a debt carried to that or a later one.
type payment struct {
	settle.Payment
	page      *page
	firstPage int
}

func (n *notebook) person(id player.ID) player.ID {
	for n.mergedInto[id] != 0 {
		id = n.mergedInto[id]
	}
	return id
}

// holder is who answers for a party's money on a page: the banker has the cash box.
func (p *page) holder(id player.ID) player.ID {
	if id == ledger.Bank {
		return p.banker
	}
	return id
}

// joined is the page that a carried debt has been counted into, or nil.
func (n *notebook) joined(carried payment) *page {
	later := n.pages[min(carried.firstPage, len(n.pages)):]
	i := slices.IndexFunc(later, func(p *page) bool { return !p.discarded && p.currency == carried.page.currency })
	if i < 0 || later[i].owed == nil {
		return nil
	}
	return later[i]
}

// balances is what each person, and the cash box, is owed in one currency.
func (n *notebook) balances(currency money.Currency) settle.Balances {
	owed := settle.Balances{}
	move := func(from, to player.ID, amount money.Cents) {
		owed[n.person(from)] += amount
		owed[n.person(to)] -= amount
	}
	counts := func(p *page) bool { return !p.discarded && p.currency == currency }
	for _, p := range n.pages {
		if counts(p) {
			for id, amount := range p.owed {
				move(id, p.banker, amount)
			}
		}
	}
	for _, entry := range slices.Concat(slices.Collect(maps.Values(n.costs)), slices.Collect(maps.Values(n.remainders))) {
		for _, p := range entry {
			if counts(p.page) && p.page.owed != nil {
				move(p.page.holder(p.From), p.page.holder(p.To), p.Amount)
			}
		}
	}
	for _, p := range n.payments {
		if !counts(p.page) {
			continue
		}
		from, to := p.page.holder(p.From), p.page.holder(p.To)
		if p.firstPage == 0 {
			move(from, to, p.Amount)
		} else if next := n.joined(p); next != nil {
			// Carrying changes nobody's balance, except that the next banker takes over the cash box's part.
			move(from, to, p.Amount)
			move(next.holder(to), next.holder(from), p.Amount)
		}
	}
	maps.DeleteFunc(owed, func(_ player.ID, amount money.Cents) bool { return amount == 0 })
	return owed
}
