package projections

import (
	"context"

	"houserules/domain/ledger"
	"houserules/domain/night"
	"houserules/events"
)

// DiscardNight throws a night away, unless the book refuses or confirm, which is asked last, returns an error.
func (s *Store) DiscardNight(ctx context.Context, command events.Command, number night.Number, confirm func(*night.Night) error) error {
	_, err := s.runOnBook(ctx, command, func(tx *Tx, book *ledger.Book) error {
		n, err := tx.Night(number)
		if err != nil {
			return err
		}
		facts, err := book.Discard(n)
		if err != nil {
			return err
		}
		if err := confirm(n); err != nil {
			return err
		}
		return tx.RecordNight(number, facts...)
	})
	return err
}
