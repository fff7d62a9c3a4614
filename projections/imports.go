package projections

import (
	"context"

	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/events"
)

// Import adds the nights of a file that the ledger does not have, all or none,
// and returns what it did. The plan is nil if the command had been recorded before.
func (s *Store) Import(ctx context.Context, command events.Command, file ledger.File) (plan *ledger.Plan, err error) {
	_, err = s.runOnBook(ctx, command, func(tx *Tx, book *ledger.Book) (err error) {
		plan, err = book.Plan(file)
		if err != nil || len(plan.Add) == 0 {
			return err
		}
		if err := tx.RecordClub(plan.Welcome...); err != nil {
			return err
		}
		var numbers []night.Number
		for _, imported := range plan.Add {
			n, err := tx.NextNight()
			if err != nil {
				return err
			}
			if err := tx.RecordNight(n.Number, imported); err != nil {
				return err
			}
			numbers = append(numbers, n.Number)
		}
		return tx.Record(LedgerStream, plan.Imported(numbers))
	})
	return plan, err
}

// UndoImport withdraws every night of an import.
func (s *Store) UndoImport(ctx context.Context, command events.Command, number int) error {
	_, err := s.runOnBook(ctx, command, func(tx *Tx, book *ledger.Book) error {
		undo, err := book.UndoImport(number)
		if err != nil {
			return err
		}
		for _, n := range undo.Nights {
			if err := tx.RecordNight(n, night.Withdrawal{}); err != nil {
				return err
			}
		}
		if err := tx.RecordClub(undo.Club...); err != nil {
			return err
		}
		return tx.Record(LedgerStream, undo.Ledger)
	})
	return err
}
