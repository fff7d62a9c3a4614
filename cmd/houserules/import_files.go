package main

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"houserules/domain/sheet"
)

// readResults reads the files to import, and those in and below any folder among them, and stops at the limits.
func (c *Console) readResults(names []string) (files []sheet.File, err error) {
	room := sheet.MaxSize
	read := func(path string) error {
		content, err := c.readInput(path, int64(room))
		room -= len(content)
		files = append(files, sheet.File{Name: filepath.Base(path), Content: content})
		switch {
		case room < 0:
			return sheet.ErrTooLarge
		case len(files) > sheet.MaxFiles:
			return sheet.ErrTooManyFiles
		}
		return err
	}
	for _, name := range names {
		before := len(files)
		if info, missing := os.Stat(name); missing == nil && info.IsDir() {
			err = eachWanted(name, read)
		} else {
			err = read(name)
		}
		if err != nil {
			return nil, err
		}
		if len(files) == before {
			return nil, fmt.Errorf("the folder %s has no CSV or xlsx file", name)
		}
	}
	return files, nil
}

func eachWanted(folder string, read func(path string) error) error {
	return fs.WalkDir(os.DirFS(folder), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir() || !sheet.Wanted(entry.Name()):
			return nil
		}
		return read(filepath.Join(folder, path))
	})
}
