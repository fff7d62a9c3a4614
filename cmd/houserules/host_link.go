package main

import (
	"context"

	"houserules/http"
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
	nearby, err := origins(c.listenOn(console))
	if err != nil {
		return err
	}
	return c.withStore(ctx, console, func(store *projections.Store) error {
		link, err := http.HostLink(ctx, store.Log)
		if err != nil {
			return err
		}
		return printCode(console.Out, preferring(public, nearby)[0], link)
	})
}
