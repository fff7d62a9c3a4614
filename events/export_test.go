package events

import (
	"context"
	"io"
)

// Rehash rewrites the hashes of a range of events to match what they now hold, as a careful forger would.
func (l *Log) Rehash(ctx context.Context, from, to Position) error {
	rows, err := l.rows(ctx, nil, `where position <= $1 order by position`, to)
	if err != nil {
		return err
	}
	return l.Transact(ctx, func(db DB) error {
		exec := func(sql string, args ...any) {
			if err == nil {
				_, err = db.Exec(ctx, sql, args...)
			}
		}
		exec(`alter table events disable trigger append_only`)
		var previous hash
		for _, r := range rows {
			if r.position >= from {
				r.previous = previous
				r.hash = r.digest()
				exec(`update events set previous = $2, hash = $3 where position = $1`, r.position, r.previous[:], r.hash[:])
			}
			previous = r.hash
			if to > r.position {
				exec(`update log_head set hash = $2 where position = $1`, r.position, r.hash[:])
			}
		}
		return err
	})
}

// BackUpNow makes an automatic backup and waits for it.
func (l *Log) BackUpNow(ctx context.Context) error { return l.backUp(ctx, NightClosed) }

// CheckBackup reads a backup as Restore does, and returns the seal that it ends with.
func CheckBackup(backup io.Reader) (Seal, error) {
	var head Head
	err := readBackup(backup, func(r row) error {
		head = r.head()
		return nil
	})
	if err != nil {
		return Seal{}, err
	}
	return head.Seal(), nil
}
