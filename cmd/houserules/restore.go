package main

import (
	"context"
	"fmt"
	"io"

	"houserules/projections"
)

type restoreCommand struct {
	dataFlags
	File string `arg:"" help:"A backup, plain or gzipped; - for standard input."`
}

func (c *restoreCommand) Run(ctx context.Context, console *Console) error {
	return console.withInput(c.File, func(backup io.Reader) error {
		return c.withStore(ctx, console, func(store *projections.Store) error {
			if err := store.Restore(ctx, backup); err != nil {
				return err
			}
			head, err := store.Log.Head(ctx)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(console.Out, "Restored %d events. The log's seal is %s.\n", head.Position, head.Seal())
			return err
		})
	})
}
