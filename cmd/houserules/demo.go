package main

import (
	"context"
	"fmt"

	"houserules/domain/words"
	"houserules/projections"
	"houserules/projections/demo"
)

type demoCommand struct {
	dataFlags
	Nights int    `default:"12" placeholder:"N" help:"How many nights (default: 12, which is a year)."`
	Seed   uint64 `default:"1" placeholder:"N" help:"The same seed plays the same nights (default: 1)."`
}

func (c *demoCommand) Run(ctx context.Context, console *Console) error {
	return c.withStore(ctx, console, func(store *projections.Store) error {
		if err := demo.Fill(ctx, store, demo.Options{Nights: c.Nights, Seed: c.Seed, Until: store.Log.Now(), Progress: console.Err}); err != nil {
			return err
		}
		head, err := store.Log.Head(ctx)
		if err != nil {
			return err
		}
		_, err = fmt.Fprintf(console.Out, "Played %s, in %d events.\n", words.Count(c.Nights, "night"), head.Position)
		return err
	})
}
