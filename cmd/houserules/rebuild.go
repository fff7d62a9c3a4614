package main

import (
	"context"
	"fmt"

	"houserules/projections"
)

type rebuildCommand struct {
	dataFlags
}

func (c *rebuildCommand) Run(ctx context.Context, console *Console) error {
	return c.withStore(ctx, console, func(store *projections.Store) error {
		if err := store.Rebuild(ctx); err != nil {
			return err
		}
		head, err := store.Log.Head(ctx)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(console.Out, "Rebuilt every projection from %d events.\n", head.Position)
		return err
	})
}
