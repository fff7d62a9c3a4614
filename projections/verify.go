package projections

import (
	"context"
	"fmt"
	"slices"

	"houserules/domain/refusal"
	"houserules/events"
)

// Check is one thing that Verify looked at.
type Check struct {
	// Name is a heading: "The chain".
	Name string
	OK   bool
	// Findings are whole sentences: what is wrong, or else what was found right.
	Findings []string
}

// Report is what Verify found.
type Report struct {
	// Seal is that of the log that was checked, and so gives its length.
	Seal   events.Seal
	Checks []Check
	// Break is the first event that was tampered with, or nil. It is also in Checks.
	Break *events.Break
	// Showdowns is how many stored rulings were judged again, undone ones included.
	Showdowns int
	// Differences are those that would go another way today. They are no fault
	// in the log: a payout stands until the host amends it.
	Differences []Difference
}

// OK reports whether every check passed.
func (r *Report) OK() bool {
	return !slices.ContainsFunc(r.Checks, func(c Check) bool { return !c.OK })
}

// add notes a check, which passed if it found no faults.
func (r *Report) add(name string, faults []string, sound string) {
	if len(faults) == 0 {
		r.Checks = append(r.Checks, Check{name, true, []string{sound}})
	} else {
		r.Checks = append(r.Checks, Check{name, false, faults})
	}
}

// Verify checks the chain, any seals that people have kept, that the money sums
// to zero and that the tables follow from the log, and judges every showdown
// again. It changes nothing, and play can go on meanwhile.
func (s *Store) Verify(ctx context.Context, seals ...events.Seal) (*Report, error) {
	report := &Report{}
	err := s.Log.Inspect(ctx, func(tx *events.Tx) error {
		if tx.Before.Upkeep != s.versions && tx.Before.Damage() == "" {
			return errSuperseded
		}
		report.Seal = tx.Before.Seal()
		// Playing the log back follows the chain too, so it goes first. A damaged log
		// can make one of its statements fail, and the chain must still be explained.
		if _, err := tx.DB().Exec(ctx, `savepoint playback`); err != nil {
			return err
		}
		if err := s.verifyMeaning(ctx, tx, report); err != nil {
			return err
		}
		if _, err := tx.DB().Exec(ctx, `rollback to playback`); err != nil {
			return err
		}
		later := report.Checks
		report.Checks = nil
		err := verifyChain(ctx, tx, report, seals)
		report.Checks = append(report.Checks, later...)
		return err
	})
	if err != nil {
		return nil, err
	}
	return report, nil
}

func verifyChain(ctx context.Context, tx *events.Tx, report *Report, seals []events.Seal) (err error) {
	report.Break, err = tx.CheckChain(ctx)
	if err != nil {
		return err
	}
	var faults []string
	if report.Break != nil {
		faults = []string{report.Break.String()}
	}
	if damage := tx.Before.Damage(); damage != "" {
		faults = append(faults, damage, `Nothing more can be recorded here. Run "houserules backup", restore that file into a new folder, `+
			`and check it against a seal. If the file is refused, restore the newest automatic backup instead.`)
	}
	report.add("The chain", faults, fmt.Sprintf("All %d events are as they were written. The seal is %s.", tx.Position(), report.Seal))

	for _, seal := range seals {
		held, err := tx.HasSeal(ctx, seal)
		switch faults = nil; {
		case err != nil:
			return err
		case report.Break != nil && report.Break.Position <= seal.Position:
			faults = []string{fmt.Sprintf("%s does not hold: the chain breaks at event %d, which it covers.", seal, report.Break.Position)}
		case seal.Position > tx.Position():
			faults = []string{fmt.Sprintf("%s does not hold: it covers %d events, and the log has only %d.", seal, seal.Position, tx.Position())}
		case !held:
			faults = []string{fmt.Sprintf("%s does not hold: either the first %d events were rewritten, or it is mistyped or another club's.", seal, seal.Position)}
		}
		report.add("The seal", faults, fmt.Sprintf("%s holds: the first %d events are just as they were when it was made.", seal, seal.Position))
	}
	return nil
}

// verifyMeaning plays the log back into temporary tables, which hide the live ones from this transaction alone.
func (s *Store) verifyMeaning(ctx context.Context, tx *events.Tx, report *Report) error {
	var schema string
	err := tx.DB().QueryRow(ctx, `select quote_ident(current_schema())`).Scan(&schema)
	if err != nil {
		return err
	}
	if _, err := tx.DB().Exec(ctx, `set local search_path = pg_temp, `+schema); err != nil {
		return err
	}
	var money moneyCheck
	err = s.build(ctx, tx, newMeter(s.progress, "Verifying", tx.Position()), func(c *change) {
		money.check(c)
		report.rejudge(c)
	})
	if err != nil {
		if ctx.Err() != nil || refusal.CodeOf(err) == refusal.Unavailable {
			return err
		}
		report.add("The events", []string{fmt.Sprintf("The log cannot be played back, so the money and the tables were not checked: %v.", err)}, "")
		return nil
	}
	report.add("The money", money.faults, "Every night sums to zero.")

	var faults []string
	for _, t := range s.tables() {
		var exists bool
		if err := tx.DB().QueryRow(ctx, `select to_regclass($1) is not null`, schema+"."+t.name).Scan(&exists); err != nil {
			return err
		}
		if !exists {
			faults = append(faults, fmt.Sprintf("The table %s is missing.", t.name))
			continue
		}
		differing, err := countDifferences(ctx, tx.DB(), schema+"."+t.name, "pg_temp."+t.name)
		if err != nil {
			return err
		}
		if differing > 0 {
			faults = append(faults, fmt.Sprintf("The table %s does not follow from the log (rows wrong, missing or extra: %d).", t.name, differing))
		}
	}
	if len(faults) > 0 {
		faults = append(faults, `If the chain is whole, "houserules rebuild" mends the tables.`)
	}
	report.add("The tables", faults, "Every projection follows from the log.")
	return nil
}

// countDifferences counts the rows that one table has and the other lacks, taking the larger way round.
func countDifferences(ctx context.Context, db events.DB, a, b string) (n int64, err error) {
	err = db.QueryRow(ctx, fmt.Sprintf(`
		select coalesce(greatest(sum(surplus) filter (where surplus > 0), -sum(surplus) filter (where surplus < 0)), 0)::bigint
		from (select sum(side) as surplus
		      from (select row(t.*)::text collate "C" as whole, 1 as side from %s t union all select row(t.*)::text, -1 from %s t) as rows
		      group by whole) as tally`, a, b)).Scan(&n)
	return n, err
}
