package projections

import (
	"context"
	"errors"
	"io"

	"houserules/domain/club"
	"houserules/domain/refusal"
	"houserules/events"
)

var errClubInUse = refusal.New(refusal.Conflict,
	"A backup is restored only into an empty database, or a club that has no night and no player yet. Nothing was changed.")

// Restore puts a backup in place of the log, and refuses as Conflict if the club has a night or a player.
// Either all of it is kept, with its projections, or none. Settings and games that it replaces are first backed up.
func (s *Store) Restore(ctx context.Context, backup io.Reader) error {
	return s.Log.Maintain(ctx, func(tx *events.Tx) error {
		if err := s.checkUnused(ctx, tx.Reader, tx.Before); err != nil {
			return err
		}
		if err := tx.Replace(ctx, backup); err != nil {
			return err
		}
		return s.rebuild(ctx, tx)
	})
}

// Restorable reports whether Restore would take a backup now.
func (s *Store) Restorable(ctx context.Context) (bool, error) {
	seen, err := s.Log.Head(ctx)
	if err != nil {
		return false, err
	}
	err = s.checkUnused(ctx, s.Log.Reader, seen)
	if errors.Is(err, errClubInUse) {
		return false, nil
	}
	return err == nil, err
}

func (s *Store) checkUnused(ctx context.Context, log events.Reader, seen events.Sighting) error {
	if seen.Position == 0 {
		return nil
	}
	c, err := s.cache.view(log, seen).club(ctx)
	if err != nil {
		return err
	}
	if len(c.Players()) > 0 {
		return errClubInUse
	}
	book, err := s.books.read(ctx, log, seen, func() (*club.Club, error) { return c, nil })
	if err == nil && len(book.Nights) > 0 {
		return errClubInUse
	}
	return err
}
