package room

import (
	"errors"
	"io"
	"time"

	"houserules/domain/refusal"
	"houserules/events"
	"houserules/http/internal/web"
	"houserules/internal/commands"
	"houserules/views/room"
)

// backupsListed is how many of the automatic backups the host's page offers.
const backupsListed = 3

var occasions = map[events.Occasion]string{
	events.NightClosed: "A night closed", events.BeforeUpgrade: "Before an upgrade", events.BeforeRestore: "Before a restore",
}

func describeBackups(c *web.Context) (room.Backups, error) {
	log := c.Store.Log
	head, err := log.Head(c.Ctx())
	if err != nil {
		return room.Backups{}, err
	}
	view := room.Backups{Folder: log.BackupFolder(), Damage: head.Damage()}
	view.Restorable, err = c.Store.Restorable(c.Ctx())
	if err != nil {
		return view, err
	}
	if view.Restorable && head.Position > 0 {
		view.Replaces, err = replacedByRestore(c)
		if err != nil {
			return view, err
		}
	}
	// Trouble with the folder is shown, and must not take the rest of the page with it.
	files, err := log.Backups()
	if err := errors.Join(err, log.BackupFailure()); err != nil {
		view.Trouble = err.Error()
	}
	for _, file := range files[:min(len(files), backupsListed)] {
		view.Automatic = append(view.Automatic, room.Backup{Name: file.Name, At: file.At, Occasion: occasions[file.Occasion]})
	}
	return view, nil
}

// replacedByRestore names what a club with no night and no player may hold.
func replacedByRestore(c *web.Context) ([]string, error) {
	club, err := c.Store.Club(c.Ctx())
	if err != nil {
		return nil, err
	}
	held := []string{"the settings", "the house rules"}
	for _, game := range club.Inventions() {
		held = append(held, "your game “"+game.Latest().Name+"”")
	}
	return held, nil
}

func backUp(c *web.Context) error {
	if err := commands.CheckBackup(c.Ctx(), c.Store); err != nil {
		return err
	}
	c.Download("houserules-"+c.Now().Format(time.DateOnly)+".jsonl", "application/jsonl")
	return c.Store.Log.Backup(c.Ctx(), c.Response())
}

func automaticBackup(c *web.Context) error {
	if err := commands.CheckBackup(c.Ctx(), c.Store); err != nil {
		return err
	}
	file, err := c.Store.Log.OpenBackup(c.Param("name"))
	if err != nil {
		return err
	}
	c.Download(c.Param("name"), "application/octet-stream")
	_, err = io.Copy(c.Response(), file)
	return errors.Join(err, file.Close())
}

func restore(c *web.Context) error {
	file, _, err := c.Request().FormFile("backup")
	if err != nil {
		return refusal.Invalidf("Choose a backup file to restore.")
	}
	if err := errors.Join(c.Store.Restore(c.Ctx(), file), file.Close()); err != nil {
		return err
	}
	return c.Done("/host", "The backup is restored, and its chain is whole.")
}
