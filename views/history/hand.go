package history

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"houserules/domain/audit"
	"houserules/domain/catalogue"
	"houserules/domain/dispute"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/views/ui"
)

// Account is a hand's page.
type Account struct {
	*audit.Case
	// Disputes are this hand's.
	Disputes dispute.Docket
	Starred  bool
	// Later is set if its night has a later hand.
	Later bool
	// NoPHH says why PHH cannot express the hand, if it cannot.
	NoPHH string
}

func titleOf(h *history.Hand) string { return catalogue.Title(h.End.Rules, h.End.Stakes.Currency) }

func whenOf(ctx context.Context, h *history.Hand) string {
	return fmt.Sprintf("%s · %s · dealt by %s", handName(h.Date, h.Ref), ui.Clock(ctx, h.Play[0].At), h.End.Name(h.End.FirstDealer))
}

// result is what a hand did for one player, amendments included.
type result struct {
	name            string
	played, amended money.Cents
	won             bool
}

func (r result) net() money.Cents { return r.played + r.amended }

func (a Account) results() (results []result) {
	for i, p := range a.End.Players {
		s := hand.Seat(i + 1)
		won := slices.ContainsFunc(a.Pots, func(p *audit.Pot) bool { return !p.Advisory && slices.Contains(p.Winners(""), s) })
		results = append(results, result{p.Name, p.Net, a.Posted(s), won && !a.End.Void})
	}
	slices.SortStableFunc(results, func(x, y result) int { return cmp.Compare(y.net(), x.net()) })
	return results
}

// moneyless reports whether the hand has winners to show, and no chips.
func (a Account) moneyless() bool {
	return !a.End.Level.HasAmounts() && !slices.ContainsFunc(a.results(), func(r result) bool { return r.played != 0 || r.amended != 0 })
}

func (a Account) amended() bool {
	return slices.ContainsFunc(a.Pots, func(p *audit.Pot) bool { return p.Amended })
}

// sibling is the address of the hand so many after this one, or nothing if there is none.
func (a Account) sibling(offset int) string {
	if number := a.Ref.Hand + offset; number >= 1 && (offset < 0 || a.Later) {
		return HandURL(a.Night, number)
	}
	return ""
}

func disputesOf(docket dispute.Docket, p *audit.Pot) dispute.Docket {
	return slices.DeleteFunc(slices.Clone(docket), func(d dispute.Dispute) bool { return d.Pot != p.Number })
}

func isOpen(d dispute.Dispute) bool { return d.Outcome == dispute.Open }

func dealTitle(d history.Deal) string {
	if d.Misdeal {
		return fmt.Sprintf("Deal %d, by %s: a misdeal", d.Number, d.Dealer)
	}
	return fmt.Sprintf("Deal %d, by %s", d.Number, d.Dealer)
}
