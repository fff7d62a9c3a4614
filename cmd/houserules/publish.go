package main

import (
	"context"

	"houserules/projections"
	views "houserules/views/ledger"
)

type publishCommand struct {
	dataFlags
	Hands int `default:"1" placeholder:"N" help:"Include the hands of the latest N nights (default: 1)."`
}

func (c *publishCommand) Run(ctx context.Context, console *Console) error {
	return c.withStore(ctx, console, func(store *projections.Store) error {
		book, hands, err := store.Publication(ctx, c.Hands)
		if err != nil {
			return err
		}
		html, err := views.Publication{Book: book, Hands: hands, Made: store.Log.Now()}.HTML(ctx)
		if err != nil {
			return err
		}
		_, err = console.Out.Write(html)
		return err
	})
}
