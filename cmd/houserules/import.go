package main

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"path/filepath"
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
	File   string `arg:"" optional:"" help:"A CSV file of past results; - for standard input."`
	DryRun bool   `help:"Say what would be imported, and change nothing."`
	Undo   int    `help:"Instead, take the import with this number out again." placeholder:"N"`

	Unit     string `group:"If the file leaves it open" placeholder:"cents|dollars" help:"What the amounts are in. Poker Now does not say."`
	Dates    string `group:"If the file leaves it open" placeholder:"dmy|mdy|ymd" help:"The order of a date such as 03/04/26."`
	Decimal  string `group:"If the file leaves it open" placeholder:"point|comma" help:"The decimal mark, for an amount such as 1.250."`
	Encoding string `group:"If the file leaves it open" placeholder:"NAME" help:"The text's encoding, if not Unicode or Windows-1252."`
	Year     string `group:"If the file leaves it open" placeholder:"YYYY" help:"The year of dates that have none."`
	Date     string `group:"If the file leaves it open" placeholder:"YYYY-MM-DD" help:"The date of a file that has none."`
	Rebuys   string `group:"If the file leaves it open" placeholder:"count|amount" help:"What a column of rebuys holds."`
	Trust    string `group:"If the file leaves it open" placeholder:"net|cash-out" help:"Which is right where the net is not the cash-out less the buy-in."`
	SameDate string `group:"If the file leaves it open" placeholder:"skip|add" help:"What to do with a night whose date the ledger has with other results."`
}

// fromCommandLine is a new command, entered by whoever is at the server.
func fromCommandLine() events.Command {
	return events.Command{ID: event.CommandID(rand.Text()), Actor: event.Actor{Name: "Command line"}}
}

func (c *importCommand) Run(ctx context.Context, console *Console) error {
	if (c.File == "") == (c.Undo == 0) || c.DryRun && c.Undo != 0 {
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
	content, err := console.readInput(c.File, sheet.MaxSize)
	if len(content) > sheet.MaxSize {
		return sheet.ErrTooLarge // before any database is started
	}
	if err != nil {
		return err
	}
	return c.withStore(ctx, console, func(store *projections.Store) error {
		book, err := store.Book(ctx)
		if err != nil {
			return err
		}
		file, err := ledger.ReadFile(book.Club, filepath.Base(c.File), content, sheet.Answers{
			sheet.Unit: c.Unit, sheet.Dates: c.Dates, sheet.Decimal: c.Decimal, sheet.Encoding: c.Encoding, sheet.Year: c.Year,
			sheet.Date: c.Date, sheet.Rebuys: c.Rebuys, sheet.Trust: c.Trust, sheet.SameDate: c.SameDate,
		})
		if err != nil {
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
	for _, note := range plan.Remarks() {
		fmt.Fprintln(&out, note)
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
