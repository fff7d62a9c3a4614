package events

import (
	"context"
	"errors"
	"io"
	"net"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"houserules/domain/refusal"
	"houserules/events/internal/cluster"
)

// DB runs plain SQL. When the database is away, busy or full, its errors are
// refusals with the code Unavailable, which say so.
type DB interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	QueryRow(ctx context.Context, sql string, args ...any) pgx.Row
}

// Collect runs a query, and reads each of its rows with scan.
func Collect[T any](ctx context.Context, db DB, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, err := db.Query(ctx, sql, args...)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, scan)
}

// The troubles that pass. Sending the same command again is always safe.
var (
	errAway  = refusal.New(refusal.Unavailable, "The database is not answering. Nothing saved is lost; try again in a moment.")
	errFull  = refusal.New(refusal.Unavailable, "The server's disk is full, so nothing can be saved. Nothing saved is lost; free some space and carry on.")
	errMoved = refusal.New(refusal.Unavailable, "The server's data folder has been moved, renamed or deleted. Put it back where it was, and play carries on.")
	errBusy  = refusal.New(refusal.Unavailable, "The database is busy with a long job. Nothing saved is lost; try again in a moment.")
)

// outageError is a refusal that keeps its cause.
type outageError struct {
	refusal *refusal.Error
	cause   error
}

func (o outageError) Error() string   { return o.refusal.Message + " (" + o.cause.Error() + ")" }
func (o outageError) Unwrap() []error { return []error{o.refusal, o.cause} }

// explain turns an error from the database into a refusal, if it is one that will pass.
func (l *Log) explain(err error) error {
	if err == nil || refusal.CodeOf(err) != refusal.Internal {
		return err
	}
	switch trouble := troubleOf(err); {
	case trouble == nil:
		return err
	case trouble == errAway && l.private != nil && l.private.OutOfSpace():
		return outageError{errFull, err} // Postgres stops altogether when it cannot write ahead
	default:
		return outageError{trouble, err}
	}
}

func troubleOf(err error) *refusal.Error {
	if errors.Is(err, cluster.ErrMoved) {
		return errMoved
	}
	if failure, ok := errors.AsType[*pgconn.PgError](err); ok {
		switch code := failure.Code; {
		case code == pgerrcode.DiskFull:
			return errFull
		case code == pgerrcode.LockNotAvailable, code == pgerrcode.DeadlockDetected:
			return errBusy
		case pgerrcode.IsConnectionException(code), pgerrcode.IsInsufficientResources(code),
			pgerrcode.IsOperatorIntervention(code), pgerrcode.IsSystemError(code),
			code == pgerrcode.ReadOnlySQLTransaction, code == pgerrcode.IdleInTransactionSessionTimeout:
			return errAway
		}
	}
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	_, network := errors.AsType[net.Error](err) // deadlines too
	if connecting || network || errors.Is(err, pgconn.ErrConnClosed) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errAway
	}
	return nil
}

// explained passes every error of a DB through explain.
type explained struct {
	db  DB
	log *Log
}

func (e explained) Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error) {
	tag, err := e.db.Exec(ctx, sql, args...)
	return tag, e.log.explain(err)
}

func (e explained) Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error) {
	rows, err := e.db.Query(ctx, sql, args...)
	return explainedRows{rows, e.log}, e.log.explain(err)
}

func (e explained) QueryRow(ctx context.Context, sql string, args ...any) pgx.Row {
	return explainedRow{e.db.QueryRow(ctx, sql, args...), e.log}
}

type explainedRows struct {
	pgx.Rows
	log *Log
}

func (r explainedRows) Err() error { return r.log.explain(r.Rows.Err()) }

type explainedRow struct {
	row pgx.Row
	log *Log
}

func (r explainedRow) Scan(dest ...any) error { return r.log.explain(r.row.Scan(dest...)) }
