package history

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"houserules/domain/audit"
	"houserules/domain/calendar"
	"houserules/domain/cards"
	"houserules/domain/catalogue"
	"houserules/domain/dispute"
	"houserules/domain/hand"
	"houserules/domain/player"
	"houserules/domain/rules"
	"houserules/domain/words"
	"houserules/internal/commands"
	"houserules/views/ui"
)

// Trial is a kind of what-if.
type Trial string

// The trials, as the query's "try" names them.
const (
	TryCards   Trial = "cards"
	TryWinners Trial = "winners"
	TryVoid    Trial = "void"
)

// Hearing is a dispute's page.
type Hearing struct {
	Dispute dispute.Dispute
	// Date is its night's.
	Date calendar.Date
	// Case and Pot are nil if the table has since undone the hand, or the payout.
	Case *audit.Case
	Pot  *audit.Pot
	// WhatIf is set for the host, while the dispute is open and the pot can be amended.
	WhatIf *WhatIf
}

// WhatIf is the host's form, and what came of it.
type WhatIf struct {
	Trial Trial
	// Query is what was tried. Amending sends it again.
	Query url.Values
	// Facts and Choices fill the form of TryCards, and Winners that of TryWinners.
	Facts   audit.Facts
	Choices audit.Choices
	Winners map[rules.HalfName][]hand.Seat
	// Proposal is nil until something has been tried, or if it was refused with Problem.
	Proposal *audit.Proposal
	Problem  string
	// Reason is what the host has typed so far. Unamended is set if he asked to amend by a what-if that he had not yet tried.
	Reason    string
	Unamended bool
}

func (h Hearing) lapsed() bool { return commands.Hearing{Case: h.Case, Pot: h.Pot}.Lapsed() }

func (h Hearing) title() string {
	return fmt.Sprintf("Dispute %d of %s", h.Dispute.Number, h.Date.Short())
}

// whatIfAction is where the form goes: to amend by what was tried, once that changes something.
func (h Hearing) whatIfAction() string {
	if p := h.WhatIf.Proposal; p != nil && len(p.Changes) > 0 {
		return h.url() + "/amend?" + h.WhatIf.Query.Encode()
	}
	return h.url() + "/try"
}

func (h Hearing) url() string { return DisputeURL(h.Dispute.Night, h.Dispute.Number) }

func (h Hearing) trials() (links []ui.Link) {
	add := func(t Trial, label string) {
		links = append(links, ui.Link{Label: label, URL: h.url() + "?try=" + string(t) + "#what-if", Current: h.WhatIf.Trial == t})
	}
	if _, judged := h.Pot.Facts(); judged {
		add(TryCards, "Other cards or rules")
	}
	add(TryWinners, "Name the winners")
	if h.Pot.Now != nil {
		add(TryVoid, "Void the pot")
	}
	return links
}

func (h Hearing) candidates() []ui.Option {
	return ui.Options(h.Pot.Candidates(), func(s hand.Seat) (string, string) { return seatValue(s), h.Pot.Then.Name(s) })
}

func (h Hearing) named(half rules.HalfName) (values []string) {
	for _, s := range h.WhatIf.Winners[half] {
		values = append(values, seatValue(s))
	}
	return values
}

func seatValue(s hand.Seat) string { return strconv.Itoa(int(s)) }

func (h Hearing) winnersLabel(half hand.Half) string {
	if len(h.Pot.Then.Halves(h.Pot.Paid)) > 1 {
		return "Who wins " + half.Label + "?"
	}
	return "Who wins?"
}

func (h Hearing) declarations() []ui.Option {
	options := []ui.Option{{Label: "Nothing"}}
	for _, half := range h.WhatIf.Choices.Halves {
		options = append(options, ui.Option{Value: string(half.Name), Label: words.Capital(half.Label)})
	}
	return append(options, ui.Option{Value: string(rules.Both), Label: "Both"})
}

func (w *WhatIf) optionField(o catalogue.Option) ui.Field {
	return ui.Field{Label: o.Label, Name: "option." + o.Name, Value: cmp.Or(w.Facts.Options[o.Name], o.Default)}
}

func valuesOf(o catalogue.Option) []ui.Option {
	return ui.Options(o.Values, func(value string) (string, string) { return value, value })
}

func rankField(label, name string, r cards.Rank) ui.Field {
	f := ui.Field{Label: label, Name: name}
	if r != 0 {
		f.Value = r.String()
	}
	return f
}

func rankOptions() []ui.Option {
	options := []ui.Option{{Label: "None"}}
	for r := cards.Ace; r >= cards.Two; r-- {
		options = append(options, ui.Option{Value: r.String(), Label: r.Label()})
	}
	return options
}

// deckOf is every card of a pot's game, by rank, as a what-if offers them.
func deckOf(p *audit.Pot) []cards.Card {
	return slices.SortedFunc(slices.Values(p.Judging().Deck()), func(a, b cards.Card) int {
		return cmp.Or(cmp.Compare(b.Rank(), a.Rank()), cmp.Compare(b.Suit(), a.Suit()))
	})
}

// faceLabel tells the jokers apart, since a what-if cannot put one of them in two places.
func faceLabel(c cards.Card) string {
	if c == cards.SecondJoker {
		return "Joker 2"
	}
	return c.Label()
}

func hasWild(p *audit.Pot, kind rules.WildKind) bool {
	_, ok := p.Judging().Wild(kind)
	return ok
}

func stampOf(r dispute.Remark) audit.Stamp { return audit.Stamp{By: r.By, At: r.At} }

func nameOf(c *audit.Case, id player.ID) string { return c.End.Name(c.End.SeatOf(id)) }

func (h Hearing) about(ctx context.Context) string {
	if h.Case == nil {
		return handName(h.Date, h.Dispute.Ref)
	}
	return titleOf(h.Case.Hand) + " · " + whenOf(ctx, h.Case.Hand)
}

func (h Hearing) amendment() *audit.Amendment {
	if h.Case == nil {
		return nil
	}
	return h.Case.AmendmentFor(h.Dispute.Number)
}
