package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"houserules/projections"
)

type restoreCommand struct {
	dataFlags
	File string `arg:"" help:"A backup, plain or gzipped; - for standard input."`
}

func (c *restoreCommand) Run(ctx context.Context, console *Console) (err error) {
	backup := console.In
	if c.File != "-" {
		file, openErr := os.Open(c.File)
		if openErr != nil {
			return openErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		backup = file
	}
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
}
