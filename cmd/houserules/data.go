package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// dataFlags is embedded in every command that touches the club's data.
type dataFlags struct {
	Data string `help:"The data folder: automatic backups and, unless DATABASE_URL is set, the database (default: the user's data folder)." placeholder:"DIR" type:"path"`
}

// folder returns the data folder: --data, or the place where the system keeps a user's data.
func (f dataFlags) folder(console *Console) (string, error) {
	if f.Data != "" {
		return f.Data, nil
	}
	if base := console.Getenv("XDG_DATA_HOME"); filepath.IsAbs(base) {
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
