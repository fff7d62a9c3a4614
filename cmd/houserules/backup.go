package main

import (
	"context"

	"houserules/projections"
)

type backupCommand struct {
	dataFlags
}

func (c *backupCommand) Run(ctx context.Context, console *Console) error {
	return c.withStore(ctx, console, func(store *projections.Store) error {
		return store.Log.Backup(ctx, console.Out)
	})
}
