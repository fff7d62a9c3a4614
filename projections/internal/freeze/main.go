// Freeze makes a frozen log: a backup that every later version must open, with
// what it means today written beside it.
//
//	go run ./projections/internal/freeze SCENE projections/testdata/frozen/N
//
// It plays the scene on a Postgres of its own, and never overwrites a file.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"houserules/domain/club"
	"houserules/domain/hand"
	"houserules/events"
	"houserules/projections"
	"houserules/projections/internal/frozen"
)

// scenes are what can be played, by name. A new kind of event needs one that records it.
var scenes = map[string]func(*table){
	"turns":       everyTurn,
	"called":      calledGames,
	"corrections": corrections,
	"imports":     imports,
	"paying":      paying,
	"seasons":     seasons,
	"open-phones": onPhones,
	"open-match":  leftOpen("baseball", hand.AboutMatch),
	"open-guts":   leftOpen("three-five-seven", hand.AboutShow),
	"open-pass":   leftOpen("anaconda-directors-cut", hand.AboutPass),
	"open-hit":    leftOpen("seven-twenty-seven", hand.AboutHit),

	"levels":       levels,
	"open-round":   openAtChips("baseball", dollarRound),
	"open-pot":     openAtChips(club.AnotherGame, hand.Answer{Option: hand.AllAnte}, hand.Answer{Seat: 1, Amount: 50}),
	"open-dispute": openDispute,
}

func main() {
	if len(os.Args) != 3 || scenes[os.Args[1]] == nil {
		fmt.Fprintf(os.Stderr, "usage: freeze %s PATH\n", strings.Join(slices.Sorted(maps.Keys(scenes)), "|"))
		os.Exit(2)
	}
	if err := freeze(context.Background(), scenes[os.Args[1]], os.Args[2]); err != nil {
		fmt.Fprintln(os.Stderr, "freeze:", err)
		os.Exit(1)
	}
}

func freeze(ctx context.Context, scene func(*table), path string) (err error) {
	folder, err := os.MkdirTemp("", "freeze")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	store, err := projections.Open(ctx, events.Options{Folder: folder})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	t := newTable(ctx, store)
	scene(t)
	if t.err != nil {
		return t.err
	}
	var backup bytes.Buffer
	if err := store.Log.Backup(ctx, &backup); err != nil {
		return err
	}
	standings, err := frozen.Standings(ctx, store)
	if err != nil {
		return err
	}
	moments, err := frozen.Moments(ctx, store)
	if err != nil {
		return err
	}
	return errors.Join(
		create(path+frozen.BackupFile, backup.String()),
		create(path+frozen.StandingsFile, standings),
		create(path+frozen.PromptsFile, frozen.Prompts(moments)),
	)
}

// create writes a new file, gzipped if its name says so.
func create(path, content string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return err
	}
	if !strings.HasSuffix(path, ".gz") {
		_, err = file.WriteString(content)
		return errors.Join(err, file.Close())
	}
	zipped := gzip.NewWriter(file)
	_, err = zipped.Write([]byte(content))
	return errors.Join(err, zipped.Close(), file.Close())
}
