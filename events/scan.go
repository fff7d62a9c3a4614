package events

import "context"

// pageSize is how many events a pass over the log reads at a time.
const pageSize = 2000

// pages passes the rows between two positions to visit, in order. No query is
// open while visit runs, so it may be slow, and may use the same transaction.
func (r Reader) pages(ctx context.Context, after, upTo Position, visit func([]row) error) error {
	for {
		page, err := r.rows(ctx, make([]row, 0, min(max(upTo-after, 0), pageSize)),
			`where position > $1 and position <= $2 order by position limit $3`, after, upTo, pageSize)
		if err != nil || len(page) == 0 {
			return err
		}
		after = page[len(page)-1].position
		if err := visit(page); err != nil {
			return err
		}
	}
}

// Scan passes every entry up to a position to visit, in order, a page at a
// time and so in flat memory. The next page is decoded while visit runs.
func (r Reader) Scan(ctx context.Context, upTo Position, visit func([]Entry) error) error {
	return r.scan(ctx, upTo, func([]row) {}, visit)
}

// ScanAll is Scan for the whole log. It follows the chain as it goes, which spares CheckChain a pass of its own.
func (tx *Tx) ScanAll(ctx context.Context, visit func([]Entry) error) error {
	return tx.scan(ctx, tx.head.Position, func(page []row) { tx.followChain(page) }, visit)
}

func (r Reader) scan(ctx context.Context, upTo Position, inspect func([]row), visit func([]Entry) error) error {
	visitPrevious := func() error { return nil }
	err := r.pages(ctx, 0, upTo, func(page []row) error {
		entries := make([]Entry, len(page))
		decoded := make(chan error, 1)
		go func() { decoded <- decodePage(entries, page) }()
		inspect(page)
		visitNow := visitPrevious
		visitPrevious = func() error {
			if err := <-decoded; err != nil {
				return err
			}
			return visit(entries)
		}
		return visitNow()
	})
	if err != nil {
		return err
	}
	return visitPrevious()
}

func decodePage(entries []Entry, page []row) error {
	for i := range page {
		record, err := page[i].record()
		if err != nil {
			return err
		}
		entries[i] = Entry{record, page[i].stream, page[i].position}
	}
	return nil
}
