package history

import (
	"fmt"
	"slices"

	"houserules/domain/audit"
	"houserules/domain/dispute"
	"houserules/domain/hand"
	"houserules/domain/history"
	"houserules/domain/money"
	"houserules/domain/readaloud"
	"houserules/domain/rules"
	"houserules/views/ui"
)

// Audit is a pot's page.
type Audit struct {
	*audit.Case
	Pot *audit.Pot
	// Disputes are this hand's.
	Disputes dispute.Docket
}

func (a Audit) title() string {
	if a.Pot.Moneyless() || a.Pot.Paid.Stake == hand.OnWager {
		return a.Pot.Title()
	}
	return a.Pot.Title() + ", " + a.Currency().Format(a.Pot.Paid.Amount)
}

// column is one kind of money in the table of who put in what.
type column struct {
	label string
	of    func(audit.Contribution) money.Cents
}

func (c column) total(p *audit.Pot) (total money.Cents) {
	for _, row := range p.Contributions {
		total += c.of(row)
	}
	return total
}

// columns leaves out the kinds that nobody paid, and a total that would only repeat one of them.
func (a Audit) columns() []column {
	earlier := "Earlier deals"
	if len(a.End.Rules.Steps) == 0 || a.End.Rules.Has(rules.Wagering) {
		earlier = "Left from before"
	}
	columns := slices.DeleteFunc([]column{
		{earlier, func(c audit.Contribution) money.Cents { return c.Earlier }},
		{"Antes", func(c audit.Contribution) money.Cents { return c.Antes }},
		{"Bets", func(c audit.Contribution) money.Cents { return c.Bets }},
		{"Matches, fees, fines", func(c audit.Contribution) money.Cents { return c.Extras }},
	}, func(c column) bool { return c.total(a.Pot) == 0 })
	if len(columns) != 1 {
		columns = append(columns, column{"In all", audit.Contribution.Total})
	}
	if a.Pot.Paid.Pots > 1 || a.Pot.Take {
		columns = append(columns, column{"In this pot", func(c audit.Contribution) money.Cents { return c.InPot }})
	}
	return columns
}

var fates = map[hand.Status]string{hand.Folded: "folded", hand.Mucked: "mucked", hand.Dead: "dead hand", hand.Out: "left"}

// fate says why a player had no part in the verdict, or that he was all-in.
func (a Audit) fate(s hand.Seat) string {
	switch p := a.Pot.Then.At(s); {
	case p.Dropped && a.Pot.Paid.Stake != hand.ForPot:
		return "dropped"
	case p.Status == hand.Mucked && a.Pot.Then.BeingSettled():
		return "not in the dispute"
	case p.Status == hand.Out && a.Pot.Then.Rules.Lives() > 0:
		return "out"
	case p.AllIn() && !a.Pot.Then.Rules.Has(rules.AntedOnce):
		return "all-in"
	default:
		return fates[p.Status]
	}
}

func (a Audit) siblings() (links []ui.Link) {
	for _, p := range a.Showdown(a.Pot) {
		links = append(links, ui.Link{Label: p.Title(), URL: potURL(a.Ref, p.Number), Current: p == a.Pot})
	}
	return links
}

func (a Audit) amendments() []audit.Amendment {
	return slices.DeleteFunc(slices.Clone(a.Amendments), func(amendment audit.Amendment) bool { return !amendment.Touches(a.Pot) })
}

// rules tells the hand's rules: how the pot is won, and all the rest.
func (a Audit) rules() (winning, rest []string) {
	h := a.Pot.Then
	if len(h.Rules.Steps) == 0 {
		return []string{"The referee does not know this game, so it kept only what the table entered."}, nil
	}
	script := readaloud.Of(h.Rules, h.Stakes.Currency)
	return script.Winning, slices.Concat(script.Play, script.UpCards, []string{readaloud.Stakes(h.Rules, h.Stakes)}, script.Rulings)
}

// dealOfTaps is the part of the trail that belongs to one deal.
type dealOfTaps struct {
	deal    int
	entries []history.Entry
}

func (d dealOfTaps) title(several bool) string {
	if several {
		return fmt.Sprintf("Deal %d: every entry (%d)", d.deal, len(d.entries))
	}
	return fmt.Sprintf("Every entry (%d)", len(d.entries))
}

// trail is the hand's taps: the second thoughts among them, and all of them deal by deal.
func (a Audit) trail() (revisions []history.Entry, deals []dealOfTaps) {
	for _, e := range a.Trail() {
		if e.Revision {
			revisions = append(revisions, e)
		}
		if len(deals) == 0 || deals[len(deals)-1].deal != e.Deal {
			deals = append(deals, dealOfTaps{deal: e.Deal})
		}
		deals[len(deals)-1].entries = append(deals[len(deals)-1].entries, e)
	}
	return revisions, deals
}
