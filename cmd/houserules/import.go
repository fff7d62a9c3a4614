package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"strings"

	"houserules/domain/event"
	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/domain/sheet"
	"houserules/domain/words"
	"houserules/events"
	"houserules/projections"
)

type importCommand struct {
	dataFlags
	Files  []string `arg:"" optional:"" name:"file" sep:"none" help:"CSV or xlsx files of past results, or folders of them; - for standard input. Among several, an answer can be for one: --year FILE=2026."`
	DryRun bool     `help:"Say what would be imported, and change nothing."`
	Undo   int      `help:"Instead, take the import with this number out again." placeholder:"N"`

	Column  []string `group:"How to read it" sep:"none" placeholder:"HEADING=ROLE" help:"What a column holds: date, night, player, net, buy-in, cash-out, buy-in-count, rebuy-count or ignore."`
	BuyIn   []string `group:"How to read it" sep:"none" placeholder:"AMOUNT" help:"What one counted buy-in cost."`
	Name    []string `group:"How to read it" sep:"none" placeholder:"NAME=PLAYER" help:"Count a name in the file as this player."`
	Include []string `group:"How to read it" sep:"none" placeholder:"NAME=yes|no" help:"Whether to read a file, a sheet, a player, or else the rows that hold this text."`

	Unit     []string `group:"If the file leaves it open" sep:"none" placeholder:"cents|dollars" help:"What the amounts are in. Poker Now does not say."`
	Dates    []string `group:"If the file leaves it open" sep:"none" placeholder:"dmy|mdy|ymd" help:"The order of a date such as 03/04/26."`
	Decimal  []string `group:"If the file leaves it open" sep:"none" placeholder:"point|comma" help:"The decimal mark, for an amount such as 1.250."`
	Encoding []string `group:"If the file leaves it open" sep:"none" placeholder:"NAME" help:"The text's encoding, if not Unicode or Windows-1252."`
	Year     []string `group:"If the file leaves it open" sep:"none" placeholder:"YYYY" help:"The year of dates that have none."`
	Date     []string `group:"If the file leaves it open" sep:"none" placeholder:"YYYY-MM-DD" help:"The date of a file that has none; FILE=YYYY-MM-DD for one among several."`
	Figures  []string `group:"If the file leaves it open" sep:"none" placeholder:"nightly|running" help:"Whether the figures are each night's, or running totals; FILE=running for one among several."`
	Totals   []string `group:"If the file leaves it open" sep:"none" placeholder:"carried|restarted" help:"Whether running totals go on from an earlier file or sheet."`
	Rebuys   []string `group:"If the file leaves it open" sep:"none" placeholder:"count|amount" help:"What a column of rebuys holds."`
	Trust    []string `group:"If the file leaves it open" sep:"none" placeholder:"net|cash-out" help:"Which is right where the net is not the cash-out less the buy-in."`
	SameDate string   `group:"If the file leaves it open" placeholder:"skip|add" help:"What to do with a night whose date the ledger has with other results."`

	Unbalanced []string `group:"If the file leaves it open" sep:"none" placeholder:"keep" help:"Bring the nights in though most are far from balancing."`
	OddDates   string   `group:"If the file leaves it open" placeholder:"keep" help:"Bring in a night that is in the future, or years from the rest."`
}

func (c *importCommand) answers() (sheet.Answers, error) {
	answers := sheet.Answers{sheet.SameDate: c.SameDate, sheet.OddDates: c.OddDates}
	for flag, pairs := range map[sheet.Flag][]string{
		sheet.Column: c.Column, sheet.Name: c.Name, sheet.Include: c.Include, sheet.Date: c.Date, sheet.Figures: c.Figures,
		sheet.Unit: c.Unit, sheet.Dates: c.Dates, sheet.Decimal: c.Decimal, sheet.Encoding: c.Encoding, sheet.Year: c.Year,
		sheet.Rebuys: c.Rebuys, sheet.Trust: c.Trust, sheet.BuyIn: c.BuyIn, sheet.Unbalanced: c.Unbalanced, sheet.Totals: c.Totals,
	} {
		for _, pair := range pairs {
			switch at := strings.LastIndex(pair, "="); {
			case at > 0 && at < len(pair)-1:
				answers[flag.Of(strings.TrimSpace(pair[:at]))] = strings.TrimSpace(pair[at+1:])
			case flag != sheet.Column && flag != sheet.Name && flag != sheet.Include:
				answers[flag] = pair
			default:
				return nil, fmt.Errorf("--%s %q needs an = between what is meant and the answer", flag, pair)
			}
		}
	}
	return answers, nil
}

// fromCommandLine is a new command, entered by whoever is at the server.
func fromCommandLine() events.Command {
	return events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Command line"}}
}

func (c *importCommand) Run(ctx context.Context, console *Console) error {
	if (len(c.Files) == 0) == (c.Undo == 0) || c.DryRun && c.Undo != 0 {
		return errors.New("name a file to import, or else give only --undo N")
	}
	if c.Undo != 0 {
		return c.withStore(ctx, console, func(store *projections.Store) error {
			if err := store.UndoImport(ctx, fromCommandLine(), c.Undo); err != nil {
				return err
			}
			_, err := fmt.Fprintf(console.Out, "Import %d is undone.\n", c.Undo)
			return err
		})
	}
	answers, err := c.answers()
	if err != nil {
		return err
	}
	files, err := console.readResults(c.Files) // before any database is started
	if err != nil {
		return err
	}
	return c.withStore(ctx, console, func(store *projections.Store) error {
		book, err := store.Book(ctx)
		if err != nil {
			return err
		}
		file, err := book.ReadFiles(files, answers, store.Log.Now())
		if err := cmp.Or(file.Unmatched, err); err != nil {
			return err
		}
		var plan *ledger.Plan
		if c.DryRun {
			plan, err = book.Plan(file)
		} else {
			plan, err = store.Import(ctx, fromCommandLine(), file)
		}
		if err != nil {
			return err
		}
		_, err = io.WriteString(console.Out, c.report(plan))
		return err
	})
}

func (c *importCommand) report(plan *ledger.Plan) string {
	var out strings.Builder
	if plan.Repeats != 0 {
		return fmt.Sprintf("Nothing is added: this file came in as import %d. To read it another way, first use --undo %[1]d.\n", plan.Repeats)
	}
	fmt.Fprintf(&out, "Read as %s.\n", plan.Layout)
	for _, t := range plan.Tables {
		if c.DryRun {
			showTable(&out, t)
		}
	}
	for _, note := range plan.Remarks() {
		fmt.Fprintln(&out, note)
	}
	for _, m := range plan.Names {
		if m.New && len(m.Likely) > 0 {
			fmt.Fprintf(&out, "%s may be %s. To count them as one, import with --name %q.\n", m.Name, words.Or(m.Likely), m.Name+"="+m.Likely[0])
		}
	}
	currency := plan.Club.Settings.Currency
	for _, n := range plan.Add {
		fmt.Fprintf(&out, "%s  %s", n.Date, plan.Tell(n))
		if n.Surplus() != 0 {
			fmt.Fprintf(&out, "  (discrepancy: %s)", night.Off(currency, n.Surplus()))
		}
		fmt.Fprintln(&out)
	}
	switch nights := words.Count(len(plan.Add), "night"); {
	case len(plan.Add) == 0:
		fmt.Fprintln(&out, "Nothing is added.")
	case c.DryRun:
		fmt.Fprintf(&out, "That would add %s. Nothing has been changed.\n", nights)
	default:
		fmt.Fprintf(&out, "Added %s. To take this import out again: houserules import --undo %d\n", nights, plan.Number)
	}
	return out.String()
}

// showTable prints a line for each column: its heading, its role, and its first cells.
func showTable(out io.Writer, t sheet.Table) {
	for column, h := range t.Headings {
		var cells []string
		for _, row := range t.Rows[:min(len(t.Rows), 3)] {
			cells = append(cells, fmt.Sprintf("%.24q", row[column]))
		}
		fmt.Fprintf(out, "  %-20.40q %-12s %s\n", h.Label, string(h.Role), strings.Join(cells, " "))
	}
}
