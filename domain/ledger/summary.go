package ledger

import (
	"cmp"
	"fmt"
	"strings"

	"houserules/domain/money"
	"houserules/domain/night"
	"houserules/domain/settle"
)

// Summary is a night in plain text, for the group chat. It ends with the log's
// seal, so that every player keeps what would show the log to have been changed.
func (b *Book) Summary(n Night, seal string) string {
	var out strings.Builder
	currency := cmp.Or(b.numbered[n.Number], &n).Currency // only the book knows an imported night's
	fmt.Fprintf(&out, "%s, %s\n", b.Club.Settings.Name, n.Date.Long())
	if n.State == night.StillOpen {
		out.WriteString("So far: the night is still open.\n")
	}
	if n.Estimated() {
		out.WriteString("These leave out hands without amounts, until the chips are counted.\n")
	}
	out.WriteString("\n")
	for _, p := range n.Players {
		fmt.Fprintf(&out, "%s %s\n", b.Club.Name(p.Player), currency.Signed(p.Net))
	}
	if n.Discrepancy != 0 && n.State != night.StillOpen {
		fmt.Fprintf(&out, "On the books: the counts were %s.\n", night.Off(currency, -n.Discrepancy))
	}
	if d := b.debts()[n.Number]; d != nil {
		b.writeDebts(&out, d)
	}
	fmt.Fprintf(&out, "\nLedger seal %s\n", seal)
	return out.String()
}

// Tell is TellIn the currency that the club has today.
func (b *Book) Tell(p settle.Payment) string { return b.TellIn(b.Club.Settings.Currency, p) }

// TellIn says a payment: "Bob pays Ann $5".
func (b *Book) TellIn(currency money.Currency, p settle.Payment) string {
	to := b.Party(p.To)
	if p.To == Bank {
		to = strings.ToLower(to)
	}
	return fmt.Sprintf("%s pays %s %s", b.Party(p.From), to, currency.Format(p.Amount))
}

func (b *Book) writeDebts(out *strings.Builder, d *Debts) {
	out.WriteString("\n")
	if d.Reopened {
		out.WriteString("As it stood when the night was last closed:\n")
	}
	if d.Method.Banker != Bank {
		fmt.Fprintf(out, "%s is the banker, and has the cash box.\n", b.Party(d.Method.Banker))
	}
	for _, s := range d.Brought {
		fmt.Fprintf(out, "Counted in, from %s: %s\n", b.DateOf(s.Night).Short(), b.TellIn(d.Currency, s.Payment))
	}
	for _, p := range d.Due {
		fmt.Fprintln(out, b.TellIn(d.Currency, p))
	}
	for _, s := range d.Settled {
		how := "paid"
		if s.Until != 0 {
			how = "carried to the next night"
		}
		fmt.Fprintf(out, "%s (%s)\n", b.TellIn(d.Currency, s.Payment), how)
	}
	if len(d.Due) == 0 {
		out.WriteString("Nothing is due.\n")
	}
}
