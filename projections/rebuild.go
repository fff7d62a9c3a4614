package projections

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"houserules/domain/refusal"
	"houserules/events"
)

// errSuperseded stops an old server from writing events without the rows that a newer one expects.
var errSuperseded = refusal.New(refusal.Unavailable,
	"Another version of House Rules has taken over this database. Restart this server with that version.")

// versionsOf names a set of projections, as the log records which ones its writers must keep up.
func versionsOf(projections []projection) string {
	names := make([]string, len(projections))
	for i, p := range projections {
		names[i] = fmt.Sprintf("%s/%d", p.name, p.version)
	}
	slices.Sort(names)
	return strings.Join(names, " ")
}

// Rebuild makes every projection afresh from the log. Commands wait meanwhile; if it fails, the old tables stay.
func (s *Store) Rebuild(ctx context.Context) error {
	return s.Log.Maintain(ctx, func(tx *events.Tx) error { return s.rebuild(ctx, tx) })
}

// upgrade rebuilds the projections unless they are just the ones that this program keeps.
func (s *Store) upgrade(ctx context.Context) error {
	switch seen, err := s.Log.Head(ctx); {
	case err != nil:
		return err
	case seen.Damage() != "": // it must still open, to be checked and backed up
		fmt.Fprintf(s.progress, "The log is damaged, and takes no new events. %s\n", seen.Damage())
		return nil
	case seen.Upkeep == s.versions:
		return nil
	}
	return s.Log.Maintain(ctx, func(tx *events.Tx) error {
		if tx.Before.Upkeep == s.versions {
			return nil // another process got there first
		}
		if tx.Position() > 0 {
			fmt.Fprintf(s.progress, "This version keeps different tables. Rebuilding them from %d events\n", tx.Position())
		}
		return s.rebuild(ctx, tx)
	})
}

// rebuild always makes all the projections: reading the log is most of the
// work, and one projection's SQL is then free to read an earlier one's tables.
func (s *Store) rebuild(ctx context.Context, tx *events.Tx) error {
	old, err := collect[struct{ Name string }](ctx, tx.DB(), `delete from projection_tables returning name`)
	if err != nil {
		return err
	}
	for _, t := range old {
		if _, err := tx.DB().Exec(ctx, `drop table if exists `+pgx.Identifier{t.Name}.Sanitize()+` cascade`); err != nil {
			return err
		}
	}
	if err := s.build(ctx, tx, newMeter(s.progress, "Rebuilding", tx.Position()), func(*change) {}); err != nil {
		return err
	}
	for _, t := range s.tables() {
		tx.Queue(`insert into projection_tables values ($1)`, t.name)
		if tx.Position() > 0 {
			tx.Queue(`analyze ` + t.name)
		}
	}
	tx.SetUpkeep(s.versions)
	return nil
}

// build creates the tables in the first schema of the search path and fills
// them from the log, showing each change to watch.
func (s *Store) build(ctx context.Context, tx *events.Tx, progress *meter, watch func(*change)) error {
	for _, t := range s.tables() {
		if _, err := tx.DB().Exec(ctx, t.create); err != nil {
			return fmt.Errorf("making the table %s: %w", t.name, err)
		}
	}
	return replayLog(ctx, tx, progress, func(c *change) {
		c.project(tx, s.projections)
		watch(c)
	})
}

func (s *Store) tables() (tables []table) {
	for _, p := range s.projections {
		tables = append(tables, p.tables...)
	}
	return tables
}
