package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"houserules/events"
	"houserules/projections"
)

// dataFlags is embedded in every command that touches the club's data.
type dataFlags struct {
	Data string `help:"The data folder: automatic backups and, unless DATABASE_URL is set, the database (default: the user's data folder)." placeholder:"DIR" type:"path"`
}

// withStore runs work on the club's data: in the database that DATABASE_URL
// names, or else in the data folder's own, whether or not a server is using it.
func (f dataFlags) withStore(ctx context.Context, console *Console, work func(*projections.Store) error) (err error) {
	folder, err := f.folder(console)
	if err != nil {
		return err
	}
	options := events.Options{URL: console.Getenv("DATABASE_URL"), Folder: folder, Progress: console.Err}
	if options.URL != "" && f.Data != "" {
		fmt.Fprintf(console.Err, "Using the database that DATABASE_URL names; %s is only for backups.\n", f.Data)
	}
	store, err := projections.Open(ctx, options)
	if err != nil {
		return orStopped(ctx, err)
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	return orStopped(ctx, work(store))
}

// folder returns the data folder: --data, or the place where the system keeps a user's data.
func (f dataFlags) folder(console *Console) (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	if base := console.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
		return filepath.Join(base, "houserules"), nil
	}
	if base := console.Getenv("LOCALAPPDATA"); runtime.GOOS == "windows" && filepath.IsAbs(base) {
		return filepath.Join(base, "houserules"), nil
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return "", fmt.Errorf("there is no home folder to keep data in (%w); name one with --data", err)
	}
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "houserules"), nil
	}
	return filepath.Join(home, ".local", "share", "houserules"), nil
}
