package projections

import (
	"context"

	"houserules/domain/calendar"
	"houserules/domain/club"
	"houserules/domain/ledger"
	"houserules/domain/money"
	"houserules/domain/player"
	"houserules/events"
)

// MergePlayers counts one player as another, for the host. It fails as [ledger.Book.Merge] does.
// If the two were ever dealt into one hand it gives confirm their names and the latest such night, and fails if that does.
func (s *Store) MergePlayers(
	ctx context.Context, command events.Command, id, into player.ID, confirm func(name, intoName string, together calendar.Date) error,
) error {
	_, err := s.runOnBook(ctx, command, func(tx *Tx, book *ledger.Book) error {
		tonight, err := tx.Tonight()
		if err != nil {
			return err
		}
		merged, err := book.Merge(id, into, tonight)
		if err != nil {
			return err
		}
		together, err := book.LastDealtTogether(id, into, tx.Night)
		if err != nil {
			return err
		}
		if together != nil {
			if err := confirm(book.Club.Name(id), book.Club.Name(into), together.Date); err != nil {
				return err
			}
		}
		return tx.RecordClub(merged...)
	})
	return err
}

// ChangeSettings replaces the club's settings, for the host. It fails as [ledger.Book.ChangeSettings] does.
// If the currency changes in a club that has nights it gives confirm the new one, and fails if that does.
func (s *Store) ChangeSettings(ctx context.Context, command events.Command, settings club.Settings, confirm func(money.Currency) error) error {
	_, err := s.runOnBook(ctx, command, func(tx *Tx, book *ledger.Book) error {
		changed, err := book.ChangeSettings(settings)
		if err != nil {
			return err
		}
		currency := book.Club.After(changed...).Settings.Currency
		if currency != book.Club.Settings.Currency && len(book.Nights) > 0 {
			if err := confirm(currency); err != nil {
				return err
			}
		}
		return tx.RecordClub(changed...)
	})
	return err
}
