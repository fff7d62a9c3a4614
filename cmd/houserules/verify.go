package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"houserules/events"
	"houserules/projections"
)

type verifyCommand struct {
	dataFlags
	Seal []string `help:"Also check a seal from an old night summary. May be repeated." placeholder:"SEAL" sep:"none"`
}

func (c *verifyCommand) Run(ctx context.Context, console *Console) error {
	seals := make([]events.Seal, len(c.Seal))
	for i, text := range c.Seal {
		seal, err := events.ParseSeal(text)
		if err != nil {
			return fmt.Errorf("--seal %.40q: %w", text, err)
		}
		seals[i] = seal
	}
	return c.withStore(ctx, console, func(store *projections.Store) error {
		report, err := store.Verify(ctx, seals...)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprint(console.Out, describeReport(report)); err != nil {
			return err
		}
		switch {
		case report.Break != nil:
			return fmt.Errorf("the log is not as it was written: event %d was %s", report.Break.Position, report.Break.How)
		case !report.OK():
			return errors.New("a check failed")
		}
		return nil
	})
}

func describeReport(report *projections.Report) string {
	var text strings.Builder
	for _, check := range report.Checks {
		verdict := "ok"
		if !check.OK {
			verdict = "FAILED"
		}
		fmt.Fprintf(&text, "%-7s %s: %s\n", verdict, check.Name, strings.Join(check.Findings, "\n        "))
	}
	fmt.Fprintf(&text, "Showdowns judged again: %d. Rulings that differ: %d.\n", report.Showdowns, len(report.Differences))
	for _, difference := range report.Differences {
		fmt.Fprintf(&text, "        %s\n", difference)
	}
	return text.String()
}
