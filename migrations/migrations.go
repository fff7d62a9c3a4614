// Package migrations holds the database's lasting tables, as SQL that is
// applied at start. Projections are not here: they rebuild their own tables.
//
// Migrations only go up; the way back is the backup taken before each one.
package migrations

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"
)

//go:embed *.up.sql
var files embed.FS

// Apply brings a database up to date. If it is about to change one that is
// already in use, it first calls before, and changes nothing if that fails.
func Apply(ctx context.Context, pool *pgxpool.Pool, before func() error) error {
	return apply(ctx, pool, files, before)
}

func apply(ctx context.Context, pool *pgxpool.Pool, files fs.FS, before func() error) error {
	names, err := fs.Glob(files, "*.up.sql")
	if err != nil {
		return err
	}
	latest := len(names) // they are numbered from 1, without gaps
	current, err := version(ctx, pool)
	switch {
	case err != nil:
		return err
	case current == latest:
		return nil
	case current > latest:
		return fmt.Errorf("this database was upgraded by a newer houserules (its tables are at version %d, and this one knows %d); use that one",
			current, latest)
	case current > 0:
		if err := before(); err != nil {
			return err
		}
	}
	if err := up(pool.Config().ConnConfig, files); err != nil {
		return fmt.Errorf("cannot bring the database's tables up to date: %w", err)
	}
	return nil
}

func version(ctx context.Context, pool *pgxpool.Pool) (current int, err error) {
	err = pool.QueryRow(ctx, `select coalesce(max(version), 0) from schema_migrations`).Scan(&current)
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok && failure.Code == pgerrcode.UndefinedTable {
		return 0, nil
	}
	return current, err
}

func up(config *pgx.ConnConfig, files fs.FS) (err error) {
	source, err := iofs.New(files, ".")
	if err != nil {
		return err
	}
	// golang-migrate holds a connection until it is closed, so it gets one of its own.
	db := stdlib.OpenDB(*config)
	driver, err := migratepgx.WithInstance(db, &migratepgx.Config{})
	if err != nil {
		return errors.Join(err, db.Close())
	}
	defer func() { err = errors.Join(err, driver.Close()) }()
	migrator, err := migrate.NewWithInstance("iofs", source, "postgres", &allOrNothing{Driver: driver})
	if err != nil {
		return err
	}
	if err := migrator.Up(); !errors.Is(err, migrate.ErrNoChange) { // another process may have got there first
		return err
	}
	return nil
}

// allOrNothing commits each migration together with its version number.
// Left alone, golang-migrate marks the database dirty in a transaction of its
// own, and a laptop closed at that moment would need repair by hand.
type allOrNothing struct {
	database.Driver
	next int
}

func (d *allOrNothing) SetVersion(version int, _ bool) error {
	d.next = version
	return nil
}

// Run relies on Postgres running the statements of one message as one transaction.
func (d *allOrNothing) Run(migration io.Reader) error {
	mark := fmt.Sprintf("\n; delete from schema_migrations; insert into schema_migrations values (%d, false)", d.next)
	return d.Driver.Run(io.MultiReader(migration, strings.NewReader(mark)))
}
