package main

import (
	"context"

	"houserules/projections"
)

type hostLinkCommand struct {
	dataFlags
	addressFlags
}

func (c hostLinkCommand) Run(ctx context.Context, console *Console) error {
	public, err := c.public(console)
	if err != nil {
		return err
	}
	nearby, err := origins(c.Addr)
	if err != nil {
		return err
	}
	return c.withStore(ctx, console, func(store *projections.Store) error {
		return printHostLink(ctx, console, store, preferring(public, nearby)[0])
	})
}
