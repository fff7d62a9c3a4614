package main

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// A second double click finds the port taken, and knocks: it leaves a file in the data folder, which only the
// club's owner can. The server takes the file away and greets again, so no secret goes to whatever has the port.
const (
	knockName     = "knock"
	knockPause    = 250 * time.Millisecond
	knockPatience = 3 * time.Second
)

// knock reports whether a server on that data folder has answered.
func knock(ctx context.Context, folder string) bool {
	file := filepath.Join(folder, knockName)
	if os.MkdirAll(folder, 0o700) != nil || os.WriteFile(file, nil, 0o600) != nil {
		return false
	}
	for late := time.Now().Add(knockPatience); ctx.Err() == nil && time.Now().Before(late); time.Sleep(knockPause) {
		if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
			return true
		}
	}
	return errors.Is(os.Remove(file), fs.ErrNotExist)
}

// answerKnocks does so until ctx ends. Those that come before the last is received count as one.
func answerKnocks(ctx context.Context, folder string) <-chan struct{} {
	knocks := make(chan struct{}, 1)
	go func() {
		for ; ctx.Err() == nil; time.Sleep(knockPause) {
			if os.Remove(filepath.Join(folder, knockName)) == nil && len(knocks) == 0 {
				knocks <- struct{}{}
			}
		}
	}()
	return knocks
}
